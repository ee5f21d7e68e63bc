package simplify

// isAttribution reports whether segment k names who claims what came before.
func (p *parsed) isAttribution(k int) bool {
	g := p.segments[k]
	verb := p.find(g.from, g.to, speech)
	switch {
	case k == 0:
		return false
	case p.is(g.from, function&^(determiner|pronoun|auxiliary)|gerund):
		return p.is(g.from, source)
	case p.mayAttribute(k):
		return true
	case verb == g.to, !p.has(g.from, verb+1, finite), p.has(g.from, verb, relative|complementizer):
		return false
	case p.is(p.skipAdverbs(g.from), finite) && p.segments[k-1].owed > 0: // "said Renn", but a subject waits for it.
		return false
	}
	return !p.hasOwnVerb(verb+1, g.to) && !p.has(verb+1, g.to, complementizer)
}

// mayAttribute knows "…, court records attest" and "…, the board urged in May" by
// their shape, since no list has every verb of saying.
func (p *parsed) mayAttribute(k int) bool {
	g := p.segments[k]
	if p.segments[k-1].owed > 0 || p.is(p.skipAdverbs(g.from), verbal) {
		return false
	}
	if verb := p.find(g.from, g.to, finite); verb < g.to {
		next := p.skipAdverbs(verb + 1)
		return p.is(verb, past) && !p.is(verb, participle) && !p.has(g.from, verb, relative|complementizer|subordinator|temporal) &&
			(next >= g.to || p.is(next, preposition))
	}
	last := g.to - 1
	return !p.is(last, capital|number|role|witness|function|unit) && !p.is(last-1, function|possessive) &&
		(p.is(last-1, witness) || p.is(last-1, plural) && !p.is(last, plural|gerund))
}

// closes reports whether the attribution in segment k ends its clause, and does not interrupt it.
func (p *parsed) closes(k int) bool {
	for k++; p.sequelOf(k) == item; {
		k++
	}
	return p.sequelOf(k) == nothing || p.sequelOf(k) == modifier
}
