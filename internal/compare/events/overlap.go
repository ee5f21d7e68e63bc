package events

import (
	"math"

	"msum.example/msum/internal/base/num"
)

// An overlap sums, over the terms that two profiles share, the products of
// their weights and the squares of each one's.
type overlap struct {
	a, b               *Profile
	products, ofA, ofB [views]byKind
	count              [kinds]int
}

func overlapOf(a, b *Profile) overlap {
	o := overlap{a: a, b: b}
	var roomA, roomB [mostTerms]uint8
	ofA, ofB := b.filter.pass(&roomA, a.terms), a.filter.pass(&roomB, b.terms)
	for len(ofA) > 0 && len(ofB) > 0 {
		x, y := a.terms[ofA[0]], b.terms[ofB[0]]
		if x == y {
			o.add(a.kinds[ofA[0]], &a.weights[ofA[0]], &b.weights[ofB[0]])
		}
		// Steps that need no jump are quicker, since none can be foreseen.
		ofA, ofB = ofA[num.Count(x <= y):], ofB[num.Count(y <= x):]
	}
	return o
}

func (o *overlap) add(k kind, a, b *[views]float32) {
	o.count[k]++
	for view := range views {
		o.products[view][k] += float32(a[view] * b[view])
		o.ofA[view][k] += float32(a[view] * a[view])
		o.ofB[view][k] += float32(b[view] * b[view])
	}
}

// A filter has a bit for each of a profile's terms, which other terms share (Bloom 1970).
type filter [16]uint64

func (f *filter) add(term int32) { f[term/64%16] |= 1 << (term % 64) }

// pass returns the positions of the terms that it may have.
func (f *filter) pass(room *[mostTerms]uint8, terms []int32) []uint8 {
	n := 0
	for i, term := range terms {
		room[n] = uint8(i)
		n += int(f[uint32(term)/64%16] >> (uint32(term) % 64) & 1)
	}
	return room[:n]
}

// anyKind selects all terms.
const anyKind = kinds

func (b *byKind) of(k kind) float32 {
	if k == anyKind {
		return b.all()
	}
	return b[k]
}

func (o *overlap) cosine(view int, k kind) float32 {
	return num.Ratio(o.products[view].of(k), num.Root(o.a.squares[view].of(k)*o.b.squares[view].of(k)))
}

// found returns the share of each one's squared weight that is on terms of the other.
func (o *overlap) found(view int, k kind) (ofA, ofB float32) {
	return num.Ratio(o.ofA[view].of(k), o.a.squares[view].of(k)), num.Ratio(o.ofB[view].of(k), o.b.squares[view].of(k))
}

// clash returns the lesser share that is not found: it takes two.
func (o *overlap) clash(view int, k kind) float32 {
	if o.a.squares[view].of(k) == 0 || o.b.squares[view].of(k) == 0 {
		return 0
	}
	ofA, ofB := o.found(view, k)
	return 1 - max(ofA, ofB)
}

// isTemplate is a guard. Where two articles open in much the same words, but
// with other names in the same places, they tell two events in one stock
// wording: two quakes, or two firms' results. Real heaps have too few such
// pairs for a model to learn them.
func (o *overlap) isTemplate() bool {
	const leastWording = 0.6
	// The means of two groups are closer than their articles.
	ofArticles := o.cosine(opening, common) * num.Root(o.a.squares[opening].all()*o.b.squares[opening].all())
	return ofArticles >= leastWording && swapsNames(o.a, o.b)
}

// namesOthers is a guard for short reports in one script, whose few words are much the
// same for any two quakes or trials. They must share a name if both have some, and not swap most.
func (o *overlap) namesOthers() bool {
	const shortWords, mostClash = 70, 0.5
	if max(o.a.logWords, o.b.logWords) > logLength(shortWords) {
		return false
	}
	clash := o.clash(opening, name)
	return clash > 0 && o.count[name] == 0 || clash > mostClash && swapsNames(o.a, o.b)
}

// leastChance is a guard the other way. The corpora have no event with dozens
// of reports, so the models doubt that its parts belong together. The means of
// two parts are closer than those of any two labelled events, and their
// cosine then stands for the chance.
func (o *overlap) leastChance() float32 {
	const leastCosine, leastSpread, mostDays = 0.68, 0.3, 2
	isSameTime := o.a.dated == 0 || o.b.dated == 0 || math.Abs(o.a.day-o.b.day) < mostDays
	if cosine := o.cosine(body, anyKind); cosine >= leastCosine && min(o.a.spread(), o.b.spread()) >= leastSpread && isSameTime {
		return cosine
	}
	return 0
}

// sharesOnlyAName is a guard too: one person's pension law and hiking accident
// are unrelated. Many shared names say more, as in German, where every noun looks like one.
func (o *overlap) sharesOnlyAName() bool {
	const leastWording, longestName = 0.0225, 4
	wording := o.cosine(body, common)
	if wording < leastWording {
		return o.count[name] <= longestName
	}
	// What both call a person, such as "tennis champion", is part of the name.
	const personName, longestEpithet, mostWording = 2, 2, 0.5
	return wording < mostWording && o.count[name] <= personName && o.count[common] <= longestEpithet && o.count[common] <= sharedEpithet(o.a, o.b)
}
