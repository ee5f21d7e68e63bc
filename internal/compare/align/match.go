package align

import (
	"cmp"
	"context"
	"math"
	"slices"

	"msum.example/msum/internal/text/lexicon"
)

const (
	// mostPostings bounds the sentences that are tried for one term. A match is
	// found through its rarer terms.
	mostPostings = 64
	// mostCandidates for one sentence are compared in full.
	mostCandidates = 8
)

// A Pair is a foreign sentence and one in the pivot language.
type Pair struct {
	Foreign, Pivot int
	// Chance is the estimate that they report the same.
	Chance float32
}

// Matches returns the pairs of [Alignment.Alike] whose claims do not conflict.
func (a *Alignment) Matches(ctx context.Context, least float32) ([]Pair, error) {
	pairs, err := a.Alike(ctx, least)
	claims := NewClaims(lexicon.NewWords(a.set))
	return slices.DeleteFunc(pairs, func(p Pair) bool { return claims.Conflict(p.Foreign, p.Pivot) }), err
}

// Alike returns the pairs of eligible sentences whose chance is at least
// least. Between two documents, a sentence has at most one partner.
func (a *Alignment) Alike(ctx context.Context, least float32) ([]Pair, error) {
	m := newMatcher(a)
	var pairs []Pair
	for sentence := range a.set.Sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if a.IsPivot(sentence) || !a.set.IsEligible(sentence) {
			continue
		}
		for _, other := range m.candidates(sentence) {
			e := m.compare(sentence, int(other))
			if chance := e.chance(shipped()); chance >= least {
				pairs = append(pairs, Pair{sentence, int(other), chance})
			}
		}
	}
	return a.mutual(pairs), nil
}

// mutual keeps the pairs in which each sentence is the other's best in its document.
func (a *Alignment) mutual(pairs []Pair) []Pair {
	slices.SortStableFunc(pairs, func(x, y Pair) int { return cmp.Compare(y.Chance, x.Chance) })
	type place struct{ sentence, document int }
	taken := make(map[place]bool, 2*len(pairs))
	return slices.DeleteFunc(pairs, func(p Pair) bool {
		here, there := place{p.Foreign, a.set.Sentences[p.Pivot].Document}, place{p.Pivot, a.set.Sentences[p.Foreign].Document}
		beaten := taken[here] || taken[there]
		taken[here], taken[there] = true, true
		return beaten
	})
}

// A matcher compares one foreign sentence at a time with the pivot sentences.
type matcher struct {
	*Alignment
	shapes []shape
	// postings and weights have an entry for each term.
	postings [][]int32
	weights  []float32
	// distinct lists the foreign sentence's words, each once.
	distinct []int32
	// offered holds the trust of the foreign sentence's link to each of the terms in offers.
	offered []float32
	offers  []int32
	// present holds, for each term, the last comparison whose pivot sentence had it.
	present    []int32
	comparison int32
	// shared has an entry for each sentence, and is 0 but for those in tried.
	shared []float32
	tried  []int32
}

func newMatcher(a *Alignment) *matcher {
	terms := len(a.set.Terms.Stems)
	m := &matcher{
		Alignment: a, shapes: make([]shape, len(a.set.Sentences)), postings: make([][]int32, terms), weights: make([]float32, terms),
		offered: make([]float32, terms), present: make([]int32, terms), shared: make([]float32, len(a.set.Sentences)),
	}
	counts, sentences := make([]float64, terms), 0.0
	for sentence := range a.set.Sentences {
		if m.shapes[sentence] = a.shapeOf(sentence); !a.IsPivot(sentence) || !a.set.IsEligible(sentence) {
			continue
		}
		sentences++
		m.comparison++
		for _, at := range a.wordsOf(sentence) {
			if w := &a.words[at]; w.class != ignored && m.present[w.term] != m.comparison {
				m.present[w.term] = m.comparison
				if counts[w.term]++; counts[w.term] <= mostPostings {
					m.postings[w.term] = append(m.postings[w.term], int32(sentence))
				}
			}
		}
	}
	for term, count := range counts {
		if count > 0 {
			m.weights[term] = termWeight(count, sentences)
		}
	}
	return m
}

// termWeight is an inverse sentence frequency from 0 to 1. A small set is
// padded, and a large one capped, so that a weight means the same in each.
func termWeight(count, sentences float64) float32 {
	const usualSentences = 100
	return float32(min(1, math.Log(max(sentences, usualSentences)/count)/math.Log(usualSentences)))
}

// candidates makes a foreign sentence the one to compare, and returns the
// pivot sentences that share most with it.
func (m *matcher) candidates(sentence int) []int32 {
	for _, term := range m.offers {
		m.offered[term] = 0
	}
	for _, other := range m.tried {
		m.shared[other] = 0
	}
	m.offers, m.tried = m.offers[:0], m.tried[:0]
	m.distinct = append(m.distinct[:0], m.wordsOf(sentence)...)
	slices.Sort(m.distinct)
	m.distinct = slices.Compact(m.distinct)
	for _, at := range m.distinct {
		for _, link := range m.words[at].links {
			if m.offered[link.Term] == 0 {
				m.offers = append(m.offers, link.Term)
			}
			m.offered[link.Term] = max(m.offered[link.Term], link.Trust)
		}
	}
	for _, term := range m.offers {
		gain := m.offered[term] * m.weights[term]
		for _, other := range m.postings[term] {
			if m.shared[other] == 0 && gain > 0 {
				m.tried = append(m.tried, other)
			}
			m.shared[other] += gain
		}
	}
	// The best are kept at the front, by insertion.
	best := min(len(m.tried), mostCandidates)
	for i := 1; i < len(m.tried); i++ {
		for from, to := i, min(i, best)-1; to >= 0 && m.shared[m.tried[from]] > m.shared[m.tried[to]]; from, to = to, to-1 {
			m.tried[from], m.tried[to] = m.tried[to], m.tried[from]
		}
	}
	return m.tried[:best]
}
