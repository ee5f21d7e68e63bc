package simplify

// hostOf returns the token before i, passing over the day, place and setting of a report.
func (p *parsed) hostOf(i int) int {
	for i--; p.is(i, day|dayLead|dayPart|here|setting); {
		i--
	}
	return i
}

// cutSetting cuts "in a statement" or "at a meeting of mayors" after a speech verb.
func (p *parsed) cutSetting(i int) {
	k := p.segmentOf(i)
	if !p.is(p.hostOf(i), saying) || p.has(0, i, negation) && !p.isAttribution(k) {
		return
	}
	// An unlisted one needs a sure end: "that" and a subject, or the end of a closing attribution.
	end := p.find(i+1, p.segments[k].to, complementizer|relative|subordinator|pronoun|auxiliary|tensed|saying)
	closes := end == len(p.tokens) && p.isAttribution(k)
	meetsClause := p.is(end, complementizer) && (p.is(end, pronoun) || p.is(end+1, determiner|pronoun|capital))
	if (closes || meetsClause) && !p.has(i, end, number|month|unit|finite) && p.isSafe(Setting, i, end) {
		p.cuts = append(p.cuts, Cut{Range: p.between(i-1, end), Kind: Setting})
		return
	}
	next := i + 1
	for p.is(next, day|dayLead|dayPart) {
		next++
	}
	alone := p.isBreak(next) && p.sequelOf(k+1) != modifier || p.is(next, pronoun|article) && !p.is(next-1, dayLead)
	if alone && p.is(i, setting) && !p.is(i, doubtAfter) {
		p.cutWords(Setting, i, i+1)
	}
}

// cutThat cuts the "that" of "said that the port shut".
func (p *parsed) cutThat(i int) {
	const adverbial = day | unit | adverb | preposition | subordinator | complementizer | verbal
	switch verb := p.hostOf(i); {
	case !p.knowsVerbs(), !p.is(verb, saying), !p.is(verb, tensed|present), p.is(verb, hereHost):
	case p.isBreak(i + 1), p.is(i+1, quoted):
	case p.is(i+1, adverbial) && !p.is(i+1, pronoun): // "said that in May …" would date the saying.
	case !p.is(i+1, determiner|pronoun|capital|number|plural) && p.is(i+2, finite): // "said that plan failed"
	case p.has(i+1, len(p.tokens), complementizer) && p.has(i+1, len(p.tokens), conjunction): // "that … and that …"
	default:
		p.cutWords(That, i, i+1)
	}
}
