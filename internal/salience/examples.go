package salience

import (
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

// An Example is the features of a word or a pair, and the share of the
// references that use it.
type Example struct {
	Features []float32
	Used     float32
}

// Examples returns what a set teaches. The features of pairs depend on the
// model's Words, so those are fitted first.
func (m *Model) Examples(set *stages.Set, references []string) (words, pairs []Example) {
	type key [2]int32
	used := map[key]float32{}
	reader := outside.NewReader(set.Terms)
	for _, reference := range references {
		own := map[key]bool{}
		terms := reader.Terms(set.OutputLanguage(), reference)
		for at, term := range terms {
			own[key{term, unknownTerm}] = true
			if at > 0 {
				own[key{terms[at-1], term}] = true
			}
		}
		for k := range own {
			used[k] += 1 / float32(len(references))
		}
	}
	m.estimate(set, func(left, right int32, features []float32) {
		example := Example{append([]float32(nil), features...), used[key{left, right}]}
		if right == unknownTerm {
			words = append(words, example)
		} else {
			pairs = append(pairs, example)
		}
	})
	return words, pairs
}
