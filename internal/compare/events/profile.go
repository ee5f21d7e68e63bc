package events

import (
	"cmp"
	"slices"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/compare/meaning"
)

// The views of an article. Each has its terms' weights, and a meaning.
const (
	headline = iota
	// opening is the headline and the first words of the body.
	opening
	// body has the headline too.
	body
	views
)

const (
	// mostTerms describe an article or a group. More cost time.
	mostTerms = 100
	// A group keeps so many of its outlets and of its slots.
	mostOutlets, mostSlots = 8, 32
)

// A Profile describes one article, or the mean of several. It never changes.
type Profile struct {
	// Articles are positions in a heap.
	Articles []int

	// terms rise, and kinds and weights have an entry for each. One article's weights have length 1 in each view.
	terms   []int32
	kinds   []kind
	weights [][views]float32
	filter  filter
	// squares sums the squared weights.
	squares [views]byKind
	// keys are the body's heaviest terms, at length 1.
	keys sparse.Vector
	// slots are those of the headline and the first sentence.
	slots []slot

	// meanings have length 1, and the mean had the length in accord.
	meanings [views][meaning.Dimensions]float32
	accord   [views]float32

	languages, scripts, outlets mix
	logWords                    float32
	// day counts from 1970, and is the mean of those that are dated.
	day   float64
	dated int
	// crowd is the root of the cosine with the last of its nearest articles.
	crowd float32
}

// A mix gives the share of a group's articles that each language, script or outlet has.
type mix = sparse.Vector

// An entry is a term with its weights.
type entry struct {
	term    int32
	weights [views]float32
}

// Profile returns that of some articles taken together.
func (h *Heap) Profile(articles ...int) *Profile {
	if len(articles) == 1 {
		return &h.profiles[articles[0]]
	}
	parts := make([]*Profile, len(articles))
	for i, a := range articles {
		parts[i] = &h.profiles[a]
	}
	return h.blend(parts)
}

// blend returns the mean of some profiles, each counted as often as it has articles.
func (h *Heap) blend(parts []*Profile) *Profile {
	p := &Profile{}
	for _, part := range parts {
		p.Articles, p.dated = append(p.Articles, part.Articles...), p.dated+part.dated
	}
	entries := make([]entry, 0, len(parts)*mostTerms)
	for _, part := range parts {
		share := float32(len(part.Articles)) / float32(len(p.Articles))
		for i, term := range part.terms {
			e := entry{term, part.weights[i]}
			for view := range e.weights {
				e.weights[view] *= share
			}
			entries = append(entries, e)
		}
		for view := range p.meanings {
			addScaled(&p.meanings[view], share*part.accord[view], &part.meanings[view])
		}
		p.languages, p.scripts = addShare(p.languages, share, part.languages), addShare(p.scripts, share, part.scripts)
		p.outlets = addShare(p.outlets, share, part.outlets).Top(mostOutlets)
		p.slots = append(p.slots, part.slots[:min(len(part.slots), mostSlots-len(p.slots))]...)
		p.logWords += float32(share * part.logWords)
		p.day += float64(part.day * float64(part.dated) / float64(max(1, p.dated)))
		p.crowd += float32(share * part.crowd)
	}
	for view := range p.meanings {
		p.accord[view] = num.Root(meaning.Dot(p.meanings[view][:], p.meanings[view][:]))
		meaning.Unit(p.meanings[view][:])
	}
	p.keep(h.terms, sumByTerm(entries))
	return p
}

func addScaled(sum *[meaning.Dimensions]float32, factor float32, vector *[meaning.Dimensions]float32) {
	for i, x := range vector {
		sum[i] += float32(factor * x)
	}
}

// addShare changes the sum in place.
func addShare(sum mix, share float32, part mix) mix {
	for _, e := range part {
		at, found := slices.BinarySearchFunc(sum, e.Term, func(e sparse.Entry, term int32) int { return cmp.Compare(e.Term, term) })
		if !found {
			sum = slices.Insert(sum, at, sparse.Entry{Term: e.Term})
		}
		sum[at].Weight += float32(share * e.Weight)
	}
	return sum
}

// sortKey packs an entry's term above its position, since numbers sort quickest.
func sortKey(entries []entry, i int) uint64 { return uint64(entries[i].term)<<32 | uint64(i) }

func sumByTerm(entries []entry) []entry {
	order := make([]uint64, len(entries))
	for i := range entries {
		order[i] = sortKey(entries, i)
	}
	slices.Sort(order)
	sums := make([]entry, 0, len(entries))
	for _, key := range order {
		e := entries[uint32(key)]
		if len(sums) == 0 || sums[len(sums)-1].term != e.term {
			sums = append(sums, entry{term: e.term})
		}
		for view, weight := range e.weights {
			sums[len(sums)-1].weights[view] += weight
		}
	}
	return sums
}

// keep takes the heaviest of some entries.
func (p *Profile) keep(terms []term, entries []entry) {
	var room [4 * mostTerms]sparse.Entry // It saves an allocation for most articles.
	heaviest := sparse.Vector(room[:0])
	for i, e := range entries {
		heaviest = append(heaviest, sparse.Entry{Term: int32(i), Weight: e.weights[body] + e.weights[opening]/2})
	}
	heaviest = heaviest.Top(mostTerms)
	order := make([]uint64, 0, mostTerms)
	for _, kept := range heaviest {
		order = append(order, sortKey(entries, int(kept.Term)))
	}
	slices.Sort(order)
	p.terms, p.kinds, p.weights = make([]int32, len(order)), make([]kind, len(order)), make([][views]float32, len(order))
	for i, key := range order {
		e := entries[uint32(key)]
		p.terms[i], p.kinds[i], p.weights[i] = e.term, terms[e.term].kind, e.weights
		heaviest[i] = sparse.Entry{Term: e.term, Weight: e.weights[body]}
		p.filter.add(e.term)
		for view, weight := range e.weights {
			p.squares[view][p.kinds[i]] += float32(weight * weight)
		}
	}
	p.keys = heaviest.Top(keyTerms).Unit()
}

func (p *Profile) has(term int32) bool {
	_, found := slices.BinarySearch(p.terms, term)
	return found
}
