package simplify

// The least that a cut in mid-clause leaves before it, and after the last verb.
// Lower values give shorter forms, and more that stop before their point.
const (
	minHeadWords       = 5
	minComplementWords = 2
)

// cutTrailer cuts from an "after", a "because" or an "and" with no comma to the
// end of the clause. That is sound only for a plain statement about the past.
func (p *parsed) cutTrailer(k, i int) {
	g := p.segments[k]
	verb := i - 1
	for verb >= g.from && !p.is(verb, finite) {
		verb--
	}
	switch {
	case i < minHeadWords, g.intro, p.opensRelative(g) && i == verb+2, !p.isPast(verb), p.has(0, i, negation|hedge|scoped|modal):
	case !p.canStop(verb, i), p.owedBefore(k, i):
	case p.is(i, conjunction):
		listed := k > 0 && p.is(g.from, verbal) && p.segments[k-1].owed == 0 // "ran out, locked the door and left"
		if p.joinsVerbs(i) && !listed {
			p.cutTail(Clause, k, i)
		}
	case p.has(verb+1, i, infinitive|needsMore): // "agreed to leave after the vote"
	case p.hasSurplusVerb(i, g.to):
	case p.is(i, temporal|subordinator|relative|complementizer) || !p.has(i, g.to, finite):
		p.cutTail(Adjunct, k, i)
	}
}

// isPast knows "shut" and "has shut".
func (p *parsed) isPast(verb int) bool {
	return p.is(verb, past|tensed) || !p.is(verb, copula) && p.is(p.skipAdverbs(verb+1), past|participle)
}

// canStop reports whether the clause of a verb is whole before token i, as it
// is not in "came after the vote" or "two days after".
func (p *parsed) canStop(verb, i int) bool {
	return i-verb > minComplementWords && !p.is(verb, needsMore) && !p.has(verb, i, saying) && !p.is(i-1, function|unit|adverb|number|quoted|speech)
}

// joinsVerbs tells "shut the port and sent the ships away" from "shot and hurt a man" and "ships and armed men".
func (p *parsed) joinsVerbs(and int) bool {
	second := p.skipAdverbs(and + 1)
	return p.is(second, finite) && !p.is(and-1, verbal) &&
		(!p.is(second, past) || p.is(second+1, determiner|number|preposition|capital|complementizer))
}

// owedBefore reports whether a subject waits for its verb at token i of segment k.
func (p *parsed) owedBefore(k, i int) bool {
	owed := 1
	if k > 0 && !p.segments[k-1].intro {
		owed = p.segments[k-1].owed
	}
	return p.owedAfter(owed, p.segments[k].from, i) > 0
}
