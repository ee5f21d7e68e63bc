package simjoin

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"msum.example/msum/internal/base/sparse"
)

// zipfVectors imitates sentences: a few features are in most of them.
func zipfVectors(n int, features uint64) []sparse.Vector {
	random := rand.New(rand.NewPCG(1, uint64(n)))
	zipf := rand.NewZipf(random, 1.1, 2, features)
	vectors := make([]sparse.Vector, n)
	for v := range vectors {
		for range random.IntN(25) {
			feature := int32(zipf.Uint64())
			if !slices.ContainsFunc(vectors[v], func(e sparse.Entry) bool { return e.Term == feature }) {
				vectors[v] = append(vectors[v], sparse.Entry{Term: feature, Weight: float32(1 + random.IntN(3))})
			}
		}
	}
	return vectors
}

func plainSimilarity(m Measure, a, b sparse.Vector) float64 {
	var shared, dot, squaresA, squaresB float64
	for _, y := range b {
		squaresB += float64(y.Weight * y.Weight)
	}
	for _, x := range a {
		squaresA += float64(x.Weight * x.Weight)
		for _, y := range b {
			if x.Term == y.Term {
				shared, dot = shared+1, dot+float64(x.Weight*y.Weight)
			}
		}
	}
	switch {
	case shared == 0:
		return 0
	case m == Jaccard:
		return shared / (float64(len(a)+len(b)) - shared)
	}
	return dot / math.Sqrt(squaresA*squaresB)
}

func TestJoinEqualsComparingEveryPair(t *testing.T) {
	const n, features = 200, 40
	plain := zipfVectors(n, features)
	for _, measure := range []Measure{Jaccard, Cosine} {
		for _, threshold := range []float64{0, 0.1, 0.3, 0.5, 0.8, 1} {
			got := map[[2]int]float64{}
			exact, err := Join(t.Context(), zipfVectors(n, features), measure, float32(threshold), func(a, b int32, s float32) {
				got[[2]int{int(a), int(b)}] += float64(s)
			})
			if err != nil || !exact {
				t.Fatalf("exact is %v, error %v", exact, err)
			}
			for b := range plain {
				for a := range b {
					want := plainSimilarity(measure, plain[a], plain[b])
					if want < threshold-1e-9 {
						want = 0
					}
					if s := got[[2]int{a, b}]; math.Abs(s-want) > 1e-5 {
						t.Fatalf("measure %d at %v: pair %d, %d has %v, want %v", measure, threshold, a, b, s, want)
					}
				}
			}
		}
	}
}

func TestCopiesStayWithinTheBounds(t *testing.T) {
	const n = 3000
	vectors := make([]sparse.Vector, n)
	for v := range vectors {
		vectors[v] = sparse.Vector{{Term: 0, Weight: 1}, {Term: 1, Weight: 1}, {Term: 2, Weight: 1}, {Term: 3, Weight: 1}}
	}
	pairs, compared := NewPairs(n), 0
	exact, err := Join(t.Context(), vectors, Jaccard, 0.3, func(a, b int32, s float32) {
		compared++
		pairs.Add(a, b, s)
	})
	if err != nil || exact || compared > leastLooks {
		t.Fatalf("exact is %v after %d pairs, error %v", exact, compared, err)
	}
	kept, all := pairs.List()
	degrees := make([]int, n)
	for _, pair := range kept {
		degrees[pair.A]++
		degrees[pair.B]++
	}
	if least, most := slices.Min(degrees), slices.Max(degrees); all || least < Neighbours || most > 2*Neighbours {
		t.Errorf("all is %v, and the copies have %d to %d neighbours", all, least, most)
	}
}

func TestPairsKeepTheClosestOnce(t *testing.T) {
	const n = 500
	pairs := NewPairs(n)
	for b := range int32(n) {
		for a := range b {
			pairs.Add(a, b, 1/float32(1+a+b))
		}
	}
	// Every item is closest to the lowest ones, so exactly their pairs stay.
	kept, _ := pairs.List()
	want := Neighbours*(n-Neighbours) + Neighbours*(Neighbours-1)/2
	if len(kept) != want || slices.ContainsFunc(kept, func(p Pair) bool { return p.A >= Neighbours || p.A >= p.B }) {
		t.Errorf("kept %d pairs, want the %d of the first %d items", len(kept), want, Neighbours)
	}
}
