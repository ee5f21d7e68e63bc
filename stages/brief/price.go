package brief

import (
	"math"
	"slices"

	"msum.example/msum/internal/grader"
	"msum.example/msum/stages"
)

const (
	// usualLimit is the length in words of the briefs that the grades are for.
	usualLimit = 100
	// To spare the search, a line needs a grade of leastOfPrice for each unit of the price, up to highPrice.
	leastOfPrice, highPrice = 0.05, 6
	// A story is small up to fewReports, and big from manyReports.
	fewReports, manyReports = 5, 10
	// A choice is free once the lines come to plenty times the limit beyond it, or as the reports grow from a handful to fewReports.
	plenty, handful = 6, 3
	// A choice in the tops of articles is at least this free, since they are not short for having said all.
	inExcerpts = 0.68
	// Where all lines would fit, scarce is what is left of the lead's price, and slightest of another line's.
	scarce, slightest = 0.05, 1e-4
	// There, it is worth latestWeight to tell the latest turn of a story, and not to tell an older state.
	latestWeight = 12
	// An update on a story of many weeks pays followUp of its price. One of halfRunning days is halfway there.
	followUp, halfRunning = 0.1, 3
)

func objectiveOptions() []stages.Option {
	return []stages.Option{
		{Name: "editor", Default: 26, Range: []float64{0, 1000}, Doc: "the price of a doubtful line; more gives shorter and surer briefs, and at 0 only coverage counts"},
		{Name: "big", Default: 0.16, Range: []float64{0, 1}, Doc: "the share of that price that a story of ten reports or more pays"},
		{Name: "lead", Default: 1, Range: []float64{0, 100}, Doc: "how much doubt of the lead counts, beside doubt of another line"},
	}
}

// newObjective sets the prices for a pool.
func newObjective(options stages.Options, p *pool) objective {
	get := func(name string) float32 { return float32(options.Float(name)) }
	// Lesser facts have a place in a longer summary, and in that of a bigger story.
	limit := float32(p.set.Request.Limit.Words())
	brevity := min(1, usualLimit/limit)
	size := float64(min(max(len(p.set.Documents), fewReports), manyReports)) / fewReports
	price := get("editor") * float32(math.Pow(options.Float("big"), math.Log(size)/math.Log(manyReports/fewReports)))
	if days := float32(p.days()); p.known != nil { // Its reader has the key facts, and asks for the lesser ones.
		price *= 1 - (1-followUp)*days*days/(days*days+halfRunning*halfRunning)
	}
	// The grades tell a line from its rivals, so they count for less where nearly all of a few reports would fit.
	length, leastFree := float32(p.length()), max(0, brevity*float32(p.sources()-handful)/(fewReports-handful))
	if p.isExcerpt() {
		leastFree = max(leastFree, inExcerpts)
	}
	freedom := func(limit float32) float32 { return min(1, max(leastFree, (length/limit-1)/plenty)) }
	choice := freedom(limit)
	o := objective{
		reader: grader.Shipped().NewReader(),
		editor: price * brevity * brevity * max(choice*choice*choice, slightest),
		lead:   price * max(choice, scarce) * get("lead"), // A long summary needs as good a lead.
		back:   get("editor") * brevity,
	}
	o.least = leastOfPrice * min(o.editor, highPrice)
	if few := 1 - freedom(max(limit, usualLimit)); o.editor > 0 && few > 0 {
		o.latest, o.turn = latestWeight*few*few, p.findTurn()
	}
	return o
}

// length counts the words of all the lines.
func (p *pool) length() (words int) {
	for _, l := range p.lines {
		words += len(p.set.Terms.Of(l.Sentence))
	}
	return words
}

// sources counts the reports that are no copies.
func (p *pool) sources() (count int) {
	for document := range p.set.Documents {
		if p.set.SourceOf(document) == document {
			count++
		}
	}
	return count
}

// isExcerpt reports whether the lines are only the top of a long report, or
// come from teasers as feeds give them: short texts with a headline and a link.
func (p *pool) isExcerpt() bool {
	if p.keepsOwnLead() && p.known == nil && len(p.set.Terms.IDs) > 3*p.length()/2 {
		return true
	}
	const longestTeaser = 480 // bytes
	return !slices.ContainsFunc(p.lines, func(l *line) bool {
		report := p.report(l)
		return report.Headline == "" || report.URL == "" || len(report.Text) > longestTeaser
	})
}

// days returns the time from the first report of a line to the last.
func (p *pool) days() int {
	first, last := math.MaxInt, 0
	for _, l := range p.lines {
		if p.report(l).Date != "" {
			first, last = min(first, l.written), max(last, l.written)
		}
	}
	return max(0, last-first)
}
