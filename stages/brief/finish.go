package brief

import (
	"cmp"
	"slices"

	"msum.example/msum/stages/internal/standalone"
)

// Room is filled with weaker lines only while this share of the limit is unused.
const sparse = 0.15

// finish puts the chosen lines in their order. The search knew only what the
// lead tells the reader, so it also spends the room that the real order leaves.
func (s *search) finish() {
	order := slices.Clone(s.chosen)
	slices.SortFunc(order[1:], func(a, b int32) int { return s.inEventOrder(&s.candidates[a], &s.candidates[b]) })
	if !s.isLong() {
		// A second pass adds what leans on a line from the first.
		for before := 0; len(order) > before; {
			before, order = len(order), s.spend(order)
		}
		order = s.openBest(order)
		room, _ := s.roomAfter(order)
		s.room = int32(room)
	}
	s.chosen = order
}

// spend adds each line that fits and reads well, those that gain most first.
func (s *search) spend(order []int32) []int32 {
	room, _ := s.roomAfter(order)
	var open []int32
	for i := range s.candidates {
		if c := &s.candidates[i]; c.cost <= room && !c.outdated {
			open = append(open, int32(i))
		}
	}
	slices.SortStableFunc(open, func(a, b int32) int { return cmp.Compare(s.gains[b], s.gains[a]) })
	for _, i := range open {
		weak := float32(room) > sparse*float32(s.set.Request.Limit.Size)
		if c := &s.candidates[i]; c.cost > room || !weak && !c.usable {
			continue
		}
		if longer := s.extend(order, i, weak); longer != nil {
			order = longer
			room, _ = s.roomAfter(order)
			s.add(i)
		}
	}
	return order
}

// openBest moves to the front the line that best states the main event, if the rest then still read well.
func (s *search) openBest(order []int32) []int32 {
	best := slices.MaxFunc(order, func(a, b int32) int { return cmp.Compare(s.leadScore(&s.candidates[a]), s.leadScore(&s.candidates[b])) })
	if c := &s.candidates[best]; best == order[0] || !c.usable || c.presumes() || s.keepsOwnLead() {
		return order
	}
	rest := slices.DeleteFunc(slices.Clone(order), func(i int32) bool { return i == best })
	slices.SortFunc(rest, func(a, b int32) int { return s.inEventOrder(&s.candidates[a], &s.candidates[b]) })
	moved := append([]int32{best}, rest...)
	if room, reads := s.roomAfter(moved); room < 0 || !reads {
		return order
	}
	return moved
}

// extend returns the summary with one more line, or nil if that would not fit or read well.
func (s *search) extend(order []int32, i int32, weak bool) []int32 {
	c := &s.candidates[i]
	s.compare.against(c)
	for _, other := range order {
		if overlap := s.compare.overlap(&s.candidates[other]); overlap == repeated || overlap == related && (!weak || !s.addsTo(c, &s.candidates[other])) {
			return nil
		}
	}
	at := len(order)
	for at > 1 && s.inEventOrder(c, &s.candidates[order[at-1]]) < 0 {
		at--
	}
	if before := slices.IndexFunc(order, func(other int32) bool { return s.leansOn(c, &s.candidates[other]) }); before >= 0 && (c.verdict.Fault != standalone.NoFault || c.presumes()) {
		at = before + 1
	}
	longer := slices.Insert(slices.Clone(order), at, i)
	if room, reads := s.roomAfter(longer); room < 0 || !reads {
		return nil
	}
	return longer
}

// addsTo reports whether a line tells more than a related one in other words.
func (s *search) addsTo(c, other *candidate) bool {
	const leastFresh = 3
	sentences, fresh := s.set.Sentences, c.gist.besides(&other.gist)
	return c.day != other.day || sentences[c.sentence].Document == sentences[other.sentence].Document ||
		fresh >= leastFresh && 2*fresh >= len(c.gist.terms)
}

// leansOn reports whether a line can follow another as it does in its source.
func (s *search) leansOn(c, before *candidate) bool {
	sentences := s.set.Sentences
	return before.sentence == c.sentence-1 && before.fullest && c.day >= before.day && sentences[before.sentence].Document == sentences[c.sentence].Document &&
		(c.verdict.Fault == standalone.NoFault || c.verdict.Fault == standalone.Pronoun || c.verdict.Fault == standalone.Refers)
}

// roomAfter returns the room that lines leave, and whether each can be understood in its place.
func (s *search) roomAfter(order []int32) (room int, reads bool) {
	limit := s.set.Request.Limit
	room, reads = limit.Size+limit.Gap(), true
	told := reader{pool: s.pool}
	for at, i := range order {
		c := &s.candidates[i]
		room -= told.cost(c)
		if at > 0 && !s.leansOn(c, &s.candidates[order[at-1]]) {
			// If the lead is a fragment, the whole set is written so.
			fragments := c.verdict.Fault == standalone.Fragment && s.candidates[order[0]].verdict.Fault == standalone.Fragment
			reads = reads && (c.verdict.Fault == standalone.NoFault || fragments) && (told.follows(c) || !s.choosy && s.opens(c.sentence))
		}
		told.read(c)
	}
	return room, reads
}
