package simplify

// nounPhraseEnd returns where the head of a noun phrase ends and what modifies it begins.
func (p *parsed) nounPhraseEnd(from, to int) int {
	return p.find(from+1, to, preposition|relative|complementizer|subordinator|infinitive|finite|pronoun)
}

// headOf returns the noun that a phrase is about. It is the last word in English, and follows the article in French.
func (p *parsed) headOf(from, to int) int {
	if p.knowsVerbs() {
		return to - 1
	}
	return p.find(from, min(to-1, from+1), role)
}

// opensAppositive reports whether a segment starts as a description of the noun before it could.
func (p *parsed) opensAppositive(g segment) bool {
	anchor := g.from - 2
	if g.to-g.from == 1 && p.is(g.from, determiner) || p.isBreak(anchor) || p.is(anchor, function|adverb|connective|finite|speech|day) {
		return false
	}
	first := g.from
	for p.is(first, adverb) && first < g.to-1 {
		first++
	}
	head := p.nounPhraseEnd(first, g.to)
	switch {
	case p.is(first, gerund) && !p.is(first, determiner), p.is(first, pronoun|preposition|conjunction|subordinator|complementizer|auxiliary|infinitive|finite|connective), p.is(head, auxiliary|saying) && head < g.to:
		return false
	case p.is(first, determiner):
		return p.is(first, article|personal|neuter|collective) || !p.is(first+1, gerund|determiner)
	case p.is(first, number):
		return p.is(first+1, preposition) && p.is(first+2, determiner|number|possessive|capital) && !p.is(anchor, number|month)
	}
	return p.is(anchor, capital) && (p.has(first, head, possessive) || p.is(head-1, role) || p.is(first, role) && !p.is(first, capital))
}

func (p *parsed) cutAppositive(k int) {
	g, before := p.segments[k], p.segments[k-1]
	if p.hasOwnVerb(g.from, g.to) && (p.strict || p.sequelOf(k+1) != predicate) || p.isAttribution(k) || p.isInList(k) || p.is(before.to-1, shell) {
		return
	}
	if p.strict && p.hasSurplusVerb(g.from, g.to) || p.namesAnchor(g) || p.isDelayedObject(k) {
		return
	}
	end := k + 1
	for p.continuesName(end) {
		end++
	}
	next := p.sequelOf(end)
	switch {
	case before.intro && (!before.unfinished || next != predicate):
		// "In May, the port, which …, shut" has the subject here.
		if next != newClause || p.is(before.to-1, month|unit|number) {
			return
		}
	case next == predicate:
		if p.strict && before.owed == 0 && !p.subjectWaits(end) && p.hasOwnVerb(before.from, before.to) {
			return
		}
	case !p.knowsVerbs(), next == barrier && p.strict, next == newClause && p.strict:
		return
	case next == nothing && !before.said && p.strict:
		return
	case before.owed == 0 && p.resumesAfter(g.to) && !p.subjectWaits(k):
		return // "…, the mayor, who …, said"
	case next == item && !p.opensAppositive(p.segments[end]) && !p.isAge(end):
		return
	case p.strict && p.mayLoseHead(k, end):
		p.cutWithModifiers(k)
		return
	}
	p.cutSegments(Appositive, k, end)
}

// isDelayedObject knows "passed, by two votes, a new law".
func (p *parsed) isDelayedObject(k int) bool {
	if k < 2 || p.is(p.segments[k-1].from-1, quoted) {
		return false
	}
	waiting := p.segments[k-2]
	return (p.is(waiting.to-1, function) || p.is(waiting.to-1, verbal) && !waiting.intro) && p.is(p.segments[k-1].from, preposition|number|adverb|subordinator|gerund)
}

// namesAnchor knows "the city's paper, the Elden Post,", where the name is what a reader needs.
func (p *parsed) namesAnchor(g segment) bool {
	return p.is(g.from, article) && !p.is(g.from, indefinite) && (!p.is(g.from-2, capital) || p.is(g.to-1, plural) && g.to-g.from == 2) &&
		p.is(g.from+1, capital) && p.is(g.to-1, capital) &&
		!p.has(g.from+1, g.to, verbal|relative|role)
}

// mayLoseHead reports whether what follows an appositive could belong to a
// noun inside it, and would then attach to the wrong one.
func (p *parsed) mayLoseHead(k, end int) bool {
	g := p.segments[k]
	next := p.sequelOf(end)
	return (next == modifier || next == item) && (p.nounPhraseEnd(g.from, g.to) < g.to || !p.is(g.from-2, capital)) ||
		(next == coordinate || next == complement && !p.is(p.segments[end].from, infinitive)) && p.has(p.nounPhraseEnd(g.from, g.to)-1, g.to, verbal|infinitive|relative)
}

// cutWithModifiers cuts an appositive with all that hangs on it.
func (p *parsed) cutWithModifiers(k int) {
	end, ok := p.resumption(k)
	if p.segments[k-1].owed == 0 {
		end, ok = p.wholeTail(k)
	}
	if ok {
		p.cutSegments(Appositive, k, end)
	}
}

// continuesName reports whether segment k is the rest of an address or a date: "Elden, Norvale".
func (p *parsed) continuesName(k int) bool {
	const maxWords = 2
	if p.sequelOf(k) != item {
		return false
	}
	g := p.segments[k]
	return g.to-g.from <= maxWords && (p.is(g.from-2, capital) && p.is(g.from, capital) && p.is(g.to-1, capital) || p.is(g.from-3, month) && p.is(g.from, number))
}

// isInList reports whether segment k is one of several nouns joined by commas and "and".
func (p *parsed) isInList(k int) bool {
	g, before := p.segments[k], p.segments[k-1]
	// "Ada Renn, a doctor and writer," describes, but "Elden, the port and the hills" lists.
	describes := p.is(before.to-1, capital) && (p.has(g.from, p.nounPhraseEnd(g.from, g.to), role) || p.is(g.from, indefinite))
	if p.sequelOf(k+1) == predicate && describes {
		return false
	}
	clause := p.find(g.from, g.to, relative|complementizer|gerund|past|participle)
	if and := p.find(g.from, clause, conjunction); and < clause && p.sequelOf(k+1) != predicate && (!describes || p.is(and+1, determiner|capital)) {
		return true
	}
	for j := k + 1; ; j++ {
		switch s := p.sequelOf(j); {
		case s == coordinate:
			h := p.segments[j]
			return (!p.hasOwnVerb(h.from+1, h.to) || before.owed > 0) && !p.is(h.from+1, preposition|verbal) && (!describes || j > k+1 || p.strict && !p.is(h.from+1, capital))
		case s != item:
			return false
		case p.has(p.segments[j].from, p.segments[j].to, conjunction):
			return true
		}
	}
}

// isNameInApposition knows "the mayor of Elden, Ada Renn,".
func (p *parsed) isNameInApposition(k int) bool {
	const minWords, maxWords = 2, 5
	g := p.segments[k]
	if n := g.to - g.from; n < minWords || n > maxWords || !p.is(g.from, capital) || p.has(g.from, g.to, function|possessive|number|verbal|quoted) {
		return false
	}
	return !p.is(g.to-1, role) && p.is(g.to-1, capital)
}

// cutDescription cuts the subject that a name follows, so that the name stands for it.
func (p *parsed) cutDescription(k int) {
	g, before := p.segments[k], p.segments[k-1]
	from := before.from
	for i := from; i < before.to; i++ {
		if p.is(i, saying) && p.is(i, finite) || i == from && p.is(i, opener) {
			from = p.skipAdverbs(i + 1)
			if p.is(from, complementizer) {
				from++
			}
		}
	}
	head := p.nounPhraseEnd(from, before.to)
	switch {
	case from >= before.to, before.intro, from == before.from && before.inserted, p.sequelOf(k+1) != predicate:
	case !p.is(p.headOf(from, head), role) || p.is(p.headOf(from, head), plural) || !p.is(from, determiner|capital|possessive):
	case p.has(from, before.to, finite|conjunction|relative|complementizer|quoted|gerund|past) || p.is(g.to, quoted):
	case p.has(head, before.to, role), p.has(head+1, before.to, preposition):
		// In "an aide to the mayor, Ada Renn," the name may be either's.
	case head < before.to && p.is(before.to-1, capital) && p.is(head, venue):
		// In "the envoy in Elden, New Norvale," it may be a place's.
	case p.isSafe(Description, from, before.to):
		p.cuts = append(p.cuts, Cut{Range: Range{p.tokens[from].Start, p.tokens[g.from-1].End}, Kind: Description, second: p.tokens[g.to].Range})
	}
}
