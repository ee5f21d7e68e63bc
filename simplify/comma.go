package simplify

// cutSegments records the segments from k up to end as a cut, if it is safe.
func (p *parsed) cutSegments(kind Kind, k, end int) {
	from, to := p.segments[k].from, p.segments[end-1].to
	if !p.isSafe(kind, from, to) || p.holdsSecondObject(k, end) {
		return
	}
	cut := Cut{Range: p.between(from-1, to), Kind: kind, setOff: true, closesEarlier: p.isEnclosed(k - 1), opensLater: p.needsComma(k-1, end)}
	if closing := p.at(to); closing.class&quoted != 0 {
		// The mark sits inside a quotation that the cut holds whole.
		if cut.second = p.closingQuote(closing.End); cut.second.End == cut.second.Start {
			return
		}
	}
	p.cuts = append(p.cuts, cut)
}

// needsComma reports whether segment end needs a comma before it once it follows segment k.
func (p *parsed) needsComma(k, end int) bool {
	before := p.segments[k]
	switch next := p.sequelOf(end); {
	case next == predicate:
		return false
	case before.intro, next != complement && next != coordinate:
		return true
	case next == coordinate: // Only before a second subject and verb.
		g := p.segments[end]
		return p.hasOwnVerb(g.from+1, g.to) && !p.is(g.from+1, finite)
	}
	g := p.segments[end]
	inserted := before.owed > 0 && p.at(g.to).mark == comma // "Renn, 61, of Elden, said"
	return inserted || p.is(g.from, adjunct|adverb) || p.isAttribution(k)
}

// isEnclosed reports whether segment k was opened by a comma that wants a partner.
func (p *parsed) isEnclosed(k int) bool {
	g := p.segments[k]
	if !p.followsComma(g) {
		return false
	}
	named := p.is(g.from-2, role) && p.is(g.from, capital) // "her son, Ivo,"
	return named || g.inserted && !p.is(g.from, conjunction|temporal|subordinator) && g.owed <= p.segments[k-1].owed
}
