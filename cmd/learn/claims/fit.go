package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/claims"
)

const (
	// ridge pulls weights towards 0, figuresRidge more so for its fewer labels,
	// and acrossRidge those for two languages towards those for one.
	ridge, figuresRidge, acrossRidge = 1, 3, 3
	folds                            = 5
)

// fit returns the model of all folds but one.
func fit(ctx context.Context, all *labelled, without int) (*claims.Model, error) {
	var failed error
	regress := func(among func(*example) bool, grades string, prior []float32, ridge float64) []float32 {
		var examples []logistic.Example
		for i := range all.examples {
			if e := &all.examples[i]; e.fold != without && among(e) {
				examples = append(examples, logistic.Example{Features: e.Features, Count: e.count})
				if strings.IndexByte(grades, e.grade) >= 0 {
					examples[len(examples)-1].Label = 1
				}
			}
		}
		if prior == nil {
			prior = make([]float32, len(examples[0].Features))
		}
		weights, err := logistic.Fit(ctx, examples, prior, ridge)
		failed = errors.Join(failed, err)
		return weights
	}
	verdicts := func(across bool, prior claims.Weights, ridge float64) claims.Weights {
		among := func(e *example) bool { return !e.isFigures() && e.Across == across }
		return claims.Weights{
			States: regress(among, "S", prior.States, ridge), Overlaps: regress(among, "SP", prior.Overlaps, ridge), Conflicts: regress(among, "CU", prior.Conflicts, ridge),
		}
	}
	m := &claims.Model{Within: verdicts(false, claims.Weights{}, ridge)}
	m.Across = verdicts(true, m.Within, acrossRidge)
	m.SameFact = regress((*example).isFigures, "Y", nil, figuresRidge)
	outdates, err := fitOutdates(ctx, all.lines, without)
	m.Outdates = outdates
	return m, errors.Join(failed, err)
}

// A question is one that the model answers with yes or no.
type question struct {
	name string
	// asked picks its examples. A yes is right for the grades in right, and false for those in wrong.
	asked        func(*example) bool
	yes          func(*claims.Model, *example) bool
	right, wrong string
}

func questions() []question {
	isPair := func(e *example) bool { return !e.isFigures() }
	return []question{
		{"support", isPair, func(m *claims.Model, e *example) bool { return m.Verdict(e.Evidence).Supports() }, "S", "NCU"},
		{"hidden", func(e *example) bool { return isPair(e) && !e.Across }, func(m *claims.Model, e *example) bool { return m.Verdict(e.Evidence).Tells() }, "S", "NCU"},
		{"figures", (*example).isFigures, func(m *claims.Model, e *example) bool { return m.AreRivals(e.Evidence) }, "Y", "n"},
	}
}

// heldOut returns, for each fold, the model that has not seen it.
func heldOut(ctx context.Context, all *labelled) (models [folds]*claims.Model, err error) {
	for fold := 0; fold < folds && err == nil; fold++ {
		models[fold], err = fit(ctx, all, fold)
	}
	return models, err
}

func crossValidate(ctx context.Context, all *labelled) error {
	models, err := heldOut(ctx, all)
	if err != nil {
		return err
	}
	var corpora []string
	for i := range all.examples {
		if !slices.Contains(corpora, all.examples[i].corpus) {
			corpora = append(corpora, all.examples[i].corpus)
		}
	}
	fmt.Printf("%-9s %-14s %6s %9s %6s %6s\n", "question", "corpus", "pairs", "precision", "false", "recall")
	for _, q := range questions() {
		for _, corpus := range corpora {
			var asked, due, given, right, wrong float64
			for i := range all.examples {
				if e := &all.examples[i]; e.corpus == corpus && q.asked(e) {
					yes, isRight := float64(num.Count(q.yes(models[e.fold], e))), float64(num.Count(strings.IndexByte(q.right, e.grade) >= 0))
					asked, due, given, right, wrong = asked+1, due+isRight, given+yes, right+yes*isRight, wrong+yes*float64(num.Count(strings.IndexByte(q.wrong, e.grade) >= 0))
				}
			}
			if given > 0 {
				fmt.Printf("%-9s %-14s %6.0f %9.1f %6.1f %6.1f\n", q.name, corpus, asked, 100*right/given, 100*wrong/given, 100*right/due)
			}
		}
	}
	reportOutdated(all.lines, models)
	return nil
}
