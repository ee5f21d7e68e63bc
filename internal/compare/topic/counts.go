package topic

import (
	"context"
	"math"
	"slices"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

const (
	// A word of the headline counts headlineWeight times. The first of the body
	// counts leadWeight times extra, and that halves by word leadWords. More
	// tells events on one subject apart, and less holds a long story together.
	headlineWeight, leadWeight, leadWords = 6, 3, 30
	// articleTerms is how many terms describe an article. More cost time.
	articleTerms = 250
)

// A counter tallies the content terms of one text after another.
type counter struct {
	terms *stages.Terms
	// tally is by term, and all 0 between texts.
	tally []float32
	used  []int32
}

func (c *counter) add(terms []int32, weight float32) {
	for _, term := range terms {
		if term == outside.Unknown || c.terms.Stop[term] {
			continue
		}
		if c.tally[term] == 0 {
			c.used = append(c.used, term)
		}
		c.tally[term] += weight
	}
}

// take returns the square roots of the tallies, and starts afresh.
func (c *counter) take() sparse.Vector {
	slices.Sort(c.used)
	counts := make(sparse.Vector, len(c.used))
	for i, term := range c.used {
		counts[i], c.tally[term] = sparse.Entry{Term: term, Weight: root(c.tally[term])}, 0
	}
	c.used = c.used[:0]
	return counts
}

// count returns the articles with vectors that say how much each uses each
// content term. Its headline and its lead count extra. Its masked
// sentences and its outlet's name do not count.
func count(ctx context.Context, set *stages.Set) (*Articles, error) {
	first, reader := set.FirstSentences(), outside.NewReader(set.Terms)
	c := &counter{terms: set.Terms, tally: make([]float32, len(set.Terms.Stems))}
	n := len(set.Documents)
	a := &Articles{make([]sparse.Vector, n), make([][]int32, n), make([][]int, n), first}
	for d := range set.Documents {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		headline := reader.Headline(&set.Documents[d])
		var report []int
		for i := first[d]; i < first[d+1]; i++ {
			if set.IsEligible(i) {
				report = append(report, i)
			}
		}
		c.add(headline, headlineWeight)
		var read float32
		for _, i := range report {
			c.add(set.Terms.Of(i), 1+leadWeight*leadWords/(leadWords+read))
			read += float32(len(set.Terms.Of(i)))
		}
		a.Vectors[d], a.Headlines[d], a.Reports[d] = c.take(), headline, report
	}
	return a, nil
}

// weigh returns the unit vector of the terms that weigh most, each count
// multiplied by its rarity to the power 1.5.
func weigh(v sparse.Vector, rarity []float32) sparse.Vector {
	weighed := make(sparse.Vector, 0, len(v))
	for _, entry := range v {
		if weight := entry.Weight * rarity[entry.Term] * root(rarity[entry.Term]); weight > 0 {
			weighed = append(weighed, sparse.Entry{Term: entry.Term, Weight: weight})
		}
	}
	return weighed.Top(articleTerms).Unit()
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
