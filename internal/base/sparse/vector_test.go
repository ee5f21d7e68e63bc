package sparse

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomVector(r *rand.Rand) Vector {
	entries := make([]Entry, r.IntN(60))
	for i := range entries {
		entries[i] = Entry{r.Int32N(100), float32(1 + r.IntN(4))} // Small whole weights tie often and add exactly.
	}
	return New(entries)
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
		if got, want := Sum([]Vector{a, b}, []int{0, 1, 0}), New(slices.Concat(a, b, a)); !slices.Equal(got, want) {
			t.Fatalf("sum = %v, want %v", got, want)
		}
		if got, want := a.Top(n), New(slices.SortedFunc(slices.Values(a), ByWeight)[:min(n, len(a))]); !slices.Equal(got, want) {
			t.Fatalf("top %d of %v = %v, want %v", n, a, got, want)
		}
	}
}
