// Package sparse holds vectors of weighted terms.
package sparse

import (
	"cmp"
	"math"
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

// Unit returns the vector scaled to length 1.
func (v Vector) Unit() Vector {
	unit := append(make(Vector, 0, len(v)), v...)
	unit.Normalize()
	return unit
}

// Normalize scales the vector to length 1, in place.
func (v Vector) Normalize() {
	length := float32(math.Sqrt(float64(v.Dot(v))))
	for i := range v {
		v[i].Weight /= length
	}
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
