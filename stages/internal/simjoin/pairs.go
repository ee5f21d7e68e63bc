package simjoin

import "slices"

const (
	// Neighbours is how many pairs each item keeps once there are too many.
	// More follows the full graph more closely, and costs every later step.
	Neighbours = 8
	// leastPairs may always be kept, so that ordinary sets lose none.
	leastPairs = 100_000
)

// A Pair is two items, with A < B, and their similarity.
type Pair struct {
	A, B       int32
	Similarity float32
}

// Pairs collects similar pairs in bounded memory. It keeps all of them up to
// the greater of leastPairs and [Neighbours] an item. Past that, it keeps
// those that are among the closest of either item.
type Pairs struct {
	items int
	all   []Pair
	// closest holds the best neighbours of each item, in order, once all is full.
	closest [][Neighbours]neighbour
}

type neighbour struct {
	// offset is the neighbour's number less the item's.
	offset     int32
	similarity float32
}

// closerThan prefers the nearer item among equals, so that many copies of one
// item form a chain, and none of them becomes a hub.
func (n neighbour) closerThan(other neighbour) bool {
	if n.similarity != other.similarity {
		return n.similarity > other.similarity
	}
	return max(n.offset, -n.offset) < max(other.offset, -other.offset)
}

// NewPairs returns an empty collection for items numbered from 0.
func NewPairs(items int) *Pairs { return &Pairs{items: items} }

// Add offers a pair a < b with a positive similarity.
func (p *Pairs) Add(a, b int32, similarity float32) {
	if p.closest != nil {
		p.offer(a, neighbour{b - a, similarity})
		p.offer(b, neighbour{a - b, similarity})
		return
	}
	p.all = append(p.all, Pair{a, b, similarity})
	if len(p.all) > max(leastPairs, Neighbours*p.items) {
		p.closest = make([][Neighbours]neighbour, p.items)
		for _, pair := range p.all {
			p.Add(pair.A, pair.B, pair.Similarity)
		}
		p.all = p.all[:0]
	}
}

func (p *Pairs) offer(item int32, n neighbour) {
	closest := &p.closest[item]
	at := Neighbours
	for at > 0 && n.closerThan(closest[at-1]) {
		at--
	}
	if at < Neighbours {
		copy(closest[at+1:], closest[at:])
		closest[at] = n
	}
}

// List returns the pairs that were kept, and whether that is all of them.
func (p *Pairs) List() (pairs []Pair, all bool) {
	pairs = p.all
	for item := range int32(len(p.closest)) {
		for _, n := range p.closest[item] {
			switch other := item + n.offset; {
			case other > item:
				pairs = append(pairs, Pair{item, other, n.similarity})
			case other < item && !slices.Contains(p.closest[other][:], neighbour{-n.offset, n.similarity}):
				pairs = append(pairs, Pair{other, item, n.similarity})
			}
		}
	}
	return pairs, p.closest == nil
}
