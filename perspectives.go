package msum

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/internal/perspectives"
	"msum.example/msum/stages"
)

// ByOrigin sets the English articles against the rest, as Siddharthan and
// Evans (2005) do. See [Input.Perspectives].
const ByOrigin = perspectives.ByOrigin

// The partitions of a split by a document field, beside [stages.Both].
const (
	OnlyFirst  stages.Partition = "first"
	OnlySecond stages.Partition = "second"
)

// ErrOneSide says that all documents fall on one side of a split.
var ErrOneSide = perspectives.ErrOneSide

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
		p := describe(&set, split, part)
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
	result.Notes = append(slices.Clip(result.Notes), s.languageNotes(&set, pipeline)...)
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

// describe gives a part its title, and says what that title cannot claim.
func describe(set *stages.Set, split *perspectives.Split, part perspectives.Part) Perspective {
	p := Perspective{Partition: stages.Both, Title: "In both", Sentences: []int{}, Compared: true}
	var quoted []string
	for _, line := range part.Lines {
		quoted = append(quoted, set.Documents[set.Sentences[line.Sentence].Document].Language)
	}
	own, others := part.Languages, slices.Concat(split.Languages(set, perspectives.First), split.Languages(set, perspectives.Second))
	if part.Side != perspectives.Neither {
		others = split.Languages(set, perspectives.Second-part.Side)
	}
	sameLanguage := len(slices.Compact(slices.Concat(own, others))) == 1
	var notes []string
	switch {
	case part.Side == perspectives.Neither && sameLanguage:
	case part.Side == perspectives.Neither:
		notes = append(notes, "Across languages only sure matches count, so more may be shared.")
	case len(others) == 1 && (sameLanguage || len(quoted) > 0 && !slices.ContainsFunc(quoted, func(l string) bool { return l != others[0] })):
		p.Title = "Only in " + split.Names[part.Side]
		if len(quoted) > 0 && slices.ContainsFunc(set.Documents, func(d stages.Document) bool { return d.Origin == stages.MT }) {
			notes = append(notes, "Compared through machine translation, whose wording can hide a match.")
		}
	default:
		p.Title, p.Compared = "In "+split.Names[part.Side]+" (not compared)", false
		notes = append(notes, "The texts are in different languages and were not compared, so the other side may report this too.")
	}
	if part.Side != perspectives.Neither {
		p.Partition = [...]stages.Partition{OnlyFirst, OnlySecond}[part.Side]
		if split.ByOrigin {
			p.Partition = [...]stages.Partition{stages.OnlyEnglish, stages.OnlyOther}[part.Side]
		}
	}
	switch unquoted := slices.DeleteFunc(slices.Clone(own), func(l string) bool { return slices.Contains(quoted, l) }); {
	case len(part.Lines) == 0 && part.Found:
		notes = append(notes, fmt.Sprintf("Nothing fitted; raise the limit with --%s.", set.Request.Limit.Unit))
	case len(part.Lines) == 0 && part.Side == perspectives.Neither:
		notes = []string{"No two sentences were close enough to be sure. The sides may share facts in other words."}
	case len(part.Lines) == 0:
		notes = append(notes, "Every sentence has something like it on the other side, or is too short to tell.")
	case len(unquoted) > 0:
		notes = append(notes, fmt.Sprintf("Nothing is quoted from the articles in %s.", perspectives.List(unquoted, "and")))
	}
	p.Note = strings.Join(notes, " ")
	return p
}
