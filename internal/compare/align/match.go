// Package align finds the sentences of a set that translate or closely
// paraphrase one another. Each language is compared with the summary's, the pivot.
//
// Two sentences are candidates if each is the other's nearest in its article.
// A logistic regression, the same for all languages, weighs their cosine, the
// next best, the likeness of the articles, length, form, figures and names.
package align

import (
	"cmp"
	"context"
	"slices"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/stages"
)

// Sure is the chance from which two sentences count as a match. A lower one
// finds more, and more false ones.
const Sure = 0.87

// A Pair is a foreign sentence and one in the pivot language.
type Pair struct {
	Foreign, Pivot int
	// Evidence has the features that the chance comes from.
	Evidence [features]float32
	// Chance is the estimate that they say the same.
	Chance float32
}

// Matches returns the pairs of eligible sentences whose chance is at least
// least, the likeliest first. It needs text, sentences, words and terms, and
// uses vectors. A set in one language costs nothing.
func Matches(ctx context.Context, set *stages.Set, least float32) ([]Pair, error) {
	pairs, err := Candidates(ctx, set)
	return Choose(set, pairs, weights, least), err
}

// Candidates returns the pairs that may match, with their evidence and no chance.
func Candidates(ctx context.Context, set *stages.Set) ([]Pair, error) {
	if !slices.ContainsFunc(set.Documents, func(d stages.Document) bool { return d.Language != set.Documents[0].Language }) {
		return nil, nil
	}
	vectors, judge := meaning.Sentences(set), newJudge(set)
	pivots, foreign := passagesOf(set, vectors)
	var pairs []Pair
	for _, p := range foreign {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, pivot := range p.nearest(pivots) {
			for found := range mutual(p, pivot, vectors) {
				if pair, ok := judge.compare(found); ok {
					pairs = append(pairs, pair)
				}
			}
		}
	}
	return pairs, nil
}

// Choose keeps, in place, the candidates to which a model gives a chance of at
// least least. Between two documents, a sentence has at most one partner.
func Choose(set *stages.Set, pairs []Pair, model []float32, least float32) []Pair {
	for i := range pairs {
		pairs[i].Chance = logistic.Chance(model, pairs[i].Evidence[:])
	}
	pairs = slices.DeleteFunc(pairs, func(p Pair) bool { return p.Chance < least })
	slices.SortStableFunc(pairs, func(x, y Pair) int { return cmp.Compare(y.Chance, x.Chance) })
	type place struct{ sentence, document int }
	taken := make(map[place]bool, 2*len(pairs))
	return slices.DeleteFunc(pairs, func(p Pair) bool {
		here, there := place{p.Foreign, set.Sentences[p.Pivot].Document}, place{p.Pivot, set.Sentences[p.Foreign].Document}
		beaten := taken[here] || taken[there]
		taken[here], taken[there] = true, true
		return beaten
	})
}
