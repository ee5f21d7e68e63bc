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
		case c&here != 0:
			p.cutHere(i)
		case c&setting != 0:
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

// standsBare reports whether the opening word at token i is a connective even
// with no comma, as it is not in "Also arrested was", "Yet another" or "But for the rain".
func (p *parsed) standsBare(i int) bool {
	switch {
	case !p.is(i, opener), p.is(i+1, conjunction|relative|gerund|past|participle):
		return false
	case p.is(i, conjunction):
		return !p.is(i+1, preposition) || !p.is(i+2, article)
	}
	return p.is(i+1, article) || !p.is(i+1, determiner)
}

// cutConnective cuts ", however," and "also" in mid-sentence.
func (p *parsed) cutConnective(i int) {
	if at := p.find(1, i, contrast); at < i && !p.is(at, connective) {
		return // "not only … but also"
	}
	k := p.segmentOf(i)
	if g := p.segments[k]; g.to-g.from == 1 {
		p.cutEnclosedConnective(k)
		return
	}
	byVerb := p.is(p.skipAdverbs(i+1), finite) || p.is(i-1, auxiliary)
	if p.is(i, filler) && byVerb && !p.has(0, i, negation) {
		p.cutWords(Connective, i, i+1)
	}
}

func (p *parsed) cutEnclosedConnective(k int) {
	g, next := p.segments[k], p.sequelOf(k+1)
	if !p.followsComma(g) || next == barrier {
		return
	}
	within := next == predicate || p.is(g.from-2, function|finite) || p.is(g.to+1, complementizer|infinitive) // "because, however, it fell"
	p.cuts = append(p.cuts, Cut{Range: p.tokens[g.from].Range, Kind: Connective, setOff: true, closesEarlier: p.isEnclosed(k - 1), opensLater: !within})
}

// cutHere cuts a "here" that only stands for the dateline: not that of "from
// here", "flew here" or "the first held here".
func (p *parsed) cutHere(i int) {
	dated := p.has(i+1, i+3, day) && !p.is(i-1, function|adverb|needsMore)
	if (dated || p.is(i-1, hereHost) && !p.isBreak(i+1)) && p.knowsVerbs() && !p.has(0, i, negation|scoped) {
		p.cutWords(Here, i, i+1)
	}
}

// hostOf returns the token before i, passing over the day, place and setting of a report.
func (p *parsed) hostOf(i int) int {
	for i--; p.is(i, day|dayLead|dayPart|here|setting); {
		i--
	}
	return i
}

// cutSetting cuts "in a statement", unless more is said of the statement.
func (p *parsed) cutSetting(i int) {
	next := p.skipAdverbs(i + 1)
	if p.is(p.hostOf(i), saying) && (next == len(p.tokens) || p.is(next, pronoun|article|complementizer)) {
		p.cutWords(Setting, i, i+1)
	}
}

// cutThat cuts the "that" of "said that the port shut". In "said that in May"
// and "said that plan failed" it is needed, and in "that … and that …" too.
func (p *parsed) cutThat(i int) {
	subject := p.is(i+1, determiner|pronoun|capital|number|plural) && !p.is(i+1, day|quoted)
	repeated := p.has(p.find(i, len(p.tokens), conjunction), len(p.tokens), complementizer)
	if verb := p.hostOf(i); p.is(verb, saying) && p.is(verb, tensed|present) && subject && !repeated && p.knowsVerbs() {
		p.cutWords(That, i, i+1)
	}
}
