package simplify

// findParentheticals finds relative clauses, appositives and ages between commas.
func (p *parsed) findParentheticals() {
	for k := 1; k < len(p.segments); k++ {
		g := p.segments[k]
		if !p.followsComma(g) {
			continue
		}
		switch {
		case p.opensRelative(g):
			p.cutRelative(k)
		case p.isAge(k):
			p.cutSegments(Age, k, k+1)
		case p.isNameInApposition(g):
			p.cutDescription(k)
		case p.opensAppositive(g):
			p.cutAppositive(k)
		}
	}
}

// opensRelative knows "which", "in which" and "most of whom".
func (p *parsed) opensRelative(g segment) bool {
	const maxLeadWords = 4
	at := p.find(g.from, min(g.to, g.from+maxLeadWords+1), relative)
	return p.is(at, relative) && (at == g.from || p.is(at-1, preposition) && !p.has(g.from, at+1, finite|conjunction|gerund|complementizer))
}

func (p *parsed) cutRelative(k int) {
	g, before := p.segments[k], p.segments[k-1]
	if p.is(before.to-1, function) || p.strict && p.is(before.to-1, shell) || p.isCleft(g.from) {
		return // "those, who …" restricts, for all its comma.
	}
	next := p.sequelOf(k + 1)
	if next == nothing || next == attribution && p.closes(k+1) {
		// A second verb means that the closing comma was forgotten.
		if whole := !before.intro && !p.hasSurplusVerb(g.from, g.to); before.said && whole || !p.strict && (before.said || whole) {
			p.cutSegments(Relative, k, k+1)
		}
		return
	}
	end, ok := p.relativeEnd(k)
	if ok && (!p.strict || p.has(g.from, p.segments[end-1].to, finite) || !p.knowsVerbs()) {
		p.cutSegments(Relative, k, end)
	}
}

// isCleft reports whether the relative word at token i completes an "it was Renn, the mayor, who".
func (p *parsed) isCleft(i int) bool {
	for i--; i >= 0 && !p.is(i, relative|complementizer); i-- {
		if p.is(i, copula) && (p.is(i, pronoun) || p.is(i-1, neuter)) && p.is(p.skipAdverbs(i+1), determiner|capital) {
			return true
		}
	}
	return false
}

// relativeEnd returns the segment that follows the relative clause that opens segment k.
func (p *parsed) relativeEnd(k int) (end int, ok bool) {
	before, next := p.segments[k-1], p.sequelOf(k+1)
	switch {
	case next == predicate:
		// "which hit Elden, flooded the port and moved on, weakened" goes on.
		return k + 1, !p.strict || !p.resumesAfter(p.segments[k+1].to) && before.owed > 0
	case !p.strict && p.knowsVerbs() && !p.has(p.segments[k].from, p.segments[k].to, verbal|finite):
		// "where in May, she spoke" has not reached its verb.
		for end = k + 1; p.sequelOf(end) > barrier; end++ {
			if g := p.segments[end]; p.has(g.from, g.to, finite) {
				return p.probableEnd(end), true
			}
		}
		return 0, false
	case next == item && p.is(before.from, conjunction) && !p.has(before.from, before.to, finite) && p.is(p.segments[k+1].from, plural):
		return 0, false // "and its debt, which …, constitutes": a second subject may meet an unlisted verb.
	case next == newClause, before.intro && !p.strict:
		return k + 1, !p.strict || before.intro
	case before.owed > 0:
		if end, ok = p.resumption(k); ok || p.strict {
			return end, ok
		}
	}
	if p.strict {
		return p.tailEnd(k)
	}
	return p.probableEnd(k), true
}

// probableEnd takes a relative clause on over the commas of its own lists and insertions.
func (p *parsed) probableEnd(k int) int {
	for end := k + 1; ; end++ {
		switch p.sequelOf(end) {
		case item, modifier:
		case complement:
			if p.segments[end].owed == 0 && p.sequelOf(end+1) == nothing {
				return end
			}
		case coordinate:
			if g := p.segments[end]; p.has(g.from, g.to, finite) && !p.has(g.from, g.from+3, relative) {
				return end
			}
		default:
			return end
		}
	}
}

// isAge knows "Renn, 61," and "Renn, aged 61,".
func (p *parsed) isAge(k int) bool {
	const maxDigits = 2
	g := p.segments[k]
	age := p.find(g.from, g.to, number)
	if age == g.to || len(p.spelling(age)) > maxDigits || p.between(g.from-1, g.to) != (Range{p.at(g.from).Start, p.at(g.to - 1).End}) {
		return false
	}
	for i := g.from; i < g.to; i++ {
		if i != age && !p.is(i, ageWord) {
			return false
		}
	}
	return p.is(g.from-2, capital) && !p.is(g.to+1, number)
}
