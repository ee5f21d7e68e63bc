package events

import (
	"slices"

	"msum.example/msum/internal/base/sparse"
)

const (
	// keyTerms is how many of its heaviest terms an article is filed under and
	// sought by. Articles in one language that share none are never compared.
	// Across languages, these are the terms that are aligned.
	keyTerms = 20
	// mostPostings bounds the articles that are looked at for one term, and so
	// keeps a search as quick among ten thousand as among a hundred.
	mostPostings = 96
)

// An index finds the sparse vectors that are near another.
type index struct {
	// postings holds by term the rising position of each vector, and its weight there.
	postings [][]sparse.Entry
}

func (x *index) add(position int32, keys sparse.Vector) {
	for _, key := range keys {
		x.postings[key.Term] = append(x.postings[key.Term], sparse.Entry{Term: position, Weight: key.Weight})
	}
}

// near returns at most n other positions, the nearest vector's first. Under a
// common term, it sees only those around its own. Shared is all 0, before and after.
func (x *index) near(keys sparse.Vector, own int32, n int, shared []float32) []sparse.Entry {
	found, best := make([]int32, 0, keyTerms*mostPostings), make([]sparse.Entry, 0, n)
	for _, key := range keys {
		postings := x.postings[key.Term]
		if len(postings) > mostPostings {
			at, _ := slices.BinarySearchFunc(postings, own, func(e sparse.Entry, own int32) int { return int(e.Term - own) })
			from, to := around(at, mostPostings, len(postings))
			postings = postings[from:to]
		}
		for _, posting := range postings {
			if shared[posting.Term] == 0 {
				found = append(found, posting.Term)
			}
			shared[posting.Term] += float32(key.Weight * posting.Weight)
		}
	}
	for _, position := range found {
		if position != own {
			best = keepBest(best, sparse.Entry{Term: position, Weight: shared[position]}, n)
		}
		shared[position] = 0
	}
	return best
}

// around returns the range of a width that is centred on a position as far as a length allows.
func around(position, width, length int) (from, to int) {
	from = max(0, min(position-width/2, length-width))
	return from, min(length, from+width)
}

// keepBest adds an entry to a list of the n heaviest, in order.
func keepBest(best []sparse.Entry, entry sparse.Entry, n int) []sparse.Entry {
	if len(best) == n && sparse.ByWeight(entry, best[n-1]) > 0 {
		return best
	}
	best = append(best[:min(len(best), n-1)], entry)
	for at := len(best) - 1; at > 0 && sparse.ByWeight(entry, best[at-1]) < 0; at-- {
		best[at], best[at-1] = best[at-1], entry
	}
	return best
}
