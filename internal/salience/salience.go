// Package salience estimates, for each word and pair of adjacent words in a
// set, the chance that a person's summary of the set would use it.
package salience

import (
	"math"
	"slices"

	"msum.example/msum/internal/compare/query"
	"msum.example/msum/stages"
)

// An Estimate is what a [Model] makes of a set.
type Estimate struct {
	// Chances holds a chance, from 0 to 1, in place of each weight.
	Chances stages.Concepts
	// Relevance says how well each sentence matches the query, from 0 to 1.
	// It is nil if there is no query or nothing matches it.
	Relevance []float32
	// Asked has, for each word of the query that the set has, the term nearest to it.
	Asked []int32
	// QueryWords are its content words, with what was found for each.
	QueryWords []query.Word

	table *pairTable
}

// Estimate needs a set's text, sentences, words and terms. It counts only
// eligible sentences in the summary's language, and uses the sources, the
// query and what is known.
func (m *Model) Estimate(set *stages.Set) *Estimate { return m.estimate(set, nil) }

// An observer is shown the features of each word, whose right is unknownTerm, and of each pair.
type observer func(left, right int32, features []float32)

func (m *Model) estimate(set *stages.Set, observe observer) *Estimate {
	e := gather(set)
	c := e.context()
	x := make([]float32, 0, mostFeatures)

	scratch := spareTallies.Get().(*[]tally)
	defer spareTallies.Put(scratch)
	tallies := e.tallyWords(scratch)
	words := make([]word, len(tallies))
	out := &Estimate{Chances: stages.Concepts{Terms: make([]float32, len(words))}}
	for term := range words {
		t := &tallies[term]
		if t.count == 0 {
			continue
		}
		words[term] = e.describe(term, t, &c)
		x = c.appendWord(x[:0], t, &words[term])
		words[term].odds = dot(m.Words, x)
		out.Chances.Terms[term] = logistic(words[term].odds)
		if observe != nil {
			observe(int32(term), unknownTerm, x)
		}
	}

	out.QueryWords = e.outside.queryWords
	for _, word := range out.QueryWords {
		at := slices.IndexFunc(word.Finds, func(f query.Find) bool { return tallies[f.Term].asked > 0 && tallies[f.Term].count > 0 })
		if at >= 0 && !slices.Contains(out.Asked, word.Finds[at].Term) {
			out.Asked = append(out.Asked, word.Finds[at].Term)
		}
	}

	out.table = e.poolPairs(out.Chances.Terms)
	tallies = e.tallyPairs(scratch, out.table)
	out.Chances.Left, out.Chances.Right, out.Chances.Weight = out.table.left, out.table.right, make([]float32, len(tallies))
	for pair := range tallies {
		left, right := out.table.left[pair], out.table.right[pair]
		x = c.appendPair(x[:0], &tallies[pair], &words[left], &words[right])
		out.Chances.Weight[pair] = dot(m.Pairs, x)
		if observe != nil {
			observe(left, right, x)
		}
	}

	for pair, odds := range out.Chances.Weight { // In a loop of their own, the divisions overlap.
		out.Chances.Weight[pair] = logistic(odds)
	}

	if len(out.Asked) > 0 {
		out.Relevance = make([]float32, len(set.Sentences))
		for _, w := range e.witnesses {
			out.Relevance[w.sentence] = w.relevant
		}
	}
	return out
}

// Pair returns the position of a pair in Chances, or -1.
func (e *Estimate) Pair(left, right int32) int { return e.table.find(left, right) }

// dot keeps four sums, so that each addition need not wait for the last.
func dot(weights, x []float32) float32 {
	var a, b, c, d float32
	weights = weights[:len(x)]
	i := 0
	for ; i+4 <= len(x); i += 4 {
		w, v := (*[4]float32)(weights[i:]), (*[4]float32)(x[i:])
		a, b, c, d = a+w[0]*v[0], b+w[1]*v[1], c+w[2]*v[2], d+w[3]*v[3]
	}
	for ; i < len(x); i++ {
		a += weights[i] * x[i]
	}
	return a + b + c + d
}

// logistic is 1/(1+e^-odds) to within a thousandth of itself. It takes the
// power of two apart as [log] puts it together.
func logistic(odds float32) float32 {
	const farthest = 60 // Keeps the exponent within that of a float32.
	power := max(-farthest, min(-odds*math.Log2E, farthest)) + 127
	whole := uint32(power)
	m := power - float32(whole)
	return 1 / (1 + math.Float32frombits(whole<<23)*(1+m*(0.6951+m*(0.2276+m*0.0771))))
}
