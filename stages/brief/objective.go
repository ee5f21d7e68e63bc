package brief

import (
	"math"
	"slices"

	"msum.example/msum/stages"
)

const (
	// keywordWeight makes a keyword outweigh any sentence that lacks it.
	keywordWeight = 100
	// usualLimit is the length in words of the briefs that the grades are for.
	usualLimit = 100
	// To spare the search, a line needs a chance of leastOfPrice for each unit of the price, up to highPrice.
	leastOfPrice, highPrice = 0.06, 5
	// The whole price is paid once wellBegun of the limit is used.
	wellBegun = 0.65
	// A choice is free once the lines come to plenty times the limit beyond it, or the reports to over two handfuls.
	plenty, handful = 6, 3
	// A story that has run for halfRunning days is halfway from one day's news to a running one.
	halfRunning = 3
	// An update on a story of many weeks pays followUp of its price.
	followUp = 0.3
	// Where all lines would fit, scarce is what is left of the lead's price, and slightest of another line's.
	scarce, slightest = 0.05, 1e-4
	// A story is small up to fewReports, and big from manyReports.
	fewReports, manyReports = 5, 10
)

// An objective says what a line adds to a summary: the weight of its new
// concepts, less a price for the risk that an editor would strike it there.
type objective struct {
	// editor is the price of a line's risk, and lead that of the lead's.
	editor, lead float32
	// least is the chance below which a line is not considered, and leastBack that for one that goes back in time.
	least, leastBack float32
	// The shares of its chance that a line keeps. See [objectiveOptions].
	back, unmet, cut float32
}

func objectiveOptions() []stages.Option {
	share := func(name string, usual float64, doc string) stages.Option {
		return stages.Option{Name: name, Default: usual, Range: []float64{0, 1}, Doc: doc}
	}
	const keeps = "the share of its worth that a line keeps "
	return []stages.Option{
		{Name: "editor", Default: 24, Range: []float64{0, 1000}, Doc: "the price of a doubtful line; more gives shorter and surer briefs, and at 0 only coverage counts"},
		share("running", 0.24, "the share of that price that a story of many weeks pays"),
		{Name: "lead", Default: 1, Range: []float64{0, 100}, Doc: "how much doubt of the lead counts, beside doubt of another line"},
		share("back", 0.2, keeps+"if it is days older than the lead, and gives no date"),
		share("unmet", 0.5, keeps+`for each surname or "the deal" that no earlier line explains`),
		share("cut", 0.85, keeps+"if it is shortened"),
	}
}

func newObjective(options stages.Options, p *pool) objective {
	get := func(name string) float32 { return float32(options.Float(name)) }
	o := objective{back: get("back"), unmet: get("unmet"), cut: get("cut")}
	// Lesser facts have a place in a longer summary, and in that of a bigger or a running story.
	limit, days := float32(p.set.Request.Limit.Words()), float32(p.days())
	size := float32(min(max(len(p.set.Documents), fewReports), manyReports)) / fewReports
	running := days * days / (days*days + halfRunning*halfRunning)
	price := get("editor") * min(1, usualLimit/limit) / (size * size) * (1 - (1-get("running"))*running)
	if p.known != nil { // Its reader has the key facts, and asks for the lesser ones.
		price *= 1 - (1-followUp)*running
	}
	// The grades tell a line from its rivals, so they count for less where nearly all of a few reports would fit.
	choice := min(1, max(0, (float32(p.length())/limit-1)/plenty, min(1, usualLimit/limit)*float32(len(p.set.Documents)-handful)/(handful+1)))
	o.editor, o.lead = price*max(choice*choice*choice, slightest), price*max(choice, scarce)*get("lead")
	o.least, o.leastBack = leastOfPrice*min(o.editor, highPrice), leastOfPrice*min(price, highPrice)
	return o
}

// mayPay reports whether a line could be worth its room after some draft.
func (s *search) mayPay(l *line) bool {
	return max(l.Worth, l.Following) >= s.least || len(s.set.Keywords) > 0
}

// chance is that of a line's being kept by an editor, after a draft.
func (o *objective) chance(d *draft, l *line) float32 {
	if o.editor == 0 {
		return 1
	}
	fresh := d.freshness(l, barelyFresh*l.Following >= o.least)
	switch {
	case d.leadsUpTo(l):
		return l.Following * fresh
	case !d.goesBack(l):
		return l.Worth * fresh
	case l.Worth*fresh*o.back < o.leastBack:
		return 0
	}
	return l.Worth * fresh * o.back
}

// kept is the share of its line's chance that a form keeps after a draft.
func (o *objective) kept(d *draft, f *form) float32 {
	share := float32(1)
	for range d.unmet(f) {
		share *= o.unmet
	}
	if !f.fullest {
		share *= o.cut
	}
	return share
}

// gain is what a form adds to a draft, given its line's chance. Filler adds nothing.
func (o *objective) gain(d *draft, f *form, chance float32) float32 {
	asked := d.newKeywords(f)
	if chance *= o.kept(d, f); chance < o.least && asked == 0 {
		return 0
	}
	// A brief that has hardly begun takes more risk, since a lead alone tells too little.
	used := 1 - float32(d.room)/float32(d.set.Request.Limit.Size+d.set.Request.Limit.Gap())
	return asked*keywordWeight + d.newWeight(f) - o.editor*min(1, used/wellBegun)*risk(chance)
}

// leadGain is what a form is worth as the first line.
func (o *objective) leadGain(empty *draft, f *form) float32 {
	return empty.newKeywords(f)*keywordWeight + empty.newWeight(f) - o.lead*risk(f.Lead) - o.editor*risk(o.kept(empty, f))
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
