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
	case p.opensRelative(g), p.is(first, gerund|subordinator), g.participial, first >= g.to:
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

// subjectWaits reports whether the last clause before segment k has only begun, with a noun phrase.
func (p *parsed) subjectWaits(k int) bool {
	for k--; k > 0; k-- {
		g := p.segments[k]
		if p.is(g.from, conjunction) && !p.has(g.from, g.to, finite) {
			return true
		}
		if !g.inserted && p.hasOwnVerb(g.from, g.to) {
			break
		}
	}
	return false
}

// holdsSecondObject reports whether the segments from k up to end could hold
// the "a map" of "gave Renn, who asked, a map".
func (p *parsed) holdsSecondObject(k, end int) bool {
	for j := k - 1; j >= 0; j-- {
		g := p.segments[j]
		if verb := p.find(g.from, g.to, twoObjects); verb < g.to && !p.has(verb, g.to, venue|infinitive) && !p.is(verb+1, preposition) {
			return end > j+2 && p.sequelOf(end-1) == item && p.is(p.segments[end-1].from, determiner|number) && p.sequelOf(end) != predicate
		}
	}
	return false
}

// resumption returns the segment after k that has the verb for which a subject before k waits.
func (p *parsed) resumption(k int) (int, bool) {
	for k++; p.sequelOf(k) > predicate; k++ {
		if s := p.sequelOf(k); p.strict && (s == coordinate || s == newClause || s == attribution) {
			return k, false
		}
	}
	return k, p.sequelOf(k) == predicate && (!p.strict || !p.resumesAfter(p.segments[k].to))
}

// addsName knows the ", and Brandt" of "Renn, who won, and Brandt", which no clause about Renn takes with it.
func (p *parsed) addsName(k int) bool {
	g := p.segments[k]
	return p.sequelOf(k-1) != item && p.is(g.from+1, capital|determiner) && !p.has(g.from, g.to, finite)
}

// wholeTail is tailEnd, but fails too if the next segment could complete the clause before segment k.
func (p *parsed) wholeTail(k int) (int, bool) {
	end, ok := p.tailEnd(k)
	return end, ok && p.sequelOf(k+1) != complement
}

// tailEnd returns the segment at which a cut from segment k to the end of the
// clause stops: an attribution or nothing. It fails if the clause resumes.
func (p *parsed) tailEnd(k int) (int, bool) {
	for k++; ; k++ {
		next := p.sequelOf(k)
		if next == nothing || next == attribution {
			return k, next == nothing || p.closes(k)
		}
		if !p.knowsVerbs() {
			return k, false
		}
		switch next {
		case barrier, predicate, newClause:
			return k, false
		case coordinate:
			if g := p.segments[k]; p.has(g.from, g.to, speech) || p.addsName(k) {
				return k, false
			}
		}
	}
}
