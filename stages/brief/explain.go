package brief

import (
	"cmp"
	"fmt"
	"slices"

	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/standalone"
)

// explain gives the reason for each sentence that reached the search.
func (s *search) explain(given *stages.Filter) {
	for sentence := range s.set.Sentences {
		if s.set.IsEligible(sentence) {
			given.Explain(sentence, cmp.Or(string(s.faults[sentence]), "longer than the limit"))
		}
	}
	// A sentence is explained by its best form.
	best := map[int]int{}
	for i := range s.candidates {
		sentence := s.candidates[i].sentence
		if earlier, ok := best[sentence]; !ok || !s.candidates[earlier].usable && s.candidates[i].usable {
			best[sentence] = i
		}
	}
	for sentence, i := range best {
		given.Explain(sentence, s.whyNot(int32(i)))
	}
	for at, i := range s.chosen {
		reason := fmt.Sprintf("chosen: it adds a weight of %.2f", s.loss(i))
		if at == 0 {
			reason = "chosen as the lead: it states the main event"
		}
		given.Explain(s.candidates[i].sentence, reason)
	}
}

func (s *search) whyNot(i int32) string {
	c := &s.candidates[i]
	if c.outdated && len(c.differ) == 0 {
		return "a later report rewords it"
	}
	if c.outdated {
		latest := s.set.Sentences[c.differ[0].Sentence].Document
		figure := s.set.Text(stages.Span{Document: latest, Start: c.differ[0].Start, End: c.differ[0].End})
		return fmt.Sprintf("a later report, %s, gives the figure as %s", s.set.Documents[latest].Name, figure)
	}
	if c.verdict.Fault != standalone.NoFault {
		return string(c.verdict.Fault)
	}
	told := reader{pool: s.pool}
	for _, chosen := range s.chosen {
		if _, conflicts := slices.BinarySearch(s.conflictsOf(chosen), i); conflicts {
			return fmt.Sprintf("it repeats sentence %d", s.candidates[chosen].sentence)
		}
	}
	told.read(&s.candidates[s.chosen[0]])
	switch {
	case !c.usable:
		return "too short to say much, or off the topic"
	case !told.follows(c):
		return "it refers to something that the lead does not mention"
	}
	return fmt.Sprintf("it would add a weight of %.2f for a length of %d, and the chosen lines add more together", s.gains[i], c.cost)
}
