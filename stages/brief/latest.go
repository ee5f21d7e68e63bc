package brief

import (
	"slices"
)

// In a few short reports nearly every line fits, so no grade would keep out
// the old state of things, nor make room for the new. These say which lines tell either.

// findTurn returns the opening of a report of the last day that tells how
// something of an earlier day came out, as "called off" and "found" do, or nil.
func (p *pool) findTurn() *line {
	if p.days() == 0 {
		return nil
	}
	at := slices.IndexFunc(p.lines, func(l *line) bool {
		return l.opens && p.report(l).DayText() == p.lastDay && p.claim(l).TellsOutcome()
	})
	if at < 0 {
		return nil
	}
	return p.lines[at]
}

// isBehind reports whether a line is of an earlier day, and would be read as
// the present: it tells of a plan or a state, or comes undated after later news.
func (d *draft) isBehind(l *line) bool {
	if day := d.report(l).DayText(); day == "" || day == d.lastDay {
		return false
	}
	return d.claim(l).TellsPresent() || !l.dated && slices.ContainsFunc(d.forms, func(f *form) bool { return f.written > l.written })
}
