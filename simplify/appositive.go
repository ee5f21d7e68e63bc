package simplify

// nounPhraseEnd returns where the head of a noun phrase ends and what modifies it begins.
func (p *parsed) nounPhraseEnd(from, to int) int {
	return p.find(from+1, to, preposition|relative|complementizer|subordinator|infinitive|finite|pronoun)
}

// opensAppositive reports whether a segment starts as a description of the noun before it could.
func (p *parsed) opensAppositive(g segment) bool {
	anchor, first := g.from-2, p.skipAdverbs(g.from)
	head := p.nounPhraseEnd(first, g.to)
	switch {
	case p.is(anchor, function|adverb|connective|finite|speech|day), p.is(head, auxiliary|saying), p.is(first, determiner) && p.isBreak(first+1):
		return false
	case p.is(first, gerund|pronoun|preposition|conjunction|subordinator|complementizer|auxiliary|infinitive|finite|connective):
		return false
	case p.is(first, determiner):
		return p.is(first, article|personal|neuter|collective) || !p.is(first+1, gerund|determiner)
	case p.is(first, number):
		return p.is(first+1, preposition) && p.is(first+2, determiner|number|possessive|capital) && !p.is(anchor, number|month)
	}
	return p.is(anchor, capital) && (p.has(first, head, possessive) || p.is(head-1, role) || p.is(first, role))
}

func (p *parsed) cutAppositive(k int) {
	g, before := p.segments[k], p.segments[k-1]
	switch {
	case p.hasOwnVerb(g.from, g.to) && (p.strict || p.sequelOf(k+1) != predicate), p.strict && p.hasSurplusVerb(g.from, g.to):
	case p.isAttribution(k), p.isInList(k), p.namesAnchor(g), p.isDelayedObject(k), p.is(before.to-1, shell):
	default:
		end := k + 1
		for p.continuesName(end) {
			end++
		}
		if p.closesAppositive(k, end) {
			p.cutSegments(Appositive, k, end)
		}
	}
}

// closesAppositive reports whether segment end can follow an appositive that opens at segment k.
func (p *parsed) closesAppositive(k, end int) bool {
	g, before := p.segments[k], p.segments[k-1]
	switch next := p.sequelOf(end); {
	case before.intro: // "In May, the port, which …, shut" has the subject here.
		return next == newClause && !p.is(before.to-1, month|unit|number) || next == predicate && before.unfinished
	case next == predicate:
		return !p.strict || before.owed > 0 || !p.hasOwnVerb(before.from, before.to)
	case !p.knowsVerbs(), before.owed == 0 && p.resumesAfter(g.to): // "…, the mayor, who …, said"
		return false
	case next == item && !p.opensAppositive(p.segments[end]):
		return false
	case !p.strict, next == attribution:
		return true
	case next == nothing:
		return before.said
	case next == coordinate, next == complement: // What follows could belong to a verb inside it.
		return !p.has(g.from, g.to, verbal|infinitive|relative)
	default: // Or to a noun inside it.
		return (next == modifier || next == item) && p.nounPhraseEnd(g.from, g.to) == g.to
	}
}

// isDelayedObject knows "passed, by two votes, a new law".
func (p *parsed) isDelayedObject(k int) bool {
	opening := p.segments[k-1].from
	return p.is(opening-2, function|verbal) && !p.is(opening-1, quoted) && p.is(opening, preposition|number|adverb|subordinator|gerund)
}

// namesAnchor knows "the city's paper, the Elden Post,", where the name is what a reader needs.
func (p *parsed) namesAnchor(g segment) bool {
	return p.is(g.from+1, capital) && p.is(g.to-1, capital) && !p.has(g.from, g.to, indefinite|verbal|role) && (!p.is(g.from-2, capital) || g.to-g.from == 2)
}

// continuesName reports whether segment k is the rest of an address: "Elden, Norvale".
func (p *parsed) continuesName(k int) bool {
	const maxWords = 2
	if p.sequelOf(k) != item {
		return false
	}
	g := p.segments[k]
	return g.to-g.from <= maxWords && p.is(g.from-2, capital) && p.is(g.from, capital)
}

// isInList reports whether segment k is one of several nouns joined by commas and "and".
func (p *parsed) isInList(k int) bool {
	g, before := p.segments[k], p.segments[k-1]
	// "Ada Renn, a doctor and writer," describes, but "Elden, the port and the hills" lists.
	describes := p.is(before.to-1, capital) && (p.has(g.from, p.nounPhraseEnd(g.from, g.to), role) || p.is(g.from, indefinite))
	if p.sequelOf(k+1) == predicate {
		return false
	}
	clause := p.find(g.from, g.to, relative|complementizer|gerund|past|participle)
	if and := p.find(g.from, clause, conjunction); and < clause && (!describes || p.is(and+1, determiner|capital)) {
		return true
	}
	for j := k + 1; ; j++ {
		switch s := p.sequelOf(j); {
		case s == coordinate:
			h := p.segments[j]
			return (!p.hasOwnVerb(h.from+1, h.to) || before.owed > 0) && (!describes || j > k+1 || p.strict && !p.is(h.from+1, capital))
		case s != item:
			return false
		case p.has(p.segments[j].from, p.segments[j].to, conjunction):
			return true
		}
	}
}

// isNameInApposition knows "the mayor of Elden, Ada Renn,".
func (p *parsed) isNameInApposition(g segment) bool {
	return g.to-g.from > 1 && p.is(g.to-1, capital) && !p.has(g.from, g.to, function|possessive|number|verbal|quoted) && !p.is(g.to-1, role)
}

// cutDescription cuts the subject that a name follows, so that the name stands for it.
func (p *parsed) cutDescription(k int) {
	g, before := p.segments[k], p.segments[k-1]
	from := before.from
	if p.is(from, opener) {
		from++
	}
	head := p.nounPhraseEnd(from, before.to)
	noun := head - 1 // It follows the article in French.
	if !p.knowsVerbs() {
		noun = from + 1
	}
	switch {
	case before.intro, !p.is(noun, role), p.sequelOf(k+1) != predicate:
	case p.has(from, before.to, finite|conjunction|relative|complementizer|gerund|past):
	case p.has(head, before.to, role), p.has(head+1, before.to, preposition), p.is(head, venue):
		// In "an aide to the mayor, Ada Renn," the name may be either's, and after "in Elden" a place's.
	case p.isSafe(Description, from, before.to):
		p.cuts = append(p.cuts, Cut{Range: Range{p.tokens[from].Start, p.tokens[g.from-1].End}, Kind: Description, second: p.tokens[g.to].Range})
	}
}
