package topic

import (
	"slices"

	"msum.example/msum/internal/base/sparse"
)

const (
	// keyTerms is how many of its heaviest terms a vector is filed under and
	// sought by. Vectors that share none of them are never found.
	keyTerms = 32
	// mostPostings bounds the vectors that are looked at for one term, and so
	// keeps a search as quick among ten thousand as among a hundred.
	mostPostings = 64
)

// An Index finds, among the vectors added to it, those near another.
// The zero value is empty.
type Index struct {
	// postings holds by term the number of each vector, and its weight there.
	postings [][]sparse.Entry
	// shared is by vector, and all 0 between searches.
	shared []float32
	found  []sparse.Entry
}

// Keys are the terms of a vector that an [Index] uses.
type Keys sparse.Vector

// KeysOf returns the heaviest terms.
func KeysOf(v sparse.Vector) Keys { return Keys(v.Top(keyTerms).Unit()) }

// Add files a vector under the next number, counted from 0.
func (x *Index) Add(keys Keys) {
	for _, key := range keys {
		if more := int(key.Term) + 1 - len(x.postings); more > 0 {
			x.postings = append(x.postings, make([][]sparse.Entry, more)...)
		}
		x.postings[key.Term] = append(x.postings[key.Term], sparse.Entry{Term: int32(len(x.shared)), Weight: key.Weight})
	}
	x.shared = append(x.shared, 0)
}

// Near returns the numbers of at most n vectors that seem nearest, the nearest
// first. Under a common term, it sees only those that were added last.
func (x *Index) Near(keys Keys, n int) []int {
	x.found = x.found[:0]
	for _, key := range keys {
		if int(key.Term) >= len(x.postings) {
			break
		}
		postings := x.postings[key.Term]
		for _, posting := range postings[max(0, len(postings)-mostPostings):] {
			if x.shared[posting.Term] == 0 {
				x.found = append(x.found, posting)
			}
			x.shared[posting.Term] += float32(key.Weight * posting.Weight)
		}
	}
	best := make([]sparse.Entry, 0, n+1)
	for _, found := range x.found {
		found.Weight, x.shared[found.Term] = x.shared[found.Term], 0
		if len(best) < n || sparse.ByWeight(found, best[n-1]) < 0 {
			at, _ := slices.BinarySearchFunc(best, found, sparse.ByWeight)
			best = slices.Insert(best, at, found)[:min(n, len(best)+1)]
		}
	}
	near := make([]int, len(best))
	for i, found := range best {
		near[i] = int(found.Term)
	}
	return near
}
