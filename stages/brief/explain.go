package brief

import (
	"fmt"
	"slices"

	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// explain gives the reason for each sentence that reached the search.
func (s *search) explain(best *draft, given *stages.Filter) {
	for _, l := range s.lines {
		given.Explain(l.Sentence, s.whyNot(best, l))
	}
	before := s.newDraft()
	for i, f := range best.forms {
		reason := fmt.Sprintf("chosen as the lead: its grade as one is %.2f", f.Lead)
		if i > 0 {
			reason = fmt.Sprintf("chosen: its chance to pass here is %.2f", s.chance(before, f))
		}
		given.Explain(f.Sentence, reason)
		before = before.with(f, 0)
	}
}

func (s *search) whyNot(best *draft, l *line) string {
	forms := s.formsOf(l)
	switch f := forms[0]; {
	case f.Fault != standalone.NoFault:
		return string(f.Fault)
	case s.isOvertaken(f) && f.overtakenBy == lapsed:
		return "it announces a day that has passed"
	case s.isOvertaken(f):
		return fmt.Sprintf("a later report, %s, overtakes it", s.set.Documents[s.set.Sentences[f.overtakenBy].Document].Name)
	case !slices.ContainsFunc(forms, func(f *form) bool { return f.cost <= s.newDraft().room }):
		return "longer than the limit"
	}
	if told := best.repeated(l); told != nil {
		return fmt.Sprintf("it repeats sentence %d", told.Sentence)
	}
	if _, ok := s.consider(best, l); !ok {
		return fmt.Sprintf("it is likely filler or a repeat; its grade is %.2f", l.Worth)
	}
	return fmt.Sprintf("its chance to pass at the end is %.2f, and the chosen lines make more of the room", s.chance(best, forms[0]))
}

// chance is that of an editor's finding no fault with a form after a draft.
func (o *objective) chance(d *draft, f *form) float32 {
	step := d.stepIn(f, d.step(f.line, d.freshness(f.line, false)), d.newWeight(f))
	return o.reader.Passes(&step)
}
