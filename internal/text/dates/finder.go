package dates

import (
	"sync"
	"time"
)

// A Finder finds the time expressions of one language. Goroutines can share it.
type Finder vocabulary

// For returns the finder of a language, and loads its words on first use. A
// language without time words of its own gets dates with a month's name or in digits.
func For(language string) *Finder { return (*Finder)(vocabularyOf(language)) }

// A parser reads the expressions of one sentence.
type parser struct {
	scan
	today time.Time
	floor int // tokens before this belong to an earlier expression
}

var parsers = sync.Pool{New: func() any { return new(parser) }}

// A match is an expression as tokens from first up to end.
type match struct {
	first, end int
	period
	relative bool
	date     date // set if it names a month or a year
}

const (
	// anchors are the classes of which every expression has one.
	anchors = digits | month | weekdayName | dayWord | periodWord | unitWord | counted | season
	// openers are the classes that an expression starts with, apart from what widen adds.
	openers = anchors | weekdayShort | shiftBefore | recent | agoBefore | henceBefore | within | cardinal | ordinal | dayBefore
)

// someDay stands in for a missing reference day, so that a relative
// expression is passed over whole.
func someDay() time.Time { return dayOf(2000, 7, 1) }

// Append appends the time expressions of a sentence, in order. It resolves
// them against the calendar day of reference; if that is zero, it leaves out
// the relative ones.
func (f *Finder) Append(dst []Expression, sentence string, reference time.Time) []Expression {
	p := parsers.Get().(*parser)
	defer p.release()
	if p.read((*vocabulary)(f), sentence)&anchors == 0 {
		return dst
	}
	p.today = someDay()
	if year, month, day := reference.Date(); !reference.IsZero() {
		p.today = dayOf(year, int(month), day)
	}
	for m, ok := p.next(); ok; m, ok = p.next() {
		if (!m.relative || !reference.IsZero()) && m.from.Year() >= 1 && m.to.Year() <= 9999 {
			dst = append(dst, Expression{p.tokens[m.first].start, p.tokens[m.end-1].end, m.from, m.to, m.relative})
		}
	}
	return dst
}

func (p *parser) release() {
	p.text, p.floor = "", 0
	parsers.Put(p)
}

// next returns the first expression after the last one.
func (p *parser) next() (match, bool) {
	for i := p.floor; i < len(p.tokens); i++ {
		if p.tokens[i].is&openers == 0 || !p.mayOpen(i) {
			continue
		}
		m, ok := p.point(i)
		if !ok {
			continue
		}
		if p.is(i-1, recurring) {
			i = m.end - 1
			continue
		}
		m = p.widen(p.extendRange(m))
		p.floor = m.end
		return m, true
	}
	return match{}, false
}

// mayOpen spares the rules most counts, and most of "a", "in" and "this".
func (p *parser) mayOpen(i int) bool {
	t := p.tokens[i].is
	switch {
	case t&anchors == digits:
		return p.at(i+1).is != word || p.tokens[i].length == 4 || p.is(i-1, decadeBefore)
	case t&(anchors|weekdayShort) != 0:
		return true
	}
	return p.is(i+1, openers|link|and|until) || p.mark(i+1, '-')
}

// point reads one expression that starts at token i. Where two rules could
// apply, the one that takes more words comes first.
func (p *parser) point(i int) (m match, ok bool) {
	if m, ok = p.distance(i); ok {
		return m, true
	}
	if m, ok = p.stretch(i); ok {
		return m, true
	}
	if m, ok = p.namedPeriod(i); ok {
		return p.narrow(m), true
	}
	if m, ok = p.namedDay(i); ok {
		return m, true
	}
	if m, ok = p.calendarDate(i); ok {
		return m, true
	}
	if m, ok = p.dayOfMonth(i); ok {
		return m, true
	}
	if m, ok = p.decade(i); ok {
		return m, true
	}
	return p.year(i)
}

// extendRange joins "March 4" to "to April 2, 1998".
func (p *parser) extendRange(m match) match {
	if !p.is(m.end, until) && !p.mark(m.end, '-') && (!p.is(m.end, and) || !p.opensBetween(m.first)) {
		return m
	}
	at := p.skip(m.end+1, article)
	last, ok := p.point(at)
	if year, isFigure := p.figure(at, 4, 4); !ok && isFigure && m.date.month == 0 && m.date.year != 0 && isYear(year) && (year%100 != 0 || year == 2000) && !p.has(at+1, measure) {
		last, ok = match{end: at + 1, period: date{}.in(year)}, true
	}
	if !ok {
		return m
	}
	joined := m
	switch {
	case m.date.year == 0 && m.date.month != 0 && last.date.month != 0:
		// The end has the year, or the cue for it, and the start comes before it.
		year := last.from.Year()
		if m.date.month > last.date.month {
			year--
		}
		if m.date.year = year; m.date.day == 0 || m.date.exists() {
			joined.period, joined.relative = m.date.in(year), last.relative
		}
	case p.is(at, weekdayName) && last.end == at+1 && m.from.Equal(m.to):
		last.period = oneDay(onOrBefore(addDays(m.to, 7), last.to.Weekday()))
	}
	if !joined.to.Before(last.to) || last.from.Before(joined.from) {
		return m
	}
	joined.end, joined.to, joined.relative = last.end, last.to, joined.relative || last.relative
	return joined
}

func (p *parser) opensBetween(i int) bool {
	return p.is(i-1, between) || p.is(i-1, article|link) && p.is(i-2, between)
}

// widen takes in the words around an expression that would be left dangling
// without it: "late", "night", and the article of "el lunes".
func (p *parser) widen(m match) match {
	isDay := m.from.Equal(m.to)
	if isDay {
		m.end = p.skip(m.end, dayPart)
	}
	if !p.is(m.first, dayWord) {
		m.first = p.back(m.first, article)
	}
	if before := p.back(m.first, link); isDay && p.back(before, dayPart) < before {
		m.first = p.back(before-1, article)
	}
	if p.mark(m.first-1, '-') && p.back(m.first-1, edge) < m.first-1 {
		m.first--
	}
	m.first = p.back(m.first, edge)
	return m
}

// back steps to the token before i if that is free and of the class.
func (p *parser) back(i int, c class) int {
	if i > p.floor && p.is(i-1, c) {
		return i - 1
	}
	return i
}
