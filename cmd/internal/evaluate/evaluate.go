// Package evaluate scores systems on corpora and compares them: the work of
// msum eval.
package evaluate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/cmd/internal/batch"
	"msum.example/msum/cmd/internal/corpus"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/score"
)

// An Evaluation says what to score, and how.
type Evaluation struct {
	Corpora []*corpus.Corpus
	Systems []System
	Settings
	// Judges give the metrics that come from people and not from references.
	Judges []Ratings
	// Baseline names the system that the others are tested against. If it is
	// empty, or did not enter a corpus, that is the first system that did.
	Baseline string
	Test     Test
	// Pool takes the corpora as one, in which sets that share a name are one topic.
	Pool bool
	// Done is told of each set, in order and by one goroutine.
	Done func(problems []Problem)
}

// A Problem is something that the user must hear of.
type Problem struct {
	Text string
	// Failed means that work was lost. A summary that is merely missing or
	// empty has been scored, as zero.
	Failed bool
}

// An entry is one system's summary of one set, scored.
type entry struct {
	scores []score.Score // for each computed metric
	faults Faults
}

type scoredSet struct {
	name     string
	entries  []entry // for each system, or nil if the set could not be scored
	problems []Problem
}

// Run scores every system on every corpus.
func (e *Evaluation) Run(ctx context.Context) (*Report, error) {
	report := &Report{
		Version: reportVersion, Signature: e.Signature(), RankedBy: e.RankedBy, Measure: e.Measure, Test: e.Test,
		metrics: e.Metrics, seed: e.Seed,
	}
	for _, judge := range e.Judges {
		report.metrics = append(slices.Clip(report.metrics), judge.Metric)
	}
	for _, c := range e.Corpora {
		standings, err := e.scoreCorpus(ctx, c)
		if err != nil {
			return nil, err
		}
		report.Systems = append(report.Systems, standings...)
	}
	report.noteAbsent()
	if err := report.checkJudged(e.Judges); err != nil {
		return nil, err
	}
	if e.Pool {
		if err := e.pool(report); err != nil {
			return nil, err
		}
	}
	report.test(e.Baseline)
	report.compare()
	return report, nil
}

func (e *Evaluation) scoreCorpus(ctx context.Context, c *corpus.Corpus) (standings []*Standing, err error) {
	systems := slices.DeleteFunc(slices.Clone(e.Systems), func(s System) bool { return !s.enters(c.Name) })
	var sets []scoredSet
	work := func(ctx context.Context, member corpus.Set) scoredSet {
		return e.scoreSet(ctx, c.Name, member, systems)
	}
	err = batch.Ordered(ctx, c.Sets(), work, func(set scoredSet) error {
		if e.Done(set.problems); set.entries != nil {
			sets = append(sets, set)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(sets) == 0 {
		return nil, fmt.Errorf("%s: no set could be scored", c.Name)
	}
	for i, system := range systems {
		standings = append(standings, e.sumUp(c.Name, system, sets, i))
	}
	return standings, nil
}

func (e *Evaluation) scoreSet(ctx context.Context, corpus string, member corpus.Set, systems []System) scoredSet {
	scored := scoredSet{name: member.Name}
	set, err := Open(corpus, member, e.Settings)
	if err != nil {
		scored.problems = []Problem{{err.Error(), true}}
		return scored
	}
	language := e.Reading.Language
	if language == "" {
		language, _ = lang.Identify(set.Texts[0])
	}
	proofreader := proofreaderOf(language)
	for _, system := range systems {
		tell := func(failed bool, text string) {
			scored.problems = append(scored.problems, Problem{fmt.Sprintf("%s, %s: %s", set, system.Name, text), failed})
		}
		summary, err := system.summarize(ctx, set, tell)
		err = cmp.Or(err, checkLength("the summary", summary))
		if err == nil && strings.TrimSpace(summary) == "" {
			err = errEmpty
		}
		faults := Faults{Missing: 1}
		if err == nil {
			faults = proofreader.count(summary)
		} else {
			summary = ""
			tell(!errors.Is(err, errEmpty) && !errors.Is(err, errMissing), err.Error()+"; it scores zero")
		}
		scored.entries = append(scored.entries, entry{set.References.Score(summary, e.Metrics...), faults})
	}
	return scored
}
