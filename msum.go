// Package msum summarizes news. Given articles on one event, it writes a short
// summary in which every word traces to a source.
//
// Load a config with the config package, build a [Summarizer] from it with
// [New], and give it what [Read] or [FromArticles] returns.
package msum

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/config"
	"msum.example/msum/internal/engine"
	"msum.example/msum/stages"
)

// Version is the version of msum.
const Version = "0.2.0"

// StageCommand is the first argument with which the msum executable serves
// one built-in stage, named by the second, as a plugin.
const StageCommand = engine.StageCommand

// Errors that [Summarizer.Summarize] wraps. A fault in the settings is a
// [config.Error], one in a step a [stages.StepError], and one in a plugin's
// process a [msum.example/msum/plugins.Error].
var (
	ErrNoDocuments = errors.New("there is no document to summarize")
	ErrNoSentences = errors.New("the documents hold no sentence that can be used")
	ErrNothingFits = errors.New("no sentence fits the limit")
)

// A Summarizer runs the pipelines of a config. It is safe for concurrent use.
type Summarizer struct {
	config *config.Config
	engine *engine.Engine
}

// An Option changes how [New] builds a Summarizer.
type Option func(*setup)

type setup struct {
	executable string
	added      []stages.Stage
}

// WithExecutable names the msum executable, which lets a config that asks for
// process isolation have it. Without it, built-in stages run in this process.
func WithExecutable(path string) Option {
	return func(s *setup) { s.executable = path }
}

// WithStages adds stages that run in this process. A config uses them by name,
// and one that has a built-in's name replaces it.
func WithStages(added ...stages.Stage) Option {
	return func(s *setup) { s.added = append(s.added, added...) }
}

// New starts the plugins of a config and checks its wiring. A nil config means
// the default preset. The config must not change afterwards, and the caller
// must Close the Summarizer.
func New(ctx context.Context, c *config.Config, options ...Option) (*Summarizer, error) {
	if c == nil {
		var err error
		if c, err = config.Load(""); err != nil {
			return nil, err
		}
	}
	var chosen setup
	for _, option := range options {
		option(&chosen)
	}
	registry := engine.NewRegistry(chosen.executable, chosen.added)
	e, err := engine.New(ctx, registry, c)
	if err != nil {
		return nil, errors.Join(err, registry.Close())
	}
	return &Summarizer{c, e}, nil
}

// Variant returns a Summarizer for another config that shares this one's
// plugin processes. Closing either closes both.
func (s *Summarizer) Variant(ctx context.Context, c *config.Config) (*Summarizer, error) {
	e, err := engine.New(ctx, s.engine.Registry, c)
	if err != nil {
		return nil, err
	}
	return &Summarizer{c, e}, nil
}

// Close ends the plugin processes.
func (s *Summarizer) Close() error { return s.engine.Close() }

// Config returns the settings, which must not be changed.
func (s *Summarizer) Config() *config.Config { return s.config }

// Stages describes every stage that the config can use, its plugins first.
// It starts the plugins that are not running.
func (s *Summarizer) Stages(ctx context.Context) ([]stages.Spec, error) { return s.engine.Stages(ctx) }

// Spec describes the stage or plugin that a step could use under a name.
// Unlike [Summarizer.Stages], it starts no other plugin.
func (s *Summarizer) Spec(ctx context.Context, name string) (stages.Spec, error) {
	return s.engine.Spec(ctx, name)
}

// Signature identifies the version and the resolved settings of every pipeline
// that the routes can choose. That of a [Result] covers only the one that ran.
func (s *Summarizer) Signature() string {
	return sign(s.config.Limit(), s.engine.Settings()) + signPerspectives(s.config.Perspectives)
}

func sign(limit stages.Limit, settings string) string {
	return fmt.Sprintf("msum:%s|%s:%d|settings:%s", Version, limit.Unit, limit.Size, settings)
}

// Summarize summarizes one set of documents. The summary is empty, with no
// error, only when the input names what is known and nothing is new.
func (s *Summarizer) Summarize(ctx context.Context, in *Input) (*Result, error) {
	result, err := s.Inspect(ctx, in)
	if err != nil {
		return nil, err
	}
	if len(result.Sentences) > 0 {
		return s.divide(ctx, result, cmp.Or(in.Perspectives, s.config.Perspectives))
	}
	if err := result.whyEmpty(); err != nil {
		return nil, err
	}
	return result, nil
}

// Inspect is [Summarizer.Summarize], except that an empty summary is no error.
func (s *Summarizer) Inspect(ctx context.Context, in *Input) (*Result, error) {
	set, err := s.Prepare(ctx, in)
	if err != nil {
		return nil, err
	}
	result, err := s.route(ctx, set.Documents, in.Skipped, func(p stages.Pipeline) (stages.Set, error) {
		if in.TextOnly && cmp.Or(in.Perspectives, s.config.Perspectives) == "" {
			p = p.WithoutEvidence()
		}
		return p.Run(ctx, set)
	})
	if err == nil {
		result.Notes = append(slices.Clip(result.Notes), languageNotes(result.Set)...)
	}
	return result, err
}

// route chooses the pipeline for some prepared documents, and returns what run makes with it.
func (s *Summarizer) route(ctx context.Context, documents []stages.Document, skipped []Skip, run func(stages.Pipeline) (stages.Set, error)) (*Result, error) {
	route, why, err := s.config.Route(config.ProfileOf(documents))
	if err != nil {
		return nil, err
	}
	pipeline, err := s.engine.Pipeline(ctx, route)
	if err != nil {
		return nil, err
	}
	set, err := run(pipeline.Pipeline)
	if err != nil {
		return nil, fmt.Errorf("pipeline %q, %w", route, err)
	}
	if set.Request.Query != "" && !pipeline.Reads(stages.LayerQuery) {
		set.Notes = append(set.Notes, fmt.Sprintf("pipeline %q takes no query, so it was not used; the default config takes one", route))
	}
	if len(set.Request.Known) > 0 && !pipeline.Reads(stages.LayerKnown) {
		set.Notes = append(set.Notes, fmt.Sprintf("pipeline %q does not look at what is known; the default config does", route))
	}
	result := newResult(&set, skipped)
	result.Route, result.RouteReason, result.Signature = route, why, sign(set.Request.Limit, pipeline.Settings)
	return result, nil
}

// Prepare runs the steps that come before routing. With [Summarizer.Pipeline]
// it lets a caller run a pipeline step by step.
func (s *Summarizer) Prepare(ctx context.Context, in *Input) (stages.Set, error) {
	if len(in.Documents) == 0 {
		return stages.Set{}, ErrNoDocuments
	}
	var set stages.Set
	set.Request = stages.Request{
		Limit:    cmp.Or(in.Limit, s.config.Limit()),
		Query:    strings.TrimSpace(cmp.Or(s.config.Query, in.Query)),
		Known:    in.Known,
		Language: s.config.OutputLang,
		Explain:  in.Explain,
	}
	byName := func(a, b stages.Document) int { return cmp.Compare(a.Name, b.Name) }
	if set.Documents = in.Documents; !slices.IsSortedFunc(set.Documents, byName) {
		set.Documents = slices.SortedStableFunc(slices.Values(in.Documents), byName)
	}
	set, err := s.engine.Prepare.Run(ctx, set)
	set.Request.Language = cmp.Or(set.Request.Language, languageOverStub(set.Documents))
	if err == nil && len(in.Known) > 0 {
		err = s.prepareKnown(ctx, &set.Request)
	}
	if err != nil {
		return set, fmt.Errorf("prepare, %w", err)
	}
	return set, nil
}

// languageOverStub returns the language of most of the text if all that is in
// English is a stub beside it, and otherwise "", which leaves English the default.
func languageOverStub(documents []stages.Document) (most string) {
	const longestStub, outweighs = 300, 4 // bytes, times
	sizes := map[string]int{}
	for i, replaced := range stages.Replaced(documents) {
		if d := &documents[i]; !replaced {
			if sizes[d.Language] += len(d.Text); sizes[d.Language] > sizes[most] {
				most = d.Language
			}
		}
	}
	if english := sizes["en"]; english == 0 || english > longestStub || english*outweighs > sizes[most] {
		return ""
	}
	return most
}

// prepareKnown treats what is known as the documents were treated. Otherwise
// old news would count as new once translated.
func (s *Summarizer) prepareKnown(ctx context.Context, request *stages.Request) error {
	known, err := s.engine.Prepare.Run(ctx, stages.Set{Request: stages.Request{Language: request.Language}, Layers: stages.Layers{Documents: request.Known}})
	if err != nil {
		return err
	}
	request.Known = slices.Clone(known.Documents)
	for i := range request.Known {
		d := &request.Known[i]
		if d.Fault != "" {
			return fmt.Errorf("%s, which is known: %s", d.Name, d.Fault)
		}
		d.Translates, d.Aligned = nil, nil
	}
	return nil
}

// Pipeline returns the named pipeline, which runs on what [Summarizer.Prepare] returns.
func (s *Summarizer) Pipeline(ctx context.Context, name string) (stages.Pipeline, error) {
	wired, err := s.engine.Pipeline(ctx, name)
	if err != nil {
		return stages.Pipeline{}, err
	}
	return wired.Pipeline, nil
}
