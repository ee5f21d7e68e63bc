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
		reason := fmt.Sprintf("chosen: its worth here is %.2f", s.chance(before, f.line))
		if i == 0 {
			reason = fmt.Sprintf("chosen as the lead: its grade as one is %.2f", f.Lead)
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
	if chance := s.chance(best, l); chance == 0 || chance < s.least {
		return fmt.Sprintf("its worth beside the chosen lines is only %.2f", chance)
	}
	return fmt.Sprintf("its worth is %.2f, and the chosen lines make more of the room", l.Worth)
}
