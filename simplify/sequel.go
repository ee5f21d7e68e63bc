package simplify

// A sequel is what a segment is to the sentence, seen from a cut that would end before it.
type sequel int

const (
	nothing     sequel = iota // the sentence's end, or a semicolon
	barrier                   // a colon or a dash
	predicate                 // "…, was closed"
	attribution               // "…, police said"
	modifier                  // "…, which …" or "…, killing …"
	complement                // "…, to resign" or "…, in May"
	coordinate                // "…, and …"
	newClause                 // "…, the port was closed"
	item                      // "…, the port": part of a list, a date or an address
)

// sequelOf says what segment k is.
func (p *parsed) sequelOf(k int) sequel {
	switch {
	case k == 0:
		return newClause
	case k >= len(p.segments):
		return nothing
	}
	g := p.segments[k]
	first := p.skipAdverbs(g.from)
	switch before := p.tokens[g.from-1].mark; {
	case before == semicolon:
		return nothing
	case before != comma || g.from == g.to:
		return barrier
	case p.isAttribution(k):
		return attribution
	case p.opensRelative(g), p.is(first, gerund|subordinator), g.participial:
		return modifier
	case p.is(first, finite):
		return predicate
	case p.is(first, conjunction):
		return coordinate
	case p.is(first, preposition|complementizer|infinitive):
		return complement
	case p.hasOwnVerb(g.from, g.to):
		return newClause
	}
	return item
}

// holdsSecondObject reports whether the segments from k up to end could hold
// the "a map" of "gave Renn, who asked, a map".
func (p *parsed) holdsSecondObject(k, end int) bool {
	verb := p.find(0, p.segments[k].from, twoObjects)
	return p.is(verb, twoObjects) && end > p.segmentOf(verb)+2 && p.is(p.segments[end-1].from, determiner|number)
}

// resumption returns the segment after k that has the verb for which a subject before k waits.
func (p *parsed) resumption(k int) (int, bool) {
	for k++; p.sequelOf(k) > predicate; k++ {
		if s := p.sequelOf(k); p.strict && (s == coordinate || s == newClause) {
			return k, false
		}
	}
	return k, p.sequelOf(k) == predicate && !p.resumesAfter(p.segments[k].to)
}

// tailEnd returns the segment at which a cut from segment k to the end of the
// clause stops: an attribution or nothing. It fails if the clause may resume.
func (p *parsed) tailEnd(k int) (int, bool) {
	for end := k + 1; ; end++ {
		switch next := p.sequelOf(end); {
		case next == nothing, next == attribution:
			return end, next == nothing || p.closes(end)
		case !p.knowsVerbs(), next == barrier, next == predicate, next == newClause:
			return end, false
		case end == k+1 && next == complement, next == coordinate && p.sequelOf(end-1) != item: // "Renn, who won, and Brandt"
			return end, false
		}
	}
}
