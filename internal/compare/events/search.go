package events

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"msum.example/msum/internal/base/num"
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
	language int32
	// positions are in Finder.articles.
	positions []int32
	signs     []signs
}

// signs has a bit a dimension. The share that differ estimates an angle (Charikar 2002).
type signs [(meaning.Dimensions + 63) / 64]uint64

func (p *Profile) signs() (s signs) {
	for i := range meaning.Dimensions {
		if p.meanings[body][i]+p.meanings[opening][i] > 0 {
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
		at := slices.IndexFunc(f.shelves, func(s shelf) bool { return s.language == p.languages[0].Term })
		if at < 0 {
			at, f.shelves = len(f.shelves), append(f.shelves, shelf{language: p.languages[0].Term})
		}
		s := &f.shelves[at]
		s.positions, s.signs = append(s.positions, int32(position)), append(s.signs, p.signs())
	}
	return f
}

// measureCrowds finds each article's nearest by terms. How near the last of
// them is shows how crowded its field is: among a day's football reports, a
// likeness says less than it does of the only two on a glacier.
func (h *Heap) measureCrowds(ctx context.Context) error {
	f := h.all
	h.alike = make([][]sparse.Entry, len(f.articles))
	return parallel.For(ctx, len(f.articles), func() func(int) {
		s := f.Search()
		return func(position int) {
			p := &h.profiles[f.articles[position]]
			near := f.index.near(p.keys, int32(position), byTerms, s.shared)
			if h.alike[position] = near; len(near) == byTerms {
				p.crowd = num.Root(near[byTerms-1].Weight)
			}
		}
	})
}

// A Search is the scratch space of one goroutine.
type Search struct {
	finder *Finder
	shared []float32
}

// Search returns a new one.
func (f *Finder) Search() Search { return Search{f, make([]float32, len(f.articles))} }

// Near returns the articles that are worth comparing with a profile, in order.
// Where there are too many to look at, it sees the latest.
func (s Search) Near(p *Profile) (articles []int) {
	f, end := s.finder, int32(len(s.finder.articles))
	for _, near := range append(f.index.near(p.keys, end, byTerms, s.shared), f.nearInMeaning(p, end)...) {
		articles = append(articles, f.articles[near.Term])
	}
	slices.Sort(articles)
	return slices.Compact(articles)
}

// nearInMeaning returns positions of articles in other languages.
func (f *Finder) nearInMeaning(p *Profile, position int32) (nearest []sparse.Entry) {
	var own signs
	var rough []sparse.Entry
	for _, s := range f.shelves {
		if len(p.languages) == 1 && s.language == p.languages[0].Term {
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
		candidate.Weight = p.nearness(other, body) + p.nearness(other, opening)
		nearest = keepBest(nearest, candidate, byMeaning)
	}
	return nearest
}
