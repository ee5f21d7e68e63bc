package events

import (
	"slices"
	"testing"

	"msum.example/msum/internal/base/sparse"
)

func unit(weights ...float32) (v sparse.Vector) {
	for term, weight := range weights {
		if weight > 0 {
			v = append(v, sparse.Entry{Term: int32(term), Weight: weight})
		}
	}
	return v.Unit()
}

func TestIndexListsTheNearestOthersFirst(t *testing.T) {
	// The cosines with term 1 are 0.32, 0, 1, 0.71 and 1.
	vectors := []sparse.Vector{unit(0, 1, 3), unit(1), unit(0, 1), unit(0, 1, 1), unit(0, 5)}
	x := index{make([][]sparse.Entry, 3)}
	for position, v := range vectors {
		x.add(int32(position), v)
	}
	for n, want := range map[int][]int32{2: {2, 3}, 9: {2, 3, 0}} {
		var got []int32
		for _, entry := range x.near(vectors[4], 4, n, make([]float32, len(vectors))) {
			got = append(got, entry.Term)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the nearest %d are %v, want %v", n, got, want)
		}
	}
}

func TestTheShippedModelFitsTheFeatures(t *testing.T) {
	m := Shipped()
	if !slices.Equal(m.Features, FeatureNames()) || len(m.Features) != featureCount || len(m.Thread.Across) != featureCount {
		t.Errorf("the model has the features %q; refit it with go generate", m.Features)
	}
}
