package align

import (
	"cmp"
	"iter"
	"slices"

	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/stages"
)

const (
	// longestPassage, in sentences, holds most articles whole.
	longestPassage = 48
	// mostPassages are searched for each foreign one, which bounds the work for a sentence.
	mostPassages = 16
	// leastCosine is what nearly every translation has, and few strangers.
	leastCosine = 0.4
	// usualRival is how near another sentence of an article comes, and stands in where it has none.
	usualRival = 0.25
)

// A passage is some eligible sentences that follow one another in a document.
type passage struct {
	sentences []int
	// centre is the direction of the sum of their vectors.
	centre []float32
}

// passagesOf returns those in the pivot language and the others.
func passagesOf(set *stages.Set, vectors *stages.Vectors) (pivots, foreign []passage) {
	eligible := make([][]int, len(set.Documents))
	for i, sentence := range set.Sentences {
		if set.IsEligible(i) {
			eligible[sentence.Document] = append(eligible[sentence.Document], i)
		}
	}
	pivot := set.OutputLanguage()
	for d, sentences := range eligible {
		side := &foreign
		if set.Documents[d].Language == pivot {
			side = &pivots
		}
		parts := (len(sentences) + longestPassage - 1) / longestPassage
		for i := range parts {
			*side = append(*side, newPassage(sentences[i*len(sentences)/parts:(i+1)*len(sentences)/parts], vectors))
		}
	}
	return pivots, foreign
}

func newPassage(sentences []int, vectors *stages.Vectors) passage {
	sum := make([]float32, vectors.Dimensions)
	for _, sentence := range sentences {
		for i, x := range vectors.Of(sentence) {
			sum[i] += x
		}
	}
	return passage{sentences, meaning.Unit(sum)}
}

// nearest returns at most mostPassages of others.
func (p passage) nearest(others []passage) []passage {
	var best []passage
	var cosines []float32
	for _, other := range others {
		if cosine := meaning.Dot(p.centre, other.centre); len(best) < mostPassages || cosine > cosines[mostPassages-1] {
			at, _ := slices.BinarySearchFunc(cosines, cosine, func(a, b float32) int { return cmp.Or(cmp.Compare(b, a), -1) })
			size := min(len(best)+1, mostPassages)
			best, cosines = slices.Insert(best, at, other)[:size], slices.Insert(cosines, at, cosine)[:size]
		}
	}
	return best
}

// A podium holds the two highest cosines that a sentence has, and the place of the first.
type podium struct {
	at          int
	best, rival float32
}

func (n *podium) offer(at int, cosine float32) {
	if cosine > n.best {
		n.at, n.best, n.rival = at, cosine, n.best
	} else if cosine > n.rival {
		n.rival = cosine
	}
}

// Neighbours are two sentences, each nearest to the other in its passage.
type neighbours struct {
	foreign, pivot int
	// rival is the mean cosine of the second nearest to each, and context that of their passages.
	cosine, rival, context float32
}

func mutual(foreign, pivot passage, vectors *stages.Vectors) iter.Seq[neighbours] {
	return func(yield func(neighbours) bool) {
		var rows, columns [longestPassage]podium
		for i, sentence := range foreign.sentences {
			vector := vectors.Of(sentence)
			for j, other := range pivot.sentences {
				if cosine := meaning.Dot(vector, vectors.Of(other)); cosine > usualRival {
					rows[i].offer(j, cosine)
					columns[j].offer(i, cosine)
				}
			}
		}
		context := meaning.Dot(foreign.centre, pivot.centre)
		for i, row := range rows[:len(foreign.sentences)] {
			if column := columns[row.at]; row.best >= leastCosine && column.at == i {
				rival := (max(row.rival, usualRival) + max(column.rival, usualRival)) / 2
				if !yield(neighbours{foreign.sentences[i], pivot.sentences[row.at], row.best, rival, context}) {
					return
				}
			}
		}
	}
}
