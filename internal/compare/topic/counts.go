package topic

import (
	"context"
	"slices"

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
func (c *counter) take() Vector {
	slices.Sort(c.used)
	counts := make(Vector, len(c.used))
	for i, term := range c.used {
		counts[i], c.tally[term] = Entry{term, root(c.tally[term])}, 0
	}
	c.used = c.used[:0]
	return counts
}

// count returns the articles with vectors that say how much each uses each
// content term. Its headline and its lead count extra. Its masked
// sentences and its outlet's name and boilerplate do not count.
func count(ctx context.Context, set *stages.Set) (*Articles, error) {
	first, reader := firstSentences(set), outside.NewReader(set.Terms)
	c := &counter{terms: set.Terms, tally: make([]float32, len(set.Terms.Stems))}
	repeats := findRepeats(set)
	n := len(set.Documents)
	a := &Articles{make([]Vector, n), make([][]int32, n), make([][]int, n), first}
	for d := range set.Documents {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		document := &set.Documents[d]
		outlet := reader.Terms(document.Language, document.Source)
		headline := slices.DeleteFunc(reader.Terms(document.Language, document.Headline), func(term int32) bool { return slices.Contains(outlet, term) })
		report := repeats.report(c, headline, first[d], first[d+1])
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

// firstSentences returns where the sentences of each document start, and then where the last ones end.
func firstSentences(set *stages.Set) []int {
	first := make([]int, len(set.Documents)+1)
	for i, sentence := range set.Sentences {
		first[sentence.Document+1] = i + 1
	}
	for d := range set.Documents {
		first[d+1] = max(first[d+1], first[d])
	}
	return first
}

// weigh returns the unit vector of the terms that weigh most, each count
// multiplied by its rarity to the power 1.5.
func (v Vector) weigh(rarity []float32) Vector {
	weighed := make(Vector, 0, len(v))
	for _, entry := range v {
		if weight := entry.Weight * rarity[entry.Term] * root(rarity[entry.Term]); weight > 0 {
			weighed = append(weighed, Entry{entry.Term, weight})
		}
	}
	return weighed.Top(articleTerms).Unit()
}
