package simplify

// There is no parser. Each subject owes a finite verb, and counting both along
// the sentence shows whether a comma falls inside a clause or after its end.

// clauseStart stands for what comes before a sentence's first segment.
func clauseStart() segment { return segment{owed: 1, intro: true} }

// split makes the segments, and follows the clauses through them.
func (p *parsed) split() {
	before := clauseStart()
	from := 0
	for i := 0; i <= len(p.tokens); i++ {
		if !p.isBreak(i) {
			continue
		}
		before = p.follow(before, segment{from: from, to: i, owed: before.owed, said: before.said})
		p.segments, from = append(p.segments, before), i+1
		if p.at(i).mark == semicolon {
			before = clauseStart()
		}
	}
}

// follow works out what a segment is from the one before it.
func (p *parsed) follow(before, g segment) segment {
	first := g.from
	for p.is(first, conjunction|opener) {
		first++
	}
	const adverbial = preposition | subordinator | relative | gerund | participle
	g.participial = p.isParticipial(g)
	switch {
	case before.unfinished:
		g.intro, g.unfinished = true, !p.has(first, g.to, finite)
		return g
	case (before.intro || first > g.from) && p.isIntro(before, first, g.to):
		g.intro = before.intro || !p.has(first, g.to, finite)
		g.unfinished = p.is(first, subordinator) && !p.has(first, g.to, finite) && p.knowsVerbs()
		return g
	case before.intro:
		g.owed = max(g.owed, 1)
	case p.is(g.from, adverbial) && !p.is(g.from, finite), g.participial, g.owed > 0 && !p.hasOwnVerb(g.from, g.to):
		g.inserted = true
		g.owed += p.owedAfter(0, g.from, g.to)
		return g
	case p.is(g.from-1, quoted) && !p.is(g.from, quoted):
		g.owed = 1 // The speaker.
	}
	g.said = g.said || p.has(g.from, g.to, finite)
	g.owed = p.owedAfter(g.owed, g.from, g.to)
	that := p.find(g.from, g.to, complementizer)
	g.intro = that < g.to && p.is(that+1, preposition|subordinator) // "said that in Elden,"
	return g
}

// isIntro reports whether tokens that stand where a subject could are an adverbial.
func (p *parsed) isIntro(before segment, from, to int) bool {
	const maxShortWords = 2
	switch {
	case p.is(p.skipAdverbs(from), subordinator|temporal|relative):
		return !p.hasSurplusVerb(p.skipAdverbs(from), to)
	case p.is(to-1, adverb|unit): // "More exactly," and "Two days later,"
		return !p.has(from, to, finite)
	case p.is(from, preposition|adverb|connective|day|month|gerund|participle|past):
		return !p.hasOwnVerb(from, to)
	}
	// "In Elden, Norvale," and "On May 4, 2024,"
	return p.is(before.to-1, capital|number) && to-from <= maxShortWords && p.is(to+1, determiner|capital|pronoun)
}

// hasOwnVerb reports whether tokens hold a finite verb that is surely not part of a noun phrase.
func (p *parsed) hasOwnVerb(from, to int) bool {
	for i := from; i < to && !p.is(i, relative|complementizer|subordinator); i++ {
		if p.is(i, pronoun) && p.is(from, indefinite) {
			break // "a post she held"
		}
		if !p.is(i, finite) {
			continue
		}
		if i == p.skipAdverbs(from) || !p.is(i, past) || p.is(i, saying|intransitive) || p.is(i-1, pronoun) || !p.is(p.skipAdverbs(i+1), preposition) && i+1 < to {
			return true
		}
	}
	return false
}

// owedAfter counts subjects and verbs through some tokens.
func (p *parsed) owedAfter(owed, from, to int) int {
	awaitsThat := false
	for i := from; i < to; i++ {
		switch {
		case p.is(i, finite):
			if !p.is(p.skipAdverbsBack(i-1), conjunction) {
				owed = max(0, owed-1)
			}
			if awaitsThat = p.is(i, saying) && i > from && !p.isBreak(p.skipAdverbs(i+1)); awaitsThat {
				owed++
			}
		case p.is(i, complementizer) && awaitsThat:
			awaitsThat = false
		case p.is(i, complementizer|subordinator|relative):
			owed++
		}
	}
	return owed
}

// hasSurplusVerb reports whether tokens hold more finite verbs than they open
// clauses, so that one belongs to a clause outside them.
func (p *parsed) hasSurplusVerb(from, to int) bool {
	open := 0
	for i := from; i < to; i++ {
		if p.is(i, finite) && !p.is(p.skipAdverbsBack(i-1), conjunction) && (!p.is(i, past) || p.hasOwnVerb(i-1, to)) {
			if open--; open < 0 {
				return true
			}
		}
		if p.is(i, relative|subordinator|temporal|saying|complementizer) || p.is(i, pronoun) && !p.is(from, subordinator|temporal) {
			open++
		}
	}
	return false
}

// isParticipial tells "based in Elden" from the "died in Elden" for which a subject waits.
func (p *parsed) isParticipial(g segment) bool {
	first := p.skipAdverbs(g.from)
	if !p.is(first, past|participle) || p.is(first, saying|intransitive) {
		return false
	}
	return !p.is(first, finite) || p.is(p.skipAdverbs(first+1), preposition) && (g.owed == 0 || p.resumesAfter(g.to))
}

// resumesAfter reports whether some comma from token i on has a verb after it that is no attribution.
func (p *parsed) resumesAfter(i int) bool {
	for ; i < len(p.tokens); i++ {
		if verb := p.skipAdverbs(i + 1); p.tokens[i].mark == comma && p.is(verb, finite) && !p.is(verb, speech) {
			return true
		}
	}
	return false
}
