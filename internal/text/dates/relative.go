package dates

import "time"

// maxCount bounds "N years ago". Larger counts are history, not news, and seldom exact.
const maxCount = 500

// quantity reads "three days", "20 de zile", or a dual such as "يومين".
func (p *parser) quantity(i int) (n int, u unit, end int, ok bool) {
	if p.is(i, counted) {
		return int(p.sense(i).amount), p.sense(i).unit, p.skipOne(i + 1), true
	}
	n, end, ok = p.count(i)
	if !ok || p.is(i, ordinal) && !p.is(i, cardinal) || n < 1 || n > maxCount || p.continuesNumber(i) {
		return 0, noUnit, i, false
	}
	end = p.skip(end, link)
	return n, p.sense(end).unit, end + 1, p.is(end, unitWord|counted)
}

// skipOne steps over the "one" that can follow a singular, as in "שבוע אחד".
func (p *parser) skipOne(i int) int {
	if p.is(i, cardinal) && p.sense(i).number == 1 && p.prefixes != nil {
		return i + 1
	}
	return i
}

// distance reads "three days ago", "hace un mes" and "in two weeks".
func (p *parser) distance(i int) (match, bool) {
	n, u, end, ok := p.quantity(p.skip(i, agoBefore|henceBefore|within))
	if !ok || p.is(i-1, boundBefore) {
		return match{}, false
	}
	switch {
	case p.is(end, agoAfter):
		n, end = -n, end+1
	case p.is(end, henceAfter):
		end++
	case p.is(i, agoBefore):
		n = -n
	case p.is(i, henceBefore), p.is(i, within) && p.tense(i, end) == future:
	default:
		return match{}, false
	}
	return match{first: i, end: end, period: p.away(p.today, n, u), relative: true}, !p.is(end, boundAfter)
}

// stretch reads "the past three days" and "los tres últimos meses".
func (p *parser) stretch(i int) (match, bool) {
	way := i
	n, u, end, ok := p.quantity(i + 1)
	if !p.is(i, recent) {
		n, way, ok = p.count(i)
		u, end, ok = p.sense(way+1).unit, way+2, ok && n <= maxCount && p.is(way+1, unitWord)
	}
	if !ok || !p.is(way, recent) || p.is(end, boundAfter) || p.is(end, link) && p.is(end+1, monthName|digits) {
		return match{}, false
	}
	return match{first: i, end: end, period: stretch(p.today, n*int(p.sense(way).amount), u), relative: true}, true
}

// A shift is what "last", "this" or "next" says: -1, 0 or 1.
type shift struct {
	by   int
	said bool
}

// shiftAt reads token i as a shift of the class.
func (p *parser) shiftAt(i int, c class) (shift, int) {
	if p.is(i, c) {
		return shift{int(p.sense(i).amount), true}, i + 1
	}
	return shift{}, i
}

// trailingShift reads a shift at token i, which overrules a "this" before the noun.
func (p *parser) trailingShift(leading shift, i int) (shift, int) {
	if leading.by == 0 && p.is(i, shiftAfter) {
		return p.shiftAt(i, shiftAfter)
	}
	return leading, i
}

// namedPeriod reads "next week", "l'an dernier", "last summer" and "去年".
func (p *parser) namedPeriod(i int) (match, bool) {
	s, noun := p.shiftAt(i, shiftBefore)
	if !p.is(noun, unitWord|season|periodWord) || s.said && p.is(i-1, boundBefore) {
		return match{}, false
	}
	s, end := p.trailingShift(s, noun+1)
	sense := p.sense(noun)
	m := match{first: i, end: end, relative: true}
	switch {
	case p.is(noun, periodWord) && (!s.said || !p.is(noun, unitWord)):
		m.first, m.end, m.period = noun, noun+1, p.away(p.today, int(sense.amount), sense.unit)
	case !s.said, sense.unit == days:
		return match{}, false
	case p.is(noun, season):
		m.period = p.choose(s, i, end, func(year int) period { return monthsFrom(year, int(sense.month), 3) })
	case sense.unit == weekends && s.by == 0 && p.tense(i, end) == past && p.away(p.today, 0, weekends).from.After(p.today):
		m.period = p.away(p.today, -1, weekends)
	default:
		m.period = p.away(p.today, s.by, sense.unit)
	}
	return m, true
}

// narrow reads what a period is followed by in "去年三月" or "next week Tuesday".
func (p *parser) narrow(m match) match {
	switch length := m.to.Sub(m.from) / (24 * time.Hour); {
	case length == 6 && p.is(m.end, weekdayName):
		m.period, m.end = oneDay(onOrBefore(m.to, time.Weekday(p.sense(m.end).weekday))), m.end+1
	case length >= 364 && p.is(p.skip(m.end, link), season):
		name := p.skip(m.end, link)
		m.period, m.end = monthsFrom(m.from.Year(), int(p.sense(name).month), 3), name+1
	case length >= 364:
		if d, end, ok := p.date(p.skip(m.end, link)); ok && d.year == 0 {
			if d.year = m.from.Year(); d.day == 0 || d.exists() {
				m.period, m.end = d.in(d.year), end
			}
		}
	case length >= 27 && length <= 30 && p.is(m.end+1, dayAfter):
		day, ok := p.figure(m.end, 1, 2)
		if d := (date{year: m.from.Year(), month: int(m.from.Month()), day: day}); ok && d.exists() {
			m.period, m.end = d.in(d.year), m.end+2
		}
	}
	return m
}

// namedDay reads "yesterday", "last Monday" and "hoy, martes", with the date that may follow.
func (p *parser) namedDay(i int) (match, bool) {
	m, ok := p.dayWord(i)
	if !ok {
		m, ok = p.weekday(i)
	}
	if !ok && !p.is(i, weekday) {
		return match{}, false
	}
	at := max(m.end, i+1)
	if !ok {
		at = p.skipMark(at, '.')
	}
	at = p.skip(p.skipMark(at, ','), article|link)
	dated, found := p.calendarDate(at)
	switch {
	case !found || dated.date.day == 0:
		return m, ok
	case p.is(i, weekdayName):
		dated = p.alignWeekday(dated, i)
	case p.is(i, weekdayShort): // These are also words, such as "sat", so they must fit the date.
		if dated.from.Weekday() != time.Weekday(p.sense(i).weekday) || p.capitals && !p.capitalized(i) {
			return m, ok
		}
	case p.is(i, dayWord) && !dated.from.Equal(m.from):
		return m, ok
	}
	dated.first = i
	return dated, true
}

// alignWeekday moves a date without a year to the neighbouring year in which
// it falls on the weekday at token i.
func (p *parser) alignWeekday(m match, i int) match {
	want := time.Weekday(p.sense(i).weekday)
	if m.date.year != 0 || m.from.Weekday() == want {
		return m
	}
	for _, year := range [...]int{m.from.Year() - 1, m.from.Year() + 1} {
		if other := m.date.in(year); other.from.Weekday() == want && other.from.Sub(p.today).Abs() < 365*24*time.Hour {
			m.period = other
		}
	}
	return m
}

func (p *parser) dayWord(i int) (match, bool) {
	if !p.is(i, dayWord) {
		return match{}, false
	}
	n, end := int(p.sense(i).amount), i+1
	if p.is(i, eitherWay) && p.tense(i, end) != future {
		n = -n
	}
	day := addDays(p.today, n)
	if at := p.skipMark(end, ','); p.is(at, weekdayName) && time.Weekday(p.sense(at).weekday) == day.Weekday() {
		end = at + 1
	}
	return match{first: i, end: end, period: oneDay(day), relative: true}, true
}

func (p *parser) weekday(i int) (match, bool) {
	s, name := p.shiftAt(i, shiftBefore)
	if !p.is(name, weekdayName) || p.is(name, doubtful) && !p.hasUsualCase(name) {
		return match{}, false
	}
	if _, _, counts := p.count(p.back(name, link) - 1); counts && p.is(name, unitWord) {
		return match{}, false
	}
	w := time.Weekday(p.sense(name).weekday)
	if week, ok := p.namedPeriod(p.skip(p.skip(name+1, link), article)); ok && !s.said && week.to.Equal(addDays(week.from, 6)) {
		return match{first: i, end: week.end, period: oneDay(onOrBefore(week.to, w)), relative: true}, true
	}
	s, end := p.trailingShift(s, name+1)
	latest := p.today
	switch {
	case s.said && p.byWeek:
		latest = p.away(p.today, s.by, weeks).to
	case s.by < 0:
		latest = addDays(p.today, -1)
	case s.by > 0:
		latest = addDays(p.today, 7)
	default:
		tense := p.tense(i, end)
		// With no cue, a weekday that is just ahead is likelier than one nearly a week back.
		if tense == future || tense == 0 && (s.said || w == addDays(p.today, 1).Weekday()) {
			latest = addDays(p.today, 6)
		}
	}
	return match{first: i, end: end, period: oneDay(onOrBefore(latest, w)), relative: true}, true
}

// hasUsualCase tells the month "March" from "march", and "domingo" from the name "Domingo".
func (p *parser) hasUsualCase(i int) bool {
	if i == 0 {
		return !p.capitals || !p.is(1, word)
	}
	return p.capitalized(i) == p.capitals
}
