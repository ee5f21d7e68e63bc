package topic

import (
	"slices"
	"testing"

	"msum.example/msum/internal/base/sparse"
)

func dense(weights ...float32) (v sparse.Vector) {
	for term, weight := range weights {
		if weight > 0 {
			v = append(v, sparse.Entry{Term: int32(term), Weight: weight})
		}
	}
	return v
}

func TestIndexListsTheNearestFirst(t *testing.T) {
	var index Index
	for _, v := range []sparse.Vector{dense(0, 1, 3), dense(1), dense(0, 1), dense(0, 1, 1)} {
		index.Add(KeysOf(v))
	}
	// The cosines with term 1 are 0.32, 0, 1 and 0.71.
	for n, want := range map[int][]int{2: {2, 3}, 9: {2, 3, 0}} {
		if got := index.Near(KeysOf(dense(0, 5)), n); !slices.Equal(got, want) {
			t.Errorf("the nearest %d are %v, want %v", n, got, want)
		}
	}
}
