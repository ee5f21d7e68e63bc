package brief

import (
	"cmp"
	"context"
	"slices"
)

const (
	// shelves is how many drafts are kept for one lead: the best of each length.
	shelves = 25
	// rateShare is what is left of a line's worth beside others, which overlap it.
	rateShare = 0.6
	// After hopefulTries drafts were refused, the claims are asked about each line as it is offered.
	hopefulTries = 4
)

// A search fills the room after a lead. It is the knapsack's dynamic program as
// McDonald (2007) uses it for summaries: lines are offered in the order of
// printing, and each draft may take one form of each. So a line is always
// valued after the very lines that will stand before it.
type search struct {
	*pool
	objective
	// rate is about what a unit of room earns. It makes drafts of unequal length comparable.
	rate float32
}

// complete returns the best draft that starts as one does. It heeds only the
// verdicts of the claims that are known, unless it is to be thorough.
func (s *search) complete(ctx context.Context, start *draft, thorough bool) *draft {
	c := completion{search: s, best: start, span: max(1, start.room), thorough: thorough}
	*c.shelf(max(0, start.room)) = start
	for _, l := range s.after(start.forms[0].line) {
		if ctx.Err() != nil {
			break
		}
		for _, d := range c.shelves { // A copy, so no draft is offered the line twice.
			if d != nil && s.mayPay(l) {
				c.offer(d, l)
			}
		}
	}
	return c.best
}

// A completion holds the drafts that follow one lead.
type completion struct {
	*search
	best     *draft
	shelves  [shelves + 1]*draft
	span     int
	thorough bool
}

func (c *completion) shelf(room int) **draft { return &c.shelves[room*shelves/c.span] }

// offer keeps each way to add a line to a draft that beats the draft on its shelf.
func (c *completion) offer(d *draft, l *line) {
	chance := c.chance(d, l)
	if chance == 0 || chance < c.least && len(c.set.Keywords) == 0 {
		return
	}
	for _, f := range c.formsOf(l) {
		if !d.admits(f) {
			continue
		}
		gain, room := c.gain(d, f, chance), d.room-d.cost(f)
		value, rival := d.value+gain, c.shelf(room)
		wins := *rival == nil || value+c.rate*float32(room) > (*rival).value+c.rate*float32((*rival).room)
		if gain <= 0 || !wins && value <= c.best.value || c.isRefused(d, f, c.thorough) {
			continue
		}
		longer := d.with(f, gain)
		if wins {
			*rival = longer
		}
		if value > c.best.value {
			c.best = longer
		}
	}
}

// isRefused reports whether a form is overtaken or repeats a line of the
// draft, by what is known of the claims or else by asking them.
func (s *search) isRefused(d *draft, f *form, ask bool) bool {
	return (ask || f.checked) && s.isOvertaken(f) || s.editor > 0 && d.repeated(f.line, ask) != nil
}

// verify asks the claims about every line of a draft, and reports whether all may stand.
func (s *search) verify(d *draft) bool {
	sound, before := true, s.newDraft()
	for _, f := range d.forms {
		sound, before = !s.isRefused(before, f, true) && sound, before.with(f, 0)
	}
	return sound
}

// after returns the other lines in the order of printing: those of the lead's
// report, which keep their referents, and then the rest.
func (s *search) after(lead *line) []*line {
	var own, others []*line
	for _, l := range s.lines {
		switch {
		case l == lead:
		case s.report(l) == s.report(lead) && l.day == lead.day:
			own = append(own, l)
		default:
			others = append(others, l)
		}
	}
	return append(own, others...)
}

// best returns the best summary, or nil if nothing fits. Claims are dear, so
// they are asked only about the draft that would win, which is redone if they refuse it.
func (s *search) best(ctx context.Context) *draft {
	starts := s.leads()
	drafts := make([]*draft, len(starts))
	for i, start := range starts {
		drafts[i] = s.complete(ctx, start, false)
	}
	for redone := 0; len(drafts) > 0; redone++ {
		best := slices.MaxFunc(drafts, func(a, b *draft) int { return cmp.Compare(a.value, b.value) })
		if s.verify(best) {
			return best
		}
		at := slices.Index(drafts, best)
		if s.isOvertaken(best.forms[0]) {
			starts, drafts = slices.Delete(starts, at, at+1), slices.Delete(drafts, at, at+1)
		} else {
			drafts[at] = s.complete(ctx, starts[at], redone >= hopefulTries)
		}
	}
	return nil
}

// marginalRate is what a unit of room earns in the last line that would be
// taken if no line affected another.
func (s *search) marginalRate() float32 {
	type offer struct {
		rate float32
		cost int
	}
	var offers []offer
	empty := s.newDraft()
	for _, l := range s.lines {
		if l.Worth >= s.least {
			f := s.formsOf(l)[0]
			offers = append(offers, offer{s.gain(empty, f, l.Worth) / float32(max(1, f.cost)), f.cost})
		}
	}
	slices.SortFunc(offers, func(a, b offer) int { return cmp.Compare(b.rate, a.rate) })
	room := empty.room
	for _, o := range offers {
		if room -= o.cost; room < 0 {
			return o.rate * rateShare
		}
	}
	return 0
}
