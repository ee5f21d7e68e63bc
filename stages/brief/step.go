package brief

import (
	"slices"

	"msum.example/msum/internal/grader"
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// step says how a line stands to a draft that has a lead, in whatever form it is printed.
func (d *draft) step(l *line, fresh float32) grader.Step {
	report := d.report(l)
	s := grader.Step{
		Grade: d.gradeOf(l), Fresh: fresh, Reports: len(d.set.Documents),
		Continues: d.leadsUpTo(l), Stays: d.report(d.forms[len(d.forms)-1].line) == report, GoesBack: d.goesBack(l),
	}
	for _, f := range d.forms {
		s.Climbs = s.Climbs || f.Sentence > l.Sentence && d.report(f.line) == report
		s.Reopens = s.Reopens || l.opens && max(f.written-l.written, l.written-f.written) <= sameNews
	}
	return s
}

// gradeOf returns the grade that a line has after a draft.
func (d *draft) gradeOf(l *line) float32 {
	if d.leadsUpTo(l) {
		return l.Following
	}
	return l.Worth
}

// stepIn completes a line's step for one of its forms, which adds some weight.
func (d *draft) stepIn(f *form, s grader.Step, added float32) grader.Step {
	const links = standalone.Connective | standalone.Pointer | standalone.Residue | standalone.LoosePronoun
	s.Links, s.Leans = f.Signs&links != 0, f.Signs&(standalone.BareRole|standalone.DefiniteSubject) != 0
	s.Cut, s.Unmet = !f.fullest, d.unmet(f)
	if f.weight > 0 {
		s.Told = 1 - added/f.weight
	}
	return s
}

// A Printed is a line of a brief that was read: a sentence, and its length in words there.
type Printed struct{ Sentence, Words int }

// Steps returns those of a brief after its lead, for fitting a model to a
// reader's verdicts. It ends before a line that has no grade.
func Steps(set *stages.Set, grades *stages.Grades, brief []Printed) (steps []grader.Step) {
	d := newPool(set, grades).newDraft()
	for _, printed := range brief {
		at := slices.IndexFunc(d.lines, func(l *line) bool { return l.Sentence == printed.Sentence })
		if at < 0 {
			break
		}
		off := func(f *form) int { return max(d.cost(f)-printed.Words, printed.Words-d.cost(f)) }
		f := slices.MinFunc(d.formsOf(d.lines[at]), func(a, b *form) int { return off(a) - off(b) })
		if len(d.forms) > 0 {
			steps = append(steps, d.stepIn(f, d.step(f.line, max(leastFresh, d.freshness(f.line, true))), d.newWeight(f)))
		}
		d = d.with(f, 0)
	}
	return steps
}
