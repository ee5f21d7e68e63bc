package events

import "math"

// An overlap sums, over the terms that two profiles share, the products of
// their weights and the squares of each one's.
type overlap struct {
	a, b               *Profile
	products, ofA, ofB [views]byKind
	count              [kinds]int
}

func (h *Heap) overlapOf(a, b *Profile) overlap {
	o := overlap{a: a, b: b}
	for i, j := 0, 0; i < len(a.terms) && j < len(b.terms); {
		x, y := a.terms[i], b.terms[j]
		if x == y {
			kind := h.terms[x].kind
			o.count[kind]++
			for view := range views {
				x, y := a.weights[i][view], b.weights[j][view]
				o.products[view][kind] += float32(x * y)
				o.ofA[view][kind] += float32(x * x)
				o.ofB[view][kind] += float32(y * y)
			}
		}
		// Steps that need no jump are quicker, since none can be foreseen.
		i, j = i+step(x <= y), j+step(y <= x)
	}
	return o
}

func step(taken bool) int {
	if taken {
		return 1
	}
	return 0
}

// share is 0 if there is no whole.
func share(part, whole float32) float32 {
	if whole == 0 {
		return 0
	}
	return part / whole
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
	return share(o.products[view].of(k), root(o.a.squares[view].of(k)*o.b.squares[view].of(k)))
}

// found returns the share of each one's squared weight that is on terms of the other.
func (o *overlap) found(view int, k kind) (ofA, ofB float32) {
	return share(o.ofA[view].of(k), o.a.squares[view].of(k)), share(o.ofB[view].of(k), o.b.squares[view].of(k))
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
	ofArticles := o.cosine(opening, common) * root((1-o.a.spread())*(1-o.b.spread()))
	return ofArticles >= leastWording && swapsNames(o.a, o.b)
}

// leastChance is a guard the other way. The corpora have no event with dozens
// of reports, so the models doubt that its parts belong together. The means of
// two parts are closer than those of any two labelled events, and their
// cosine then stands for the chance.
func (o *overlap) leastChance() float32 {
	const leastCosine, leastSpread, mostDays = 0.72, 0.3, 2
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
	return o.cosine(body, common) < leastWording && o.count[name] <= longestName
}
