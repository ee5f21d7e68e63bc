package cross

import (
	"context"
	"iter"
	"math"

	"msum.example/msum/internal/compare/align"
	"msum.example/msum/stages"
)

const (
	// pairWindow is how many words apart a translation may put the two of a pair.
	pairWindow = 3
	// looseMatch is the least chance at which a sentence lends weight. It claims
	// no support, so it need not be sure.
	looseMatch = 0.002
)

// A usage says what share of a set's sources have each concept in another language.
type usage struct {
	set *stages.Set
	// words and pairs count the sources with a word, or two near ones, linked to the concept.
	words, pairs []tally
	// matched counts, for each pair, those with a sentence like one that has it.
	matched   []float64
	positions map[[2]int32]int
	// perSource is the share of one source.
	perSource float64
}

// A tally counts each source once, by the trust of its surest link.
type tally struct {
	share  float64
	source int
	trust  float32
}

func measureUsage(ctx context.Context, set *stages.Set) (*usage, error) {
	alignment, err := align.New(ctx, set, set.OutputLanguage())
	if err != nil {
		return nil, err
	}
	u := newUsage(set)
	for sentence := range set.Sentences {
		if !alignment.IsPivot(sentence) && !isCopy(set, sentence) {
			u.addLinks(alignment, sentence)
		}
	}
	for e, chance := range set.Matches.Weight {
		pair := align.Pair{Foreign: int(set.Matches.A[e]), Pivot: int(set.Matches.B[e]), Chance: chance}
		if alignment.IsPivot(pair.Foreign) {
			pair.Foreign, pair.Pivot = pair.Pivot, pair.Foreign
		}
		u.addMatch(pair)
	}
	loose, err := alignment.Alike(ctx, looseMatch)
	for _, pair := range loose {
		if pair.Chance < align.Sure {
			u.addMatch(pair)
		}
	}
	return u, err
}

func newUsage(set *stages.Set) *usage {
	c := set.Concepts
	u := &usage{
		set: set, words: make([]tally, len(c.Terms)), pairs: make([]tally, len(c.Left)),
		matched: make([]float64, len(c.Left)), positions: make(map[[2]int32]int, len(c.Left)),
	}
	for pair := range c.Left {
		u.positions[[2]int32{c.Left[pair], c.Right[pair]}] = pair
	}
	sources := 0
	for i := range set.Sentences {
		if set.OpensDocument(i) && !isCopy(set, i) {
			sources++
		}
	}
	u.perSource = 1 / float64(max(sources, 1))
	return u
}

func isCopy(set *stages.Set, sentence int) bool {
	return sourceOf(set, sentence) != set.Sentences[sentence].Document
}

func (u *usage) addLinks(alignment *align.Alignment, sentence int) {
	source := u.set.Sentences[sentence].Document
	add := func(t *tally, trust float32) {
		if t.source != source {
			t.source, t.trust = source, 0
		}
		if more := trust - t.trust; more > 0 {
			t.share, t.trust = t.share+u.perSource*float64(more), trust
		}
	}
	first := u.set.Words.First[sentence]
	for word := first; word < u.set.Words.First[sentence+1]; word++ {
		for _, link := range alignment.Links(word) {
			add(&u.words[link.Term], link.Trust)
			for before := max(first, word-pairWindow); before < word; before++ {
				for _, other := range alignment.Links(before) {
					for _, terms := range [...][2]int32{{link.Term, other.Term}, {other.Term, link.Term}} {
						if pair, ok := u.positions[terms]; ok {
							add(&u.pairs[pair], link.Trust*other.Trust)
						}
					}
				}
			}
		}
	}
}

func (u *usage) addMatch(match align.Pair) {
	if isCopy(u.set, match.Foreign) {
		return
	}
	for pair := range u.pairsOf(match.Pivot) {
		// Reports that are no translations match weakly, and the root lets them count.
		u.matched[pair] += u.perSource * math.Sqrt(float64(match.Chance))
	}
}

// pairsOf yields the positions of a sentence's pairs that have a weight.
func (u *usage) pairsOf(sentence int) iter.Seq[int] {
	return func(yield func(int) bool) {
		terms := u.set.Terms.Of(sentence)
		for at := 1; at < len(terms); at++ {
			if pair, ok := u.positions[[2]int32{terms[at-1], terms[at]}]; ok && !yield(pair) {
				return
			}
		}
	}
}

// ofWords returns the mean root of the shares of those terms that are not stop words.
func (u *usage) ofWords(terms ...int32) float64 {
	var sum, count float64
	for _, term := range terms {
		if !u.set.Terms.Stop[term] {
			sum, count = sum+math.Sqrt(u.words[term].share), count+1
		}
	}
	return sum / max(count, 1)
}
