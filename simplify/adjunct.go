package simplify

// findAdjuncts finds phrases and clauses that add to a statement that is whole without them.
func (p *parsed) findAdjuncts() {
	p.cutFronted()
	for k, g := range p.segments {
		if p.followsComma(g) {
			p.cutAdjunct(k)
		}
		for i := g.from + 1; i < g.to; i++ {
			if p.is(i, trailer) {
				p.cutTrailer(k, i)
			}
		}
	}
}

// cutFronted cuts an opening "After weeks of talks," or "Fearing a flood,".
func (p *parsed) cutFronted() {
	g := p.segments[0]
	switch {
	case !p.is(0, fronted|gerund), p.sequelOf(1) != newClause:
	case p.has(g.to, len(p.tokens), modal|negation|hedge|scoped|present): // It may be a condition.
	case p.isSafe(Adjunct, 0, g.to):
		p.cuts = append(p.cuts, Cut{Range: Range{0, p.tokens[g.to].End}, Kind: Adjunct})
	}
}

// cutAdjunct cuts segment k if it is like ", hurting two", ", including …" or ", and a road flooded".
func (p *parsed) cutAdjunct(k int) {
	g, before := p.segments[k], p.segments[k-1]
	switch {
	case before.intro, p.has(before.from, g.from, negation):
	case p.is(before.to-1, function|saying) && !p.isAttribution(k-1):
	case p.is(g.from, conjunction):
		listed := k > 1 && p.segments[k-2].said // It may end a list, which needs it.
		if !listed && before.owed == 0 && p.is(g.from, trailer) && p.hasOwnVerb(g.from+1, g.to) && !p.has(0, g.from, hedge) {
			p.cutTail(Clause, k, g.from)
		}
	case !p.isAdjunct(k):
	case before.owed > 0: // It stands between a subject and its verb.
		if end, ok := p.resumption(k); ok && !p.is(g.from, temporal) && !p.hasOwnVerb(g.from+1, g.to) {
			p.cutSegments(Adjunct, k, end)
		}
	case !p.hasSurplusVerb(g.from, g.to):
		p.cutTail(Adjunct, k, g.from)
	}
}

func (p *parsed) isAdjunct(k int) bool {
	g, before := p.segments[k], p.segments[k-1]
	switch {
	case p.is(g.from, adjunct):
		// After an insertion the comma is not its own: "charged Renn, of Elden, with theft".
		borrowed := before.inserted || p.sequelOf(k-1) == item
		condition := p.has(0, g.from, modal) && !p.is(g.from, example) // "will reopen, after a vote"
		return !borrowed && !condition
	case g.participial:
		// In "The study, issued this week, looked at …" it may be the main verb.
		return p.is(g.from+1, preposition) && (k == 1 || p.is(g.from, participle))
	case p.is(g.from, gerund):
		adjective := !p.is(g.from+1, function|number|capital|adverb) && !p.is(g.from-2, capital|plural|number) // "older, existing homes"
		listed := p.sequelOf(k-1) == item || p.is(g.from+1, conjunction) || p.has(before.from, before.to, gerund) && p.has(g.from, len(p.tokens), conjunction)
		return !adjective && !listed && g.to-g.from > 1 && !p.hasOwnVerb(g.from+1, g.to)
	}
	return false
}

// cutTail cuts from token i to the end of the clause of segment k, if that is safe.
func (p *parsed) cutTail(kind Kind, k, i int) {
	switch end, ok := p.tailEnd(k); {
	case !ok:
	case i == p.segments[k].from:
		p.cutSegments(kind, k, end)
	case p.isSafe(kind, i, p.segments[end-1].to):
		p.cuts = append(p.cuts, Cut{Range: p.between(i-1, p.segments[end-1].to), Kind: kind})
	}
}
