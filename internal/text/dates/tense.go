package dates

// cueReach is how many tokens away a verb can be and still govern an
// expression. It also keeps a long sentence's cost linear.
const cueReach = 20

// futureReach is shorter: news tells mostly of the past, and a far "will" is often another clause's.
const futureReach = 10

// tense returns past or future for the tokens from first up to end, or 0. The
// nearest cue on the side where the language puts its verb decides, and failing
// that the nearest on the other side.
func (p *parser) tense(first, end int) class {
	from, other, step := first-1, end, -1
	if p.verbFinal {
		from, other, step = end, first-1, 1
	}
	if cue := p.nearestCue(from, step); cue != 0 {
		return cue
	}
	return p.nearestCue(other, -step)
}

func (p *parser) nearestCue(i, step int) class {
	for n := 0; n < cueReach && 0 <= i && i < len(p.tokens); n, i = n+1, i+step {
		switch {
		case !p.has(i, past|future), i > 0 && p.capitalized(i):
		case p.has(i, future) && n >= futureReach:
			return 0
		case p.has(i, future):
			return future
		case !p.is(i, past) && (p.is(i-1, future) || p.is(i-2, future)):
			return future // The participle in "will be opened" only looks past.
		default:
			return past
		}
	}
	return 0
}

// way returns the direction that a shift gives, or else the tense.
func (p *parser) way(s shift, first, end int) class {
	switch {
	case s.by < 0:
		return past
	case s.by > 0:
		return future
	}
	return p.tense(first, end)
}

// How many days ahead a date without a year can start. A cue can belong to
// another verb, so it never moves a date that is near by a whole year.
const (
	aheadIfPast   = 91
	aheadIfNoCue  = 152
	aheadIfFuture = 274
)

// choose returns the one occurrence of a yearly period that the tokens from first up to end mean.
func (p *parser) choose(s shift, first, end int, in func(year int) period) period {
	year := p.today.Year()
	if s.by != 0 {
		// The nearest that is over, or the nearest yet to start.
		for year -= 2 * s.by; ; year += s.by {
			if found := in(year); s.by < 0 && found.to.Before(p.today) || s.by > 0 && found.from.After(p.today) {
				return found
			}
		}
	}
	ahead := aheadIfNoCue
	switch tense := p.tense(first, end); {
	case tense == future:
		ahead = aheadIfFuture
	case tense == past && in(year).from.Equal(in(year).to):
		ahead = aheadIfPast
	case tense == past:
		ahead = 0
	case s.said:
		ahead = 365 / 2
	}
	latest := addDays(p.today, ahead)
	for year++; in(year).from.After(latest); {
		year--
	}
	return in(year)
}
