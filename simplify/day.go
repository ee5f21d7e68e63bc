package simplify

// cutDay cuts the "late on Monday night" around token i, where it only says when something happened.
func (p *parsed) cutDay(i, opening int) {
	from, to := i, i+1
	for p.is(from-1, dayLead) {
		from--
	}
	for p.is(to, dayPart) {
		to++
	}
	switch {
	case p.is(to-1, doubtAfter), p.isDated(to):
	case from == opening:
		p.cutOpeningDay(from, to)
	case (from == opening+1 || p.isBreak(from-2) && !p.is(from-1, finite|speech)) && p.isBreak(to): // One word would be left before the comma.
	case p.is(i, capital) && p.is(i, plain): // "Elden Today"
	case p.isBareDay(from, to):
		p.cutWords(Day, from, to)
	}
}

// isBareDay reports whether a day in mid-sentence is an adverbial on which nothing rests.
func (p *parsed) isBareDay(from, to int) bool {
	const binders = determiner | preposition | conjunction | subordinator | complementizer | possessive | number | dayBinder | copula
	switch host := from - 1; {
	case p.isBreak(host), p.is(host, binders) && !p.is(host, setting): // "since Monday", "Good Friday", "the vote is Monday"
	case p.is(to, preposition) && p.is(to+1, relative): // "Monday evening in which"
	case p.isBreak(to) && p.is(host-1, copula) && p.is(host-2, infinitive): // "to be shown on Tuesday,"
	case p.is(host, speech), p.is(host-1, saying):
		return !p.is(to, finite) // "said Monday was calm"
	case (p.isBreak(to) || p.is(to, finite)) && p.is(host, past|participle|gerund) && !p.is(host-1, auxiliary|infinitive): // "a list released Monday shows"
	default:
		return !p.modifiesNoun(from, to) && !p.dayMatters(from, to)
	}
	return false
}

// isDated reports whether what follows a day, from token i, says which day it is.
func (p *parsed) isDated(i int) bool {
	if p.at(i).mark == comma || p.is(i, preposition|determiner) { // ", 9 June", "of last week", "à 16 heures"
		return p.has(i+1, i+5, month) || p.is(i+1, day|dayBinder) || p.is(i+1, number) && !p.knowsVerbs()
	}
	return p.is(i, number|month|dayBinder)
}

// modifiesNoun knows "a rare Sunday session" and "Sunday Herald".
func (p *parsed) modifiesNoun(from, to int) bool {
	return p.knowsVerbs() && !p.is(from, preposition) && !p.isBreak(to) && !p.is(to, function|finite|adverb|gerund|past)
}

// dayMatters reports whether the claim would grow, or lose its point, without a day.
func (p *parsed) dayMatters(from, to int) bool {
	g := p.segments[p.segmentOf(from)]
	switch {
	case p.has(0, g.to, negation): // "did not sail on Monday"
	case p.has(g.from, from, scoped|subordinator|hedge): // "if it rains on Monday"
	case p.has(g.from, from, needsMore) && p.isBreak(to), p.is(from-1, needsMore): // "the vote comes Monday."
	case p.has(g.from, from, modal|present) && !p.has(g.from, from, past|tensed&^auxiliary) && p.isBreak(to): // "will lead the team on Saturday."
	default: // "rose Monday and fell Tuesday"
		return p.has(0, from, day) || p.has(to, len(p.tokens), day)
	}
	return true
}

// cutOpeningDay cuts "On Monday," but not "Monday, the day of the vote, was calm".
func (p *parsed) cutOpeningDay(from, to int) {
	switch {
	case p.isBreak(to + 1), p.has(to, len(p.tokens), negation|day|scoped):
	case p.at(to).mark != comma:
		if p.knowsVerbs() && p.is(to, determiner|pronoun) {
			p.cutWords(Day, from, to)
		}
	case !p.is(to+1, finite|relative) && !p.has(to, to+4, unit):
		p.cutWords(Day, from, to+1)
	}
}
