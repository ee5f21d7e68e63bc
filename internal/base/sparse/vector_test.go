package sparse

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomVector(r *rand.Rand) (v Vector) {
	var weights [100]float32
	for range r.IntN(60) {
		weights[r.IntN(len(weights))] += float32(1 + r.IntN(4)) // Small whole weights tie often and add exactly.
	}
	for term, weight := range weights {
		if weight > 0 {
			v = append(v, Entry{int32(term), weight})
		}
	}
	return v
}

func TestVectorsAgreeWithPlainArithmetic(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var probe Probe
	for range 500 {
		a, b, n := randomVector(r), randomVector(r), 1+r.IntN(30)
		var dot float32
		for _, x := range a {
			for _, y := range b {
				if x.Term == y.Term {
					dot += x.Weight * y.Weight
				}
			}
		}
		if probe.Hold(a); a.Dot(b) != dot || probe.Dot(b) != dot {
			t.Fatalf("%v · %v = %v, and %v by probe; want %v", a, b, a.Dot(b), probe.Dot(b), dot)
		}
		want := slices.SortedFunc(slices.Values(a), ByWeight)[:min(n, len(a))]
		slices.SortFunc(want, byTerm)
		if got := a.Top(n); !slices.Equal(got, want) {
			t.Fatalf("top %d of %v = %v, want %v", n, a, got, want)
		}
	}
}
