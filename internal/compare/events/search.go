package events

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/compare/meaning"
)

const (
	// An article is compared with its nearest byTerms in any language, and its
	// nearest byMeaning in the others. More find more pairs, and cost time.
	byTerms, byMeaning = 10, 5
	// The nearest by meaning are among the nearest bySigns.
	bySigns = 32
	// window bounds the articles of one language whose signs are looked at. They are the nearest in time.
	window = 4000
)

// A Finder finds, among some articles of a heap, those worth comparing with
// another. Its work for one does not grow with their number.
type Finder struct {
	heap *Heap
	// articles are in the order of their days.
	articles []int
	index    index
	shelves  []shelf
}

// A shelf holds the articles in one language, and the signs of their meanings.
type shelf struct {
	language string
	// positions are in Finder.articles.
	positions []int32
	signs     []signs
}

// signs has a bit a dimension. The share that differ estimates an angle (Charikar 2002).
type signs [(meaning.Dimensions + 63) / 64]uint64

func (p *profile) signs() (s signs) {
	for i := range p.gist {
		if p.gist[i]+p.sense[i] > 0 {
			s[i/64] |= 1 << (i % 64)
		}
	}
	return s
}

// Finder returns a finder among some articles.
func (h *Heap) Finder(articles []int) *Finder {
	f := &Finder{heap: h, articles: slices.Clone(articles)}
	slices.SortStableFunc(f.articles, func(a, b int) int { return cmp.Compare(h.profiles[a].day, h.profiles[b].day) })
	f.index.postings = make([][]sparse.Entry, len(h.terms))
	for position, a := range f.articles {
		p := &h.profiles[a]
		f.index.add(int32(position), p.keys)
		at := slices.IndexFunc(f.shelves, func(s shelf) bool { return s.language == p.language })
		if at < 0 {
			at, f.shelves = len(f.shelves), append(f.shelves, shelf{language: p.language})
		}
		s := &f.shelves[at]
		s.positions, s.signs = append(s.positions, int32(position)), append(s.signs, p.signs())
	}
	return f
}

// Neighbours returns those of each of some articles, on all cores.
func (f *Finder) Neighbours(ctx context.Context, articles []int) ([][]int, error) {
	neighbours, positionOf := make([][]int, len(articles)), make(map[int]int32, len(f.articles))
	for position, a := range f.articles {
		positionOf[a] = int32(position)
	}
	return neighbours, parallel.For(ctx, len(articles), func() func(int) {
		shared := make([]float32, len(f.articles))
		return func(i int) {
			p := &f.heap.profiles[articles[i]]
			position, isAmong := positionOf[articles[i]]
			if !isAmong {
				position = int32(len(f.articles))
			}
			for _, near := range append(f.index.near(p.keys, position, byTerms, shared), f.nearInMeaning(p, position)...) {
				if b := f.articles[near.Term]; !slices.Contains(neighbours[i], b) {
					neighbours[i] = append(neighbours[i], b)
				}
			}
		}
	})
}

// nearInMeaning returns positions of articles in other languages.
func (f *Finder) nearInMeaning(p *profile, position int32) (nearest []sparse.Entry) {
	var own signs
	var rough []sparse.Entry
	for _, s := range f.shelves {
		if s.language == p.language {
			continue
		}
		if rough == nil {
			own = p.signs()
		}
		at, _ := slices.BinarySearch(s.positions, position)
		for i, end := around(at, window, len(s.positions)); i < end; i++ {
			differing := 0
			for word := range own {
				differing += bits.OnesCount64(own[word] ^ s.signs[i][word])
			}
			if len(rough) < bySigns || float32(-differing) > rough[bySigns-1].Weight {
				rough = keepBest(rough, sparse.Entry{Term: s.positions[i], Weight: float32(-differing)}, bySigns)
			}
		}
	}
	for _, candidate := range rough {
		other := &f.heap.profiles[f.articles[candidate.Term]]
		candidate.Weight = meaning.Dot(p.gist, other.gist) + meaning.Dot(p.sense, other.sense)
		nearest = keepBest(nearest, candidate, byMeaning)
	}
	return nearest
}
