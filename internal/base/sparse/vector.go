// Package sparse holds vectors of weighted terms.
package sparse

import (
	"cmp"
	"math"
	"slices"
)

// An Entry is the positive weight of a term.
type Entry struct {
	Term   int32
	Weight float32
}

// A Vector lists each of its terms once, in rising order. No method changes it.
type Vector []Entry

func byTerm(a, b Entry) int { return cmp.Compare(a.Term, b.Term) }

// ByWeight orders entries from the heaviest down.
func ByWeight(a, b Entry) int {
	switch {
	case a.Weight > b.Weight:
		return -1
	case a.Weight < b.Weight:
		return 1
	}
	return byTerm(a, b)
}

// New makes a vector of entries in any order, which it overwrites. The
// weights of one term are added.
func New(entries []Entry) Vector {
	slices.SortStableFunc(entries, byTerm)
	v := entries[:0]
	for _, entry := range entries {
		if last := len(v) - 1; last >= 0 && v[last].Term == entry.Term {
			v[last].Weight += entry.Weight
		} else {
			v = append(v, entry)
		}
	}
	return v
}

// Dot returns the inner product.
func (v Vector) Dot(other Vector) (sum float32) {
	for i, j := 0, 0; i < len(v) && j < len(other); {
		switch a, b := v[i], other[j]; {
		case a.Term < b.Term:
			i++
		case a.Term > b.Term:
			j++
		default:
			sum += float32(a.Weight * b.Weight) // The conversion rules out a fused multiply-add.
			i, j = i+1, j+1
		}
	}
	return sum
}

// Has reports whether a term has a weight.
func (v Vector) Has(term int32) bool {
	low, high := 0, len(v)
	for low < high {
		if middle := (low + high) / 2; v[middle].Term < term {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low < len(v) && v[low].Term == term
}

// Plus returns the sum.
func (v Vector) Plus(other Vector) Vector {
	sum := make(Vector, 0, len(v)+len(other))
	for len(v) > 0 && len(other) > 0 {
		switch a, b := v[0], other[0]; {
		case a.Term < b.Term:
			sum, v = append(sum, a), v[1:]
		case a.Term > b.Term:
			sum, other = append(sum, b), other[1:]
		default:
			sum, v, other = append(sum, Entry{a.Term, a.Weight + b.Weight}), v[1:], other[1:]
		}
	}
	return append(append(sum, v...), other...)
}

// Sum returns the sum of the vectors at some positions.
func Sum(vectors []Vector, positions []int) Vector {
	switch half := len(positions) / 2; len(positions) {
	case 0:
		return nil
	case 1:
		return vectors[positions[0]]
	default:
		return Sum(vectors, positions[:half]).Plus(Sum(vectors, positions[half:]))
	}
}

// Unit returns the vector scaled to length 1.
func (v Vector) Unit() Vector {
	unit, length := make(Vector, len(v)), float32(math.Sqrt(float64(v.Dot(v))))
	for i, entry := range v {
		unit[i] = Entry{entry.Term, entry.Weight / length}
	}
	return unit
}

// Top returns the n heaviest entries. Of equal ones, the lower terms stay.
func (v Vector) Top(n int) Vector {
	if len(v) <= n {
		return v
	}
	weights := make([]float32, len(v))
	for i, entry := range v {
		weights[i] = entry.Weight
	}
	least, ties := selectNth(weights, len(v)-n), 0
	for _, weight := range weights[len(v)-n:] {
		if weight == least {
			ties++
		}
	}
	top := make(Vector, 0, n)
	for _, entry := range v {
		if entry.Weight == least {
			ties--
		}
		if entry.Weight > least || entry.Weight == least && ties >= 0 {
			top = append(top, entry)
		}
	}
	return top
}

// selectNth returns the number that sorting would put at position n, and moves
// the greater ones after it (Hoare's Find).
func selectNth(numbers []float32, n int) float32 {
	for low, high := 0, len(numbers)-1; low < high; {
		pivot, i, j := numbers[n], low, high
		for i <= j {
			for numbers[i] < pivot {
				i++
			}
			for numbers[j] > pivot {
				j--
			}
			if i <= j {
				numbers[i], numbers[j] = numbers[j], numbers[i]
				i, j = i+1, j-1
			}
		}
		if j < n {
			low = i
		}
		if n < i {
			high = j
		}
	}
	return numbers[n]
}
