package claims

import "msum.example/msum/internal/base/logistic"

// A Model holds the weights of every regression. cmd/learn/claims fits them
// to the evidence of labelled pairs.
type Model struct {
	// Within is for two claims in one language, and Across for two in different ones.
	Within, Across Weights
	// SameFact is for two differing figures.
	SameFact []float32
	// Outdates is for a claim and a [Sequel].
	Outdates []float32
}

// Weights holds a regression for each chance of a [Verdict].
type Weights struct{ States, Overlaps, Conflicts []float32 }

// Evidence is what a model weighs of a pair of claims.
type Evidence struct {
	Features []float32
	// Across holds if their languages differ.
	Across bool
	pair   pair
	// clashes are those of two figures, and retold holds if they are for one fact by rule.
	clashes clash
	retold  bool
}

// Weigh returns the evidence on what b does with a.
func Weigh(a, b *Claim) Evidence { return align(a, b).weigh() }

func (p pair) weigh() Evidence { return Evidence{Features: p.features(), Across: p.across, pair: p} }

// Verdict returns what the model makes of some evidence.
func (m *Model) Verdict(e Evidence) Verdict {
	weights := &m.Within
	if e.Across {
		weights = &m.Across
	}
	return Verdict{
		States:    logistic.Chance(weights.States, e.Features),
		Overlaps:  logistic.Chance(weights.Overlaps, e.Features),
		Conflicts: logistic.Chance(weights.Conflicts, e.Features),
		pair:      e.pair,
	}
}
