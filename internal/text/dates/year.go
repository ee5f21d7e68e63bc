package dates

// year reads a year without a month, and "1998-99". A number is a year
// only if a word beside it says so.
func (p *parser) year(i int) (match, bool) {
	year, ok := p.figure(i, 4, 4)
	if !ok || !isYear(year) || p.continuesNumber(i) || p.goesOn(i) {
		return match{}, false
	}
	m := match{first: p.back(i, yearBefore), end: p.skip(i+1, yearAfter), period: date{}.in(year), date: date{year: year}}
	next := i + 1
	if last, ok := p.figure(i+2, 2, 2); ok && p.mark(i+1, '-') && p.touches(i+2) && last > year%100 && !p.mark(i+3, '-') {
		m.end, m.to = i+3, dayOf(year-year%100+last, 12, 31)
		next = m.end
	} else if p.touches(next) && p.is(next, word) && m.end == next {
		return match{}, false // "2000km"
	}
	before := i - 1
	if p.mark(before, '-') && p.touches(before) { // "mid-1998", "ב-1998"
		before--
	}
	switch {
	case m.first < i || p.is(i+1, yearAfter):
		return m, !p.is(m.end, agoAfter) || year%100 != 0
	case p.is(before, preposition|edge|season), p.is(next, postposition):
		// "In 2019 workers left" names a year, and "in 2000 homes" does not.
		return m, !p.is(next, measure|unitWord) && (year%50 != 0 || !p.has(next, measure))
	case p.is(before, and) && before == p.floor && p.at(before-1).length == 4: // "in 1998 and 2001"
		return m, !p.has(next, measure|unitWord)
	case p.is(before, weakCue|between):
		if last, ok := p.figure(next+1, 1, maxDigits); ok && (p.is(next, until|and) || p.mark(next, '-')) {
			return m, isYear(last) && !p.has(next+2, measure|unitWord)
		}
		return m, !p.has(next, measure|unitWord) && year%100 != 0 || year == 2000 && !p.is(next, word)
	}
	return match{}, false
}

// decade reads "1990s" and "los años 80".
func (p *parser) decade(i int) (match, bool) {
	year, ok := p.figure(i, 2, 4)
	m := match{first: p.back(i, decadeBefore), end: p.skip(i+1, decadeEnding)}
	if m.first < i && 30 <= year && year < 100 { // "the 20s" can be of either century
		year += 1900
	}
	m.period = monthsFrom(year, 1, 120)
	return m, ok && m.end-m.first > 1 && year%10 == 0 && isYear(year) && !p.goesOn(i) && !p.is(m.end, measure)
}
