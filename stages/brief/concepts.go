package brief

import (
	"math/bits"

	"msum.example/msum/internal/base/fresh"
	"msum.example/msum/stages"
)

// A conceptIndex numbers from 0 the words and pairs that candidates have.
type conceptIndex struct {
	all *stages.Concepts
	// Pairs are chained by a hash of their terms. Each entry is one more than a position, or 0.
	firstPair, nextPair []int32
	// numbers holds one more than the number of each term, then of each pair.
	numbers []int32

	weights  []float32
	lastLine []int32
}

func newConceptIndex(all *stages.Concepts) *conceptIndex {
	x := &conceptIndex{
		all: all, firstPair: fresh.Table[int32](2 << bits.Len(uint(len(all.Left)))), nextPair: make([]int32, len(all.Left)),
		numbers: fresh.Table[int32](len(all.Terms) + len(all.Left)),
	}
	x.weights, x.lastLine = make([]float32, 0, len(x.numbers)), fresh.Table[int32](len(x.numbers))
	for pair := range all.Left {
		chain := x.chain(all.Left[pair], all.Right[pair])
		x.nextPair[pair], *chain = *chain, int32(pair)+1
	}
	return x
}

func (x *conceptIndex) chain(left, right int32) *int32 {
	const prime = 7919
	return &x.firstPair[int(left*prime+right)&(len(x.firstPair)-1)]
}

func (x *conceptIndex) word(term int32) int32 {
	return x.number(int(term), wordWeight*x.all.Terms[term])
}

// pair returns the number of a pair, if it has a weight.
func (x *conceptIndex) pair(left, right int32) (int32, bool) {
	for pair := *x.chain(left, right) - 1; pair >= 0; pair = x.nextPair[pair] - 1 {
		if x.all.Left[pair] == left && x.all.Right[pair] == right {
			return x.number(len(x.all.Terms)+int(pair), x.all.Weight[pair]), true
		}
	}
	return 0, false
}

func (x *conceptIndex) number(key int, weight float32) int32 {
	if x.numbers[key] == 0 {
		x.weights = append(x.weights, weight)
		x.numbers[key] = int32(len(x.weights))
	}
	return x.numbers[key] - 1
}

// firstInLine reports whether this is a concept's first use in a line.
func (x *conceptIndex) firstInLine(concept, line int32) bool {
	first := x.lastLine[concept] != line
	x.lastLine[concept] = line
	return first
}
