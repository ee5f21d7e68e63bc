package brief

import (
	"cmp"
	"context"
	"slices"
)

const (
	// The best draft of each length is kept, on a shelf that spans wordsPerShelf
	// words, or more in a summary too long for mostShelves.
	wordsPerShelf, mostShelves = 4, 120
	// After mostRedone drafts were refused, the next only loses its refused lines.
	mostRedone = 5
)

// A search fills the room after a lead. It is the knapsack's dynamic program as
// McDonald (2007) uses it for summaries: lines are offered in the order of
// printing, and each draft may take one form of each. So a line is always
// valued after the very lines that will stand before it.
type search struct {
	*pool
	objective
}

// best returns the best summary, or nil if nothing fits. Claims are dear, so
// they are asked only about the draft that would win, which is redone if they refuse a line.
func (s *search) best(ctx context.Context) *draft {
	starts := s.leads()
	drafts := make([]*draft, len(starts))
	for i, start := range starts {
		drafts[i] = s.complete(ctx, start)
	}
	for redone := 0; len(drafts) > 0; redone++ {
		best := slices.MaxFunc(drafts, func(a, b *draft) int { return cmp.Compare(a.value, b.value) })
		at := slices.Index(drafts, best)
		if s.isOvertaken(best.forms[0]) {
			starts, drafts = slices.Delete(starts, at, at+1), slices.Delete(drafts, at, at+1)
			continue
		}
		sound := s.verify(ctx, starts[at], best.forms[1:])
		if len(sound.forms) == len(best.forms) || redone >= mostRedone || s.isLong() {
			return sound
		}
		drafts[at] = s.complete(ctx, starts[at])
	}
	return nil
}

// verify returns a draft with those of some further forms that the claims let stand.
func (s *search) verify(ctx context.Context, d *draft, forms []*form) *draft {
	for _, f := range forms {
		if ctx.Err() == nil && d.admits(f) && !s.isOvertaken(f) && (s.editor == 0 || d.repeated(f.line) == nil) {
			d = d.with(f, 0)
		}
	}
	return d
}

// complete returns the best draft that starts as one does, by what is known of the claims.
func (s *search) complete(ctx context.Context, start *draft) *draft {
	c := completion{search: s, best: start, span: max(1, start.room)}
	c.shelves = make([]*draft, 1+min(max(s.set.Request.Limit.Words(), usualLimit)/wordsPerShelf, mostShelves))
	*c.shelf(max(0, start.room)) = start
	var before []*draft // So that no draft is offered a line twice.
	for _, l := range s.after(start.forms[0].line) {
		if ctx.Err() != nil || !s.mayPay(l) {
			continue
		}
		before = append(before[:0], c.shelves...)
		for _, d := range before {
			if d != nil {
				c.offer(d, l)
			}
		}
	}
	return c.best
}

// after returns the other lines in the order of printing: those of the lead's
// report and day, which keep their referents, and then the rest.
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

// A completion holds the drafts that follow one lead.
type completion struct {
	*search
	best    *draft
	shelves []*draft
	// span is the room after the lead.
	span int
}

func (c *completion) shelf(room int) **draft { return &c.shelves[room*(len(c.shelves)-1)/c.span] }

// offer keeps each way to add a line to a draft that beats the draft on its shelf.
func (c *completion) offer(d *draft, l *line) {
	step, ok := c.consider(d, l)
	if !ok || d.isKnownRepeat(l) {
		return
	}
	for _, f := range c.formsOf(l) {
		room := d.room - d.cost(f)
		if room < 0 {
			continue
		}
		rival := c.shelf(room)
		beats := func(gain float32) bool { return gain > 0 && (*rival == nil || d.value+gain > (*rival).value) }
		// Most forms would lose even if they had no price, and many even if all their weight were new.
		asked := c.asked(d, f)
		if !beats(asked+f.weight) || !d.admits(f) || f.checked && c.isOvertaken(f) {
			continue
		}
		added := d.newWeight(f)
		if !beats(asked + added) {
			continue
		}
		if gain := c.gain(d, f, step, asked, added); beats(gain) {
			if *rival = d.with(f, gain); (*rival).value > c.best.value {
				c.best = *rival
			}
		}
	}
}

// isLong reports whether the summary is so long that no one line changes the rest much.
func (p *pool) isLong() bool { return p.set.Request.Limit.Words() > longSummary }
