package simplify

// findDeictics finds the words that point outside the sentence, at an earlier
// one or at the day and place of writing, and the padding of a report.
func (p *parsed) findDeictics() {
	opening := p.cutOpening()
	for i := opening; i < len(p.tokens); i++ {
		switch c := p.tokens[i].class; {
		case c&quoted != 0:
		case c&day != 0:
			p.cutDay(i, opening)
		case c&(connective|filler) != 0:
			p.cutConnective(i)
		case c&here != 0 && p.knowsVerbs():
			p.cutHere(i)
		case c&setting != 0, c&venue != 0 && p.is(i+1, indefinite):
			p.cutSetting(i)
		case c&complementizer != 0:
			p.cutThat(i)
		}
	}
}

func (p *parsed) cutWords(kind Kind, from, to int) {
	p.cuts = append(p.cuts, Cut{Range: Range{p.tokens[from].Start, p.tokens[to-1].End}, Kind: kind})
}

// cutOpening cuts "But" and "Meanwhile," from the start, and returns the first token that is left.
func (p *parsed) cutOpening() int {
	i := 0
	for p.is(i, opener|connective) && !p.is(i, quoted) && p.tokens[0].Start == 0 {
		next := i + 1
		if p.at(next).mark == comma {
			next++
		} else if !p.standsBare(i) {
			break
		}
		if p.isBreak(next) || p.is(next, finite) && p.knowsVerbs() { // "Still, said Renn, …"
			break
		}
		p.cutWords(Connective, i, next)
		i = next
	}
	return i
}

// standsBare reports whether the opening word at token i is a connective even with no comma.
func (p *parsed) standsBare(i int) bool {
	switch {
	case !p.is(i, opener):
	case p.is(i+1, conjunction|relative|gerund|past|participle): // "Also arrested was …"
	case p.is(i+1, determiner) && !p.is(i+1, article) && !p.is(i, conjunction): // "Yet another …"
	case p.is(i+1, preposition) && p.is(i, conjunction) && p.is(i, contrast) && p.is(i+2, article): // "But for the rain, …"
	default:
		return true
	}
	return false
}

// cutConnective cuts ", however," and "also" in mid-sentence.
func (p *parsed) cutConnective(i int) {
	if at := p.find(1, i, contrast); i == 0 || at < i && !p.is(at, connective) {
		return // "not only … but also"
	}
	k := p.segmentOf(i)
	if g := p.segments[k]; g.to-g.from == 1 {
		p.cutEnclosedConnective(k)
		return
	}
	byVerb := p.is(p.skipAdverbs(i+1), finite) || p.is(i-1, auxiliary)
	if p.is(i, filler) && byVerb && !p.isBreak(i+1) && !p.has(0, i, negation) {
		p.cutWords(Connective, i, i+1)
	}
}

func (p *parsed) cutEnclosedConnective(k int) {
	g, before, next := p.segments[k], p.segments[k-1], p.sequelOf(k+1)
	if !p.followsComma(g) || !p.is(g.from, connective) || next == barrier || p.at(g.to).class&quoted != 0 {
		return
	}
	cut := Cut{Range: p.tokens[g.from].Range, Kind: Connective, setOff: true, closesEarlier: p.isEnclosed(k - 1)}
	switch {
	case p.is(before.to-1, function|finite): // "because, however, it fell"
	case before.intro:
		cut.opensLater = true
	case next != predicate && !p.is(g.to+1, complementizer|infinitive):
		cut.opensLater = p.knowsVerbs() || before.said
	}
	p.cuts = append(p.cuts, cut)
}

// cutHere cuts a "here" that only stands for the dateline.
func (p *parsed) cutHere(i int) {
	dated := p.is(i+1, day) || p.is(i+1, dayLead) && p.is(i+2, day)
	switch {
	case p.isBreak(i - 1), p.is(i, doubtAfter):
	case p.is(i-1, function|adverb) && !p.is(i-1, setting): // "from here"
	case p.is(i-1, needsMore) && (!p.is(i-1, hereHost) || p.isBreak(i+1)): // "flew here", "was held here."
	case p.is(i+1, auxiliary|conjunction): // "said here is", "here and abroad"
	case p.is(i-1, saying):
		p.cutWords(Here, i, i+1)
	case p.has(0, i, negation|scoped): // "the first held here"
	case dated, p.is(i-1, hereHost):
		p.cutWords(Here, i, i+1)
	}
}
