package brief

import (
	"math"
	"slices"

	"msum.example/msum/internal/grader"
)

const (
	// keywordWeight makes a keyword outweigh any sentence that lacks it.
	keywordWeight = 100
	// Below hopeless, a line from within a report is likely to mislead, and is left out however much room there is.
	hopeless = 0.2
	// The whole price is paid once wellBegun of the limit is used.
	wellBegun = 0.4
	// A lead keeps these shares of its grade for each thing in it that is unexplained, and if it is shortened.
	unmetLead, cutLead = 0.5, 0.85
)

// An objective says what a line adds to a summary: the weight of its new
// concepts, less a price for the risk that an editor finds fault with it there.
type objective struct {
	reader *grader.Reader
	// editor is the price of a line's risk, lead that of the lead's, and back that of a line which goes back in time.
	editor, lead, back float32
	// least is the grade below which a line is not considered.
	least float32
	// latest is what it is worth to be up to date, and turn the line that must not then be missed, or nil.
	latest float32
	turn   *line
}

// asked is what a form is worth beyond its concepts: for the query's words, and for the story's latest turn.
func (o *objective) asked(d *draft, f *form) float32 {
	weight := d.newKeywords(f) * keywordWeight
	if f.line == o.turn {
		weight += o.latest
	}
	return weight
}

// staleness is what it costs to print a line that would be taken for the present.
func (o *objective) staleness(d *draft, l *line) float32 {
	if o.latest > 0 && d.isBehind(l) {
		return o.latest
	}
	return 0
}

// mayPay reports whether a line could be worth its room after some draft.
func (s *search) mayPay(l *line) bool {
	return max(l.Worth, l.Following) >= s.least || len(s.set.Keywords) > 0
}

// consider returns the step from a draft to a line, unless the line is a likely repeat or filler.
func (o *objective) consider(d *draft, l *line) (step grader.Step, ok bool) {
	if o.editor == 0 {
		return step, true
	}
	if d.gradeOf(l) < o.least && len(d.set.Keywords) == 0 {
		return step, false
	}
	fresh := d.freshness(l, barelyFresh*l.Following >= o.least)
	return d.step(l, fresh), fresh > 0
}

// gain is what a form adds to a draft, given its line's step and the weights of its
// new concepts and of what is asked for. It is never more than their sum, and filler adds nothing.
func (o *objective) gain(d *draft, f *form, step grader.Step, asked, added float32) float32 {
	if o.editor == 0 {
		return asked + added
	}
	if step.Grade*step.Fresh < o.least && asked == 0 {
		return 0
	}
	// A brief that has hardly begun takes more risk, since a lead alone tells too little.
	used := 1 - float32(d.room)/float32(d.set.Request.Limit.Size+d.set.Request.Limit.Gap())
	price := o.editor * min(1, used/wellBegun)
	if step.GoesBack { // That misleads, however little else there is to print.
		price = o.back
	}
	step = d.stepIn(f, step, added)
	chance := o.reader.Passes(&step)
	if chance < hopeless && asked == 0 && !f.opens {
		return 0
	}
	return asked + added - price*risk(chance) - o.staleness(d, f.line)
}

// leadGain is what a form is worth as the first line.
func (o *objective) leadGain(empty *draft, f *form) float32 {
	doubt := float32(empty.unmet(f)) * risk(unmetLead)
	if !f.fullest {
		doubt += risk(cutLead)
	}
	return o.asked(empty, f) + f.weight - o.lead*risk(f.Lead) - o.editor*doubt - o.staleness(empty, f.line)
}

// risk is minus the logarithm of a chance, so that the risks of lines add up.
func risk(chance float32) float32 {
	return -float32(math.Log(float64(max(chance, slightest))))
}

// newKeywords counts those of the query that a form has and the draft lacks.
func (d *draft) newKeywords(f *form) (count float32) {
	for _, keyword := range d.set.Keywords {
		if !d.told.has(int(keyword)) && slices.ContainsFunc(f.concepts, func(c concept) bool { return c.number == keyword }) {
			count++
		}
	}
	return count
}
