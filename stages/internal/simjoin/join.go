// Package simjoin finds the pairs of sparse vectors whose similarity reaches a
// threshold, in time and memory that grow with the number of vectors and not
// with the number of pairs.
package simjoin

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"msum.example/msum/internal/base/sparse"
)

// A join is exact if it takes at most the greater of these numbers of looks at
// the index. More keeps larger sets exact, and slows those past the bound.
const (
	leastLooks     = 4_000_000
	looksPerVector = 400
)

// comparisonsPerVector bounds the full comparisons of a join that is not
// exact. They take most of its time, since each reads a vector from memory.
const comparisonsPerVector = 48

// slack keeps a pair that is exactly at the threshold from being lost to rounding.
const slack = 1e-6

// A posting is a vector in the index under one of its features.
type posting struct {
	vector int32
	// size is the squared norm of the vector, and rest is that of its entries
	// from this feature on.
	size, rest float32
}

// mayReach reports whether two vectors that share nothing before the feature
// of their postings can still reach the threshold.
func (m Measure) mayReach(a, b posting, threshold float32) bool {
	if m == Jaccard {
		shared := a.rest
		if b.rest < shared {
			shared = b.rest
		}
		return shared >= threshold*(a.size+b.size-shared)
	}
	return a.rest*b.rest >= threshold*threshold
}

// Join calls found once for each pair a < b of vectors that share a feature
// and whose similarity reaches the threshold. It reorders and rescales the
// entries of each vector.
//
// With its rarest features first, a vector is indexed only under its prefix:
// the entries without which no other could be similar enough. Two similar
// vectors then always meet in the index. Where they would meet too often, each
// is compared only with the latest few under its rarest features, and exact is
// false: pairs that share only common features may be missed.
func Join(ctx context.Context, vectors []sparse.Vector, measure Measure, threshold float32, found func(a, b int32, similarity float32)) (exact bool, err error) {
	threshold -= slack
	features := rarestFirst(vectors)
	prefixes, lengths := make([][]posting, len(vectors)), make([]int, features)
	var postings []posting
	for v, vector := range vectors {
		start := len(postings)
		postings = measure.appendPrefix(postings, int32(v), vector, threshold)
		prefixes[v] = postings[start:]
		for i := range prefixes[v] {
			lengths[vector[i].Term]++
		}
	}
	window, exact := widestWindow(lengths, max(leastLooks, looksPerVector*len(vectors)))

	index, room := make([][]posting, features), make([]posting, len(postings))
	for feature, length := range lengths {
		index[feature], room = room[:0], room[length:]
	}
	var probe sparse.Probe
	comparedWith := make([]int32, len(vectors))
	for b, vector := range vectors {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		probe.Hold(vector)
		comparisons := 0
		for i, own := range prefixes[b] {
			list := index[vector[i].Term]
			for _, other := range slices.Backward(list[max(0, len(list)-window):]) {
				if !exact && comparisons == comparisonsPerVector {
					break
				}
				if !measure.mayReach(own, other, threshold) || comparedWith[other.vector] == own.vector {
					continue
				}
				comparedWith[other.vector] = own.vector
				comparisons++
				if s := measure.similarity(probe.Dot(vectors[other.vector]), own.size, other.size); s >= threshold {
					found(other.vector, own.vector, s)
				}
			}
			index[vector[i].Term] = append(list, own)
		}
	}
	return exact, nil
}

// rarestFirst sorts the entries of each vector by how many vectors have the
// feature, and returns the number of features.
func rarestFirst(vectors []sparse.Vector) int {
	var counts []int32
	for _, vector := range vectors {
		for _, entry := range vector {
			for int(entry.Term) >= len(counts) {
				counts = append(counts, 0)
			}
			counts[entry.Term]++
		}
	}
	for _, vector := range vectors {
		slices.SortFunc(vector, func(a, b sparse.Entry) int {
			if d := counts[a.Term] - counts[b.Term]; d != 0 {
				return int(d)
			}
			return cmp.Compare(a.Term, b.Term)
		})
	}
	return len(counts)
}

// appendPrefix rescales a vector for the measure, and appends a posting for
// each entry of its prefix.
func (m Measure) appendPrefix(postings []posting, v int32, vector sparse.Vector, threshold float32) []posting {
	size := m.rescale(vector)
	rest := size
	for _, entry := range vector {
		own := posting{v, float32(size), float32(rest)}
		// No vector is closer, from here on, than one that is just these entries.
		closest := posting{size: own.rest, rest: own.rest}
		if m == Cosine {
			closest.rest = 1
		}
		if !m.mayReach(own, closest, threshold) {
			break
		}
		postings = append(postings, own)
		rest -= float64(entry.Weight) * float64(entry.Weight)
	}
	return postings
}

// widestWindow returns how many earlier postings of a list each vector may
// look at within the budget, and whether that is all of them.
func widestWindow(lengths []int, budget int) (window int, all bool) {
	longest := 0
	for _, length := range lengths {
		longest = max(longest, length)
	}
	overBudget := func(window int) bool {
		looks := 0
		for _, length := range lengths {
			w := min(window, length)
			looks += w*(w-1)/2 + (length-w)*w
		}
		return looks > budget
	}
	if !overBudget(longest) {
		return longest, true
	}
	return max(1, sort.Search(longest, overBudget)-1), false
}
