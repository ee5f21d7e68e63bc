package dates

// calendarDate reads "March 4, 1998", "le 4 mars dernier", "last March" and "March last year".
func (p *parser) calendarDate(i int) (match, bool) {
	s, first := p.shiftAt(i, shiftBefore)
	d, end, ok := p.date(first)
	if !ok {
		return match{}, false
	}
	m := match{first: i, end: end, date: d}
	if d.year != 0 {
		m.period = d.in(d.year)
		return m, true
	}
	m.relative = true
	year, ok := p.namedPeriod(p.skip(p.skip(end, link), article))
	if ok && !s.said && year.to.YearDay()-year.from.YearDay() >= 364 {
		m.end, m.date.year = year.end, year.from.Year()
		m.period = d.in(m.date.year)
		return m, d.day == 0 || m.date.exists()
	}
	s, m.end = p.trailingShift(s, end)
	if d.day == 0 && !p.standsAlone(first, s) {
		return match{}, false
	}
	m.period = p.choose(s, i, m.end, d.in)
	d.year = m.from.Year()
	return m, d.day == 0 || d.exists()
}

// standsAlone reports whether token i is a month though it has no day or year.
func (p *parser) standsAlone(i int, s shift) bool {
	switch {
	case !p.is(i, month):
		return true
	case p.is(i-1, unitWord) && p.sense(i-1).unit == months: // "luna mai"
		return true
	case !p.is(i, monthName):
		return false
	case !p.is(i, doubtful):
		return true
	case !p.hasUsualCase(i), p.capitals && p.capitalized(i+1) && !p.is(i+1, anchors):
		return false
	}
	const cues = preposition | weakCue | edge | until | between
	joined := p.is(i+1, until|and) || p.mark(i+1, '-')
	return s.said || p.is(i-1, cues) || p.is(i+1, postposition) || joined && p.is(i+2, monthName) ||
		p.mark(i-1, '-') && p.is(i-2, edge|monthName) || p.is(i-1, and) && p.is(i-2, monthName)
}

// date reads a month with whatever day and year go with it.
func (p *parser) date(i int) (d date, end int, ok bool) {
	if p.continuesNumber(i) {
		return d, i, false
	}
	switch {
	case p.is(i, month):
		d, end, ok = p.monthFirst(i)
	case p.is(i+1, yearAfter|monthAfter):
		d, end, ok = p.marked(i)
	default:
		if d, end, ok = p.inDigits(i); !ok {
			d, end, ok = p.dayFirst(i)
		}
	}
	return d, end, ok && (d.day == 0 || d.exists())
}

func (p *parser) inDigits(i int) (date, int, bool) {
	n, ok := p.numericAt(i)
	// "1.2.10" is likelier a version, and "10-12-14" a score.
	if !ok || n.length[0] != 4 && n.length[2] != 4 && !p.mark(i+1, '/') || p.goesOn(i+numericTokens-1) {
		return date{}, i, false
	}
	d, err := n.date(p.order)
	return d, i + numericTokens, err == nil
}

// marked reads "1998年3月4日".
func (p *parser) marked(i int) (d date, end int, ok bool) {
	if year, ok := p.figure(i, 4, 4); ok && isYear(year) && p.is(i+1, yearAfter) {
		d.year, i = year, i+2
	}
	if d.month, ok = p.figure(i, 1, 2); !ok || d.month < 1 || d.month > 12 || !p.is(i+1, monthAfter) {
		return d, i, false
	}
	end = i + 2
	if day, ok := p.figure(end, 1, 2); ok && day > 0 && p.is(end+1, dayAfter) {
		d.day, end = day, end+2
		if last, ok := p.figure(end+1, 1, 2); ok && last > day && p.is(end, until) && p.is(end+2, dayAfter) {
			d.lastDay, end = last, end+3
		}
	}
	return d, end, true
}

func (p *parser) monthFirst(i int) (d date, end int, ok bool) {
	d.month, end = int(p.sense(i).month), i+1
	at := p.afterMonth(i)
	if day, after, ok := p.day(at); ok && p.followsAsDay(i, at, after) {
		d.day, d.lastDay, end = p.lastDay(i, day, after)
		at = end
	}
	d.year, end = p.yearAfter(at, end, d.day != 0)
	return d, end, d.day != 0 && d.year != 0 || !p.isOtherWord(i)
}

// isOtherWord reports whether token i is likelier an ordinary word than a
// month, so that only a full date can make it one: "march", or Czech "pro".
func (p *parser) isOtherWord(i int) bool {
	return p.is(i, doubtful) && p.is(i, monthShort) || p.is(i, doubtful|monthShort) && p.capitals && !p.capitalized(i)
}

// followsAsDay reports whether the number from token at up to after is the day of the month at token name.
func (p *parser) followsAsDay(name, at, after int) bool {
	switch {
	case p.order == DayFirst: // Only a year makes it plain, as in Hindi "मार्च 4, 1998".
		year, _ := p.yearAfter(after, after, true)
		return year != 0
	case !p.is(at, digits): // not "in March first-time buyers", nor "in March two ships"
		return p.is(after-1, ordinal) && !p.mark(after, '-') && (!p.is(after, word) || p.is(after, preposition|and|link))
	case p.is(after-1, ordinalEnding):
		return true
	}
	// In "in March 20 sailors left" the number counts something.
	return !p.is(after, measure|unitWord) && (!p.is(name-1, preposition) || !p.has(after, measure))
}

func (p *parser) dayFirst(i int) (d date, end int, ok bool) {
	day, at, ok := p.day(p.skip(i, dayBefore))
	if !ok {
		return d, i, false
	}
	d.day, d.lastDay, at = p.lastDay(i, day, p.skipDayDot(at))
	at = p.skipDayDot(at)
	name := p.skip(p.skipMark(at, '-'), link)
	// A day in words needs its link: "first of May", but not "the first May storm".
	if !p.is(name, month) || name == at && !p.is(i, digits) && (p.capitals || p.is(i, cardinal) && p.is(name, doubtful|monthShort)) {
		return d, i, false
	}
	d.month = int(p.sense(name).month)
	d.year, end = p.yearAfter(p.afterMonth(name), name+1, true)
	if d.year != 0 {
		return d, end, true
	}
	if _, _, ownDay := p.day(p.afterMonth(name)); ownDay && p.order != DayFirst {
		return d, i, false // "rose by 12 March 4"
	}
	return d, end, !p.isOtherWord(name)
}

// skipDayDot steps over the dot of "4. března". Where months take a capital, it may end a sentence.
func (p *parser) skipDayDot(i int) int {
	if p.order == DayFirst && p.touches(i) {
		return p.skipMark(i, '.')
	}
	return i
}

// afterMonth steps over a month, its abbreviation's dot, and its second name in "تموز/يوليو".
func (p *parser) afterMonth(i int) int {
	if p.mark(i+1, '/') && p.is(i+2, month) && p.sense(i+2).month == p.sense(i).month {
		return i + 3
	}
	if p.is(i, monthShort) {
		return p.skipMark(i+1, '.')
	}
	return i + 1
}

// day reads a day of the month: "4", "4th" or "fourth".
func (p *parser) day(i int) (day, end int, ok bool) {
	day, end, ok = p.count(i)
	if !ok || day < 1 || day > 31 || p.at(i).length > 2 || p.goesOn(i) {
		return 0, i, false
	}
	if p.is(i, digits) && p.touches(end) {
		end = p.skip(end, ordinalEnding)
	}
	return day, end, true
}

// lastDay reads the rest of "4-6" or "between 4 and 6", in a date that starts at token first.
func (p *parser) lastDay(first, day, i int) (from, to, end int) {
	if p.is(i, until|and) || p.mark(i, '-') {
		last, end, ok := p.day(p.skip(i+1, article))
		// In "March 4 to 6 April" and "rose on March 4 to 20 dollars" the number is not ours.
		foreign := p.is(first, month) && (p.is(end, month) || p.has(end, measure|unitWord))
		if ok && last > day && !foreign && (!p.is(i, and) || last == day+1 || p.opensBetween(first)) {
			return day, last, end
		}
	}
	return day, 0, i
}

// yearAfter reads the year of a date at token i. Without one, the date ends at end.
func (p *parser) yearAfter(i, end int, hasDay bool) (year, after int) {
	at := i
	if hasDay && p.mark(i, ',') || p.mark(i, '-') {
		at++
	}
	at = p.skip(p.skip(at, link), yearBefore)
	year, ok := p.figure(at, 4, 4)
	if year > lastYear {
		year -= p.era
	}
	if !ok || !isYear(year) || p.goesOn(at) || p.is(at+1, measure) && !p.mark(i, ',') {
		if p.mark(end, '/') && i > end { // the month's second name
			return 0, i
		}
		return 0, end
	}
	return year, p.skip(at+1, yearAfter)
}

// dayOfMonth reads a day without its month: "el día 9", "15日".
func (p *parser) dayOfMonth(i int) (match, bool) {
	s, first := p.shiftAt(i, shiftBefore)
	at := p.skip(first, dayBefore)
	day, ok := p.figure(at, 1, 2)
	end := p.skip(at+1, dayAfter)
	if !ok || end-first < 2 || p.goesOn(at) || p.continuesNumber(at) || p.is(end, measure|boundAfter) || p.is(i-1, boundBefore) {
		return match{}, false
	}
	d := date{year: p.today.Year(), month: int(p.today.Month()), day: day}
	way := p.way(s, i, end)
	if ahead := day - p.today.Day(); ahead > 0 && (way == past || way == 0 && ahead > 15) {
		d.month--
	} else if ahead < 0 && (way == future || way == 0 && ahead < -15) {
		d.month++
	}
	found := dayOf(d.year, d.month, day)
	return match{first: i, end: end, period: oneDay(found), relative: true}, found.Day() == day
}
