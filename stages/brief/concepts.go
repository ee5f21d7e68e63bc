package brief

import (
	"math/bits"

	"msum.example/msum/internal/base/fresh"
	"msum.example/msum/stages"
)

const (
	// wordWeight is what a word counts for, where a pair counts 1. More raises ROUGE-1 and lowers ROUGE-2.
	wordWeight = 0.25
	// A person's summary that uses a concept with chance p uses it again with
	// about p², of which each further use earns repeatShare.
	repeatShare = 0.7
)

// A concept is a word or a pair of words. Terms keep their numbers, and pairs follow them.
type concept struct {
	number int32
	// weight goes to the first line that has it.
	weight float32
}

// A conceptIndex finds the concepts of lines.
type conceptIndex struct {
	set *stages.Set
	// Pairs are chained by a hash of their terms. Each entry is one more than a position, or 0.
	firstPair, nextPair []int32
	// lastLine holds the last line that had each concept, counted from 1.
	lastLine []int32
	lines    int32
}

func newConceptIndex(set *stages.Set) *conceptIndex {
	all := set.Concepts
	x := &conceptIndex{
		set: set, firstPair: fresh.Table[int32](2 << bits.Len(uint(len(all.Left)))), nextPair: make([]int32, len(all.Left)),
		lastLine: fresh.Table[int32](len(all.Terms) + len(all.Left)),
	}
	for pair := range all.Left {
		chain := x.chain(all.Left[pair], all.Right[pair])
		x.nextPair[pair], *chain = *chain, int32(pair)+1
	}
	return x
}

func (x *conceptIndex) size() int { return len(x.lastLine) }

func (x *conceptIndex) chain(left, right int32) *int32 {
	const prime = 7919
	return &x.firstPair[int(left*prime+right)&(len(x.firstPair)-1)]
}

// pair returns the position of a pair among the set's, or -1.
func (x *conceptIndex) pair(left, right int32) int32 {
	all, pair := x.set.Concepts, *x.chain(left, right)-1
	for pair >= 0 && (all.Left[pair] != left || all.Right[pair] != right) {
		pair = x.nextPair[pair] - 1
	}
	return pair
}

// of returns the distinct concepts of some words, and the weight that they earn whatever other lines have.
func (x *conceptIndex) of(words []int32) (concepts []concept, own float32) {
	all, terms := x.set.Concepts, x.set.Terms.IDs
	concepts = make([]concept, 0, 2*len(words))
	x.lines++
	earn := func(number int32, chance, weight float32) {
		if own += repeatShare * min(chance, 1) * weight; x.lastLine[number] != x.lines {
			concepts, x.lastLine[number] = append(concepts, concept{number, weight}), x.lines
		}
	}
	for at, word := range words {
		term := terms[word]
		earn(term, all.Terms[term], wordWeight*all.Terms[term])
		if at == 0 {
			continue
		}
		if pair := x.pair(terms[words[at-1]], term); pair >= 0 {
			earn(int32(len(all.Terms))+pair, all.Weight[pair], all.Weight[pair])
		}
	}
	return concepts, own
}
