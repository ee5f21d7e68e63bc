// Package tune is the training phase of Siddharthan and Evans (2005, section
// 3): it tries every point of a grid on corpora, and routes each band of
// English share to the point that scored best in it.
package tune

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/batch"
	"msum.example/msum/cmd/internal/corpus"
	"msum.example/msum/cmd/internal/evaluate"
	"msum.example/msum/config"
)

// A Search says what to tune, on what and for what.
type Search struct {
	// Base runs the config as given.
	Base    *msum.Summarizer
	Grid    Grid
	Corpora []*corpus.Corpus
	// Settings name the number to maximize, by RankedBy and Measure.
	evaluate.Settings
	// Bounds part the bands of English share, in rising order. A share that
	// equals a bound belongs below it.
	Bounds []float64
	Folds  int
	Mixer  Mixer
	// Done is told of each set, in order and by one goroutine.
	Done func(problems []evaluate.Problem)
}

// A trial is one set, or one mix of it, as every variant scored on it.
type trial struct {
	// topic is the set's name. Sets that share it share their references, and so a fold.
	topic string
	share float64
	// untuned is the score of the config as given.
	untuned float64
	scores  []float64
}

type triedSet struct {
	trials   []trial
	problems []evaluate.Problem
	err      error
}

// Run tries the grid. A set that cannot be read is left out and told of. A
// step that fails ends the search, since a zero would pass for a poor score.
func (s *Search) Run(ctx context.Context) (*Report, error) {
	variants, notes, err := s.Grid.variants(ctx, s.Base)
	if err != nil {
		return nil, err
	}
	base, err := newVariant(ctx, s.Base, nil)
	if err != nil {
		return nil, err
	}
	if len(s.Bounds) > 0 && slices.ContainsFunc(variants, func(v *variant) bool { return v.prepareKey != base.prepareKey }) {
		return nil, &config.Error{Source: s.Grid.Source, Err: errors.New("the grid varies prepare, which runs before any route; pass --bands none")}
	}
	var trials []trial
	all := append([]*variant{base}, variants...)
	for _, c := range s.Corpora {
		work := func(ctx context.Context, member corpus.Set) triedSet { return s.try(ctx, all, c.Name, member) }
		if err := batch.Ordered(ctx, c.Sets(), work, func(set triedSet) error {
			s.Done(set.problems)
			trials = append(trials, set.trials...)
			return set.err
		}); err != nil {
			return nil, err
		}
	}
	if len(trials) == 0 {
		return nil, errors.New("no set could be used, so there is nothing to tune on")
	}
	report := s.choose(trials, base, variants)
	report.Notes = append(notes, report.Notes...)
	return report, nil
}

// try runs the variants, of which the first is the base, on each mix of a set.
func (s *Search) try(ctx context.Context, variants []*variant, corpus string, member corpus.Set) (tried triedSet) {
	set, err := evaluate.Open(corpus, member, s.Settings)
	if err != nil {
		return triedSet{problems: []evaluate.Problem{{Text: err.Error(), Failed: true}}}
	}
	tell := func(failed bool, text string) {
		tried.problems = append(tried.problems, evaluate.Problem{Text: fmt.Sprintf("%s: %s", set, text), Failed: failed})
	}
	in, err := set.Read(ctx, s.Base.Config(), tell)
	var mixes []*msum.Input
	if err == nil {
		mixes, err = s.Mixer.mix(set, in, s.Seed)
	}
	if err != nil {
		tell(true, "left out: "+err.Error())
		return tried
	}
	scored := map[string]float64{} // Many points write the same summary.
	t := tree{variants: variants, score: func(summary string) float64 {
		if _, ok := scored[summary]; !ok {
			scored[summary] = s.Measure.Of(set.References.Score(summary, s.RankedBy)[0])
		}
		return scored[summary]
	}}
	for _, mix := range mixes {
		scores, share, err := t.run(ctx, mix)
		if err != nil {
			tried.err = fmt.Errorf("%s: %w", set, err)
			return tried
		}
		tried.trials = append(tried.trials, trial{set.Name, share, scores[0], scores[1:]})
	}
	return tried
}
