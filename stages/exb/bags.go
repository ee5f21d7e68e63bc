package exb

import (
	"context"
	"math"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/stages/internal/simjoin"
)

// byTerms finds the edges under the three vector space measures of section 2.2.
func (c *comparison) byTerms(ctx context.Context, measure simjoin.Measure, idf []float32) (exact bool, err error) {
	return simjoin.Join(ctx, c.bags(idf), measure, c.threshold, c.add)
}

// bags returns the term frequencies of each sentence, times idf if that is
// given. A term is a different feature in each group, so that sentences of
// different groups share nothing.
func (c *comparison) bags(idf []float32) []sparse.Vector {
	terms := c.set.Terms
	bags := make([]sparse.Vector, len(c.set.Sentences))
	entries := make([]sparse.Entry, 0, len(terms.IDs))
	// latest holds, for each term, the position in entries of its last entry, plus one.
	latest := make([]int, len(terms.Stems))
	var features int32
	for _, group := range c.groups {
		groupStart := len(entries)
		for _, s := range group {
			start := len(entries)
			for _, term := range terms.Of(s) {
				weight := float32(1)
				if idf != nil {
					weight = idf[term]
				}
				switch at := latest[term] - 1; {
				case weight == 0 || !c.counts(term):
					continue
				case at >= start:
					entries[at].Weight += weight
					continue
				case at >= groupStart:
					entries = append(entries, sparse.Entry{Term: entries[at].Term, Weight: weight})
				default:
					entries = append(entries, sparse.Entry{Term: features, Weight: weight})
					features++
				}
				latest[term] = len(entries)
			}
			bags[s] = entries[start:]
		}
	}
	return bags
}

// idf returns the inverse frequency of each term. The paper gives no formula.
// Ours is ln(1 + N/n), for a term in n of the N sentences or documents: without
// the 1, the words that every article uses would weigh nothing.
func (c *comparison) idf(over string) []float32 {
	terms := c.set.Terms
	if over == "background" {
		return terms.Rarity
	}
	holders, lastHolder := make([]int, len(terms.Stems)), make([]int, len(terms.Stems))
	units, document := 0, -1
	for s, sentence := range c.set.Sentences {
		if !c.set.IsEligible(s) {
			continue
		}
		if over == "sentences" || sentence.Document != document {
			units, document = units+1, sentence.Document
		}
		for _, term := range terms.Of(s) {
			if lastHolder[term] != units {
				lastHolder[term] = units
				holders[term]++
			}
		}
	}
	idf := make([]float32, len(holders))
	for term, n := range holders {
		idf[term] = float32(math.Log1p(float64(units) / float64(max(n, 1))))
	}
	return idf
}
