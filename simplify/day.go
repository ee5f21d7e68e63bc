package simplify

// cutDay cuts the "late on Monday night" around token i, where it only says when something happened.
func (p *parsed) cutDay(i, opening int) {
	from, to := i, i+1
	for from > opening && p.is(from-1, dayLead) {
		from--
	}
	for p.is(to, dayPart) {
		to++
	}
	switch {
	case p.has(from, to, possessive|quoted|doubtAfter), p.is(i, preposition|determiner), p.isDated(to):
	case from == opening:
		p.cutOpeningDay(from, to)
	case p.is(i, capital) && p.is(i, plain): // "Elden Today"
	case p.isBareDay(from, to):
		p.cutWords(Day, from, to)
	}
}

// isBareDay reports whether a day in mid-sentence is an adverbial on which nothing rests.
func (p *parsed) isBareDay(from, to int) bool {
	const binders = determiner | preposition | conjunction | subordinator | complementizer | possessive | number | dayBinder
	host := from - 1
	if p.is(host, here|setting) {
		host--
	}
	switch {
	case p.is(from-1, binders) && !p.is(from-1, setting): // "since Monday", "Good Friday"
	case p.is(from-1, copula) && !p.is(to, past|participle|gerund): // "the vote is Monday"
	case p.is(to, conjunction|preposition) && p.is(to+1, day): // "Monday to Friday"
	case p.isBreak(from - 1): // "Renn, 61, on Monday resigned"
		return p.followsComma(p.segments[p.segmentOf(from)]) && p.is(from, preposition) && p.is(p.skipAdverbs(to), finite)
	case p.is(host, speech), p.is(host-1, saying) && !p.is(host, function):
		return !p.is(to, finite) // "said Monday was calm"
	case p.isBreak(to) && p.isBreak(host-1) && p.is(host, past|participle) && host > 0 && p.segments[p.segmentOf(host)-1].owed == 0: // "a poll, completed Monday."
	case (p.isBreak(to) || p.is(to, finite)) && p.isBareParticiple(host): // "a list released Monday shows"
	default:
		return !p.modifiesNoun(from, to) && !p.dayMatters(from, to)
	}
	return false
}

func (p *parsed) isBareParticiple(i int) bool {
	return p.is(i, past|participle|gerund) && !p.is(i, intransitive) && !p.isBreak(i-1) && !p.is(p.skipAdverbsBack(i-1), auxiliary|infinitive)
}

// isDated reports whether what follows a day, from token i, says which day it is.
func (p *parsed) isDated(i int) bool {
	switch {
	case p.at(i).mark == comma: // ", June 9", ", 9 June", ", the 9th"
		return p.is(i+1, month|day) || p.is(i+1, number) && p.is(i+2, month) || p.is(i+1, determiner) && p.is(i+2, number)
	case p.is(i, number):
		return p.has(i+1, i+3, month) || p.isBreak(i+1) || !p.knowsVerbs()
	case p.is(i, preposition): // "of last week", "à 16 heures"
		return p.is(i+1, dayBinder) && p.is(i+2, unit) || p.is(i+1, number) && !p.knowsVerbs()
	case p.is(i, determiner):
		return p.is(i+1, number) && p.isBreak(i+2)
	}
	return p.is(i, month|dayBinder) && !p.is(i, function|verbal)
}

// modifiesNoun knows "a rare Sunday session" and "Sunday Herald".
func (p *parsed) modifiesNoun(from, to int) bool {
	if p.is(to, capital) && p.is(from, capital) {
		return true
	}
	if !p.knowsVerbs() || p.isBreak(to) || p.is(to, function|finite|adverb|gerund|past) {
		return false
	}
	return !p.is(from, preposition) || p.is(to, plural) || !p.is(from-1, finite)
}

// dayMatters reports whether the claim would grow, or lose its point, without a day.
func (p *parsed) dayMatters(from, to int) bool {
	g := p.segments[p.segmentOf(from)]
	switch {
	case p.has(0, from, negation): // "did not sail on Monday"
	case p.has(to, g.to, negation) && !p.has(g.from, from, finite): // "the ferry on Monday did not sail"
	case p.has(g.from, from, scoped|subordinator) && p.has(0, from, hedge|scoped): // "if it rains on Monday"
	case p.has(g.from, from, needsMore) && (p.isBreak(to) || p.is(to, conjunction)): // "the vote comes Monday."
	case p.is(from-1, needsMore) && !p.is(from-1, past) && !p.is(to, preposition):
	default: // "rose Monday and fell Tuesday"
		return p.hasEventDay(0, from) || p.hasEventDay(to, len(p.tokens))
	}
	return true
}

// hasEventDay reports whether some tokens hold a day other than that of a report.
func (p *parsed) hasEventDay(from, to int) bool {
	const reach = 3 // "said here on Monday"
	i := p.find(from, to, day)
	return i < to && !p.has(max(0, i-reach), i, speech)
}

func (p *parsed) cutOpeningDay(from, to int) {
	switch {
	case p.has(to, len(p.tokens), negation|day|scoped), p.tokens[0].Start > 0:
	case p.at(to).mark != comma:
		if p.knowsVerbs() && p.is(to, determiner|pronoun) {
			p.cutWords(Day, from, to)
		}
	case p.isBreak(to + 1), p.is(to+1, finite|relative):
	default:
		// Not "Monday, the day of the vote, was calm".
		if k := p.segmentOf(to + 1); p.sequelOf(k) != item || !p.has(to, p.segments[k].to, unit) {
			p.cutWords(Day, from, to+1)
		}
	}
}
