package msum

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"msum.example/msum/internal/perspectives"
	"msum.example/msum/stages"
)

// ByOrigin sets the English articles against the rest, as Siddharthan and
// Evans (2005) do. See [Input.Perspectives].
const ByOrigin = perspectives.ByOrigin

// The partitions of a split by a document field, beside [stages.Both].
const (
	OnlyFirst  = perspectives.OnlyFirst
	OnlySecond = perspectives.OnlySecond
)

// ErrOneSide says that all documents fall on one side of a split.
var ErrOneSide = perspectives.ErrOneSide

// A Perspective is one part of a summary by [Input.Perspectives]: what both
// sides report, what the first does, or what the second does.
type Perspective struct {
	Partition stages.Partition `json:"partition"`
	Title     string           `json:"title"`
	// Sentences holds positions in [Result.Sentences].
	Sentences []int `json:"sentences"`
	// Compared is false if the other side may report the same unnoticed, as it
	// may in another language. Title then makes no claim of "only".
	Compared bool   `json:"compared"`
	Note     string `json:"note,omitempty"`
}

// A SplitError says why the documents cannot be set against each other as was asked.
type SplitError struct{ Err error }

func (e *SplitError) Error() string { return "perspectives: " + e.Err.Error() }
func (e *SplitError) Unwrap() error { return e.Err }

// Perspectives returns a summary in three parts of the documents behind a
// result of this Summarizer, within the same limit. By is [ByOrigin], a field,
// or FIELD=VALUE to choose the value that is set against the others.
func (s *Summarizer) Perspectives(ctx context.Context, r *Result, by string) (*Result, error) {
	split, err := perspectives.New(r.Set.Documents, by)
	if err != nil {
		return nil, &SplitError{err}
	}
	if r.Set.Terms == nil {
		return nil, &SplitError{fmt.Errorf(`pipeline %q gives no terms to compare; add the step "terms" after the one that gives sentences`, r.Route)}
	}
	pipeline, err := s.Pipeline(ctx, r.Route)
	if err != nil {
		return nil, err
	}
	parts, err := perspectives.Write(ctx, pipeline, r.Set, split)
	if err != nil {
		return nil, fmt.Errorf("perspectives: pipeline %q, %w", r.Route, err)
	}
	set := *r.Set
	set.Summary, set.Picks, set.Reasons = nil, nil, nil
	if split.Note != "" {
		set.Notes = append(slices.Clip(set.Notes), split.Note)
	}
	described := make([]Perspective, len(parts))
	for i, part := range parts {
		h := perspectives.Describe(&set, split, part)
		p := Perspective{Partition: h.Partition, Title: h.Title, Sentences: []int{}, Compared: h.Compared, Note: h.Note}
		for _, line := range part.Lines {
			if line.Partition = ""; p.Compared {
				line.Partition = p.Partition
			}
			p.Sentences, set.Summary = append(p.Sentences, len(set.Summary)), append(set.Summary, line)
		}
		described[i] = p
	}
	result := newResult(&set, r.Skipped)
	result.Route, result.RouteReason, result.Perspectives = r.Route, r.RouteReason, described
	result.Signature = r.Signature + signPerspectives(by)
	result.Notes = append(slices.Clip(result.Notes), languageNotes(&set)...)
	return result, nil
}

// divide returns a result by perspectives, if they are asked for and there are two sides.
func (s *Summarizer) divide(ctx context.Context, r *Result, by string) (*Result, error) {
	if by == "" {
		return r, nil
	}
	divided, err := s.Perspectives(ctx, r, by)
	if errors.Is(err, ErrOneSide) {
		r.Notes = append(r.Notes, err.Error())
		return r, nil
	}
	return divided, err
}

func signPerspectives(by string) string {
	if by == "" {
		return ""
	}
	return "|perspectives:" + by
}
