package simplify

import "slices"

// findAdjuncts finds phrases and clauses that add to a statement that is whole without them.
func (p *parsed) findAdjuncts() {
	p.cutFronted()
	for k, g := range p.segments {
		if p.followsComma(g) {
			p.cutAdjunct(k)
		}
		if !p.knowsVerbs() {
			continue
		}
		if k > 0 && p.tokens[g.from-1].mark == semicolon {
			p.cutAfterSemicolon(k)
		}
		for i := g.from + 1; i < g.to; i++ {
			if p.is(i, trailer) || p.is(i, relative|complementizer) && p.elaborates(i) {
				p.cutTrailer(k, i)
			}
		}
	}
}

// cutFronted cuts an opening "After weeks of talks," or "Fearing a flood,".
func (p *parsed) cutFronted() {
	g := p.segments[0]
	switch {
	case !g.intro, p.at(g.to).mark != comma, p.sequelOf(1) != newClause, p.segments[1].intro:
	case !p.is(0, fronted) && (!p.is(0, gerund) || p.is(0, preposition)):
	case p.has(g.to, len(p.tokens), modal|negation|hedge|scoped), p.has(g.to, p.segments[1].to, present): // It may be a condition.
	case p.isSafe(Adjunct, 0, g.to):
		p.cuts = append(p.cuts, Cut{Range: Range{0, p.tokens[g.to].End}, Kind: Adjunct})
	}
}

// cutAdjunct cuts segment k if it is like ", hurting two", ", including …" or ", and a road flooded".
func (p *parsed) cutAdjunct(k int) {
	g, before := p.segments[k], p.segments[k-1]
	kind := p.adjunctKind(k)
	switch {
	case kind == "":
	case p.has(before.from, g.from, negation), kind == Clause && p.has(0, g.from, hedge|negation): // It is within their scope.
	case p.is(before.to-1, function|saying) && !p.isAttribution(k-1):
	case before.owed > 0 || !before.said: // It stands between a subject and its verb.
		if end, ok := p.resumption(k); ok && kind == Adjunct && !p.is(g.from, temporal) && !p.hasOwnVerb(g.from+1, g.to) {
			p.cutSegments(kind, k, end)
		}
	case kind == Clause || !p.hasSurplusVerb(g.from, g.to):
		if end, ok := p.wholeTail(k); ok {
			p.cutSegments(kind, k, end)
		}
	}
}

// adjunctKind returns Adjunct, Clause, or nothing for a segment that is neither.
func (p *parsed) adjunctKind(k int) Kind {
	g, before := p.segments[k], p.segments[k-1]
	first := g.from
	if p.is(first, adverb) && p.is(first+1, gerund|past|participle|adjunct) && !p.is(first+1, temporal) {
		first++
	}
	var found bool
	switch {
	case before.intro, p.opensRelative(g), first+1 >= g.to, p.isDelayedObject(k):
	case p.is(first, conjunction):
		if p.is(first, trailer) && p.hasOwnVerb(first+1, g.to) && !p.endsList(k) {
			return Clause
		}
	case p.is(first, adjunct):
		// After an insertion the comma is not its own: "charged Renn, of Elden, with theft".
		borrowed := k > 1 && (before.inserted || p.sequelOf(k-1) == item) && !p.is(first, subordinator)
		found = !borrowed && !p.mayCondition(first, g.to)
	case g.participial && p.is(first+1, preposition):
		// In "The study, issued this week, looked at …" it may be the main verb.
		found = k == 1 || p.is(first, participle) || p.is(first+1, plain)
	case k == 1 && p.describesSubject():
		found = true
	case p.is(first, gerund):
		found = !p.isSecondAdjective(first, g.to) && !p.listsGerunds(k) && (p.is(first, speech) || !p.hasOwnVerb(first+1, g.to))
	}
	if found {
		return Adjunct
	}
	return ""
}

// isSecondAdjective knows the "existing" of "near older, existing homes".
func (p *parsed) isSecondAdjective(i, end int) bool {
	if p.is(i+1, function|number|capital|adverb) || p.is(i-2, capital|plural|number) {
		return false
	}
	return p.is(i-3, preposition|indefinite) || end-i == 2 && end < len(p.tokens)
}

// mayCondition knows "will reopen, after a vote" and "may reopen, with the mayor's consent".
func (p *parsed) mayCondition(from, to int) bool {
	return !p.is(from, example) && p.has(0, from, modal) && (p.is(from, temporal) || !p.has(from+1, to, gerund|finite))
}

// describesSubject knows "The port, full of ships, was shut".
func (p *parsed) describesSubject() bool {
	const minWords = 3
	g := p.segments[1]
	return !p.segments[0].said && p.sequelOf(2) == predicate && g.to-g.from >= minWords &&
		!p.is(g.from, function|capital|adverb|number) && !p.has(g.from, g.to, finite) &&
		!p.has(g.from, p.nounPhraseEnd(g.from, g.to), conjunction)
}

// endsList reports whether the "and" that opens segment k may be that of a list, which needs it.
func (p *parsed) endsList(k int) bool {
	before := p.segments[k-1]
	listsWords := before.to-before.from == 1 && !p.is(before.from, capital|number)
	listsClauses := k > 1 && p.sequelOf(k-1) == newClause && !p.segments[k-2].intro
	return listsWords || listsClauses || p.listsVerbs(k-1)
}

// listsVerbs reports whether segment k is the middle of "ran out, locked the door and left".
func (p *parsed) listsVerbs(k int) bool {
	from := p.segments[k].from
	return k > 0 && p.segments[k-1].owed == 0 && p.is(p.skipAdverbs(from), verbal) && !p.is(from, gerund)
}

// listsGerunds reports whether segment k may be part of "accused of lying, hiding files and stalling".
func (p *parsed) listsGerunds(k int) bool {
	g, before := p.segments[k], p.segments[k-1]
	if p.is(g.from+1, conjunction) || p.is(before.to-1, gerund) {
		return true
	}
	if k > 1 && p.sequelOf(k-1) == item && !p.opensAppositive(before) && !p.is(before.to-1, capital|number) {
		return true
	}
	for i := before.from; i < before.to; i++ {
		if p.is(i, gerund) && (i == before.from || p.is(i-1, preposition|auxiliary|gerund)) {
			return p.has(g.from, len(p.tokens), conjunction)
		}
	}
	return false
}

// cutAfterSemicolon cuts a second sentence that a semicolon joins on.
func (p *parsed) cutAfterSemicolon(k int) {
	g, before := p.segments[k], p.segments[k-1]
	switch {
	case !before.said, before.owed > 0, p.has(0, g.from, hedge):
	case !p.hasOwnVerb(g.from, g.to), p.is(g.from, conjunction|finite):
	case slices.ContainsFunc(p.tokens[:g.from-1], func(t token) bool { return t.mark == colon || t.mark == semicolon }): // A list.
	default:
		p.cutTail(Clause, k, g.from-1)
	}
}

// cutTail cuts from token i to the end of the clause of segment k, if that is safe.
func (p *parsed) cutTail(kind Kind, k, i int) {
	if end, ok := p.wholeTail(k); ok && p.isSafe(kind, i, p.segments[end-1].to) {
		p.cuts = append(p.cuts, Cut{Range: p.between(i-1, p.segments[end-1].to), Kind: kind})
	}
}
