package evaluate

import (
	"fmt"
	"html"
	"math"
	"strings"
	"unicode/utf8"

	"msum.example/msum/cmd/internal/table"
)

// The plot's measures, in pixels.
const (
	margin    = 16
	rowHeight = 20
	axisWidth = 480
	// letterWidth is generous for the 12-pixel type, since the viewer chooses the font.
	letterWidth = 7.5
	markColour  = "#1f5fa8"
)

// A canvas is an SVG image that grows downwards.
type canvas struct {
	strings.Builder
	y, width float64
}

// text writes on the current row. Its anchor is start, middle or end.
func (c *canvas) text(x float64, anchor, style, text string) {
	fmt.Fprintf(c, `<text x="%.1f" y="%.1f" text-anchor="%s"%s>%s</text>`+"\n", x, c.y+4, anchor, style, html.EscapeString(table.Printable(text)))
	if anchor == "start" {
		c.width = max(c.width, x+widthOf(text))
	}
}

func widthOf(text string) float64 {
	// A letter of three bytes, as in Chinese, is about twice as wide.
	return letterWidth * float64(len(text)+utf8.RuneCountInString(text)) / 2
}

// Plot returns an SVG image of each system's score on the ranking metric with
// its interval, in a panel for each corpus.
func (r *Report) Plot() string {
	c := &canvas{y: margin}
	left := 0.0
	for _, s := range r.Systems {
		left = max(left, 2*margin+widthOf(s.Name))
	}
	for _, systems := range r.byCorpus() {
		if systems = having(systems, r.RankedBy); len(systems) > 0 {
			r.drawPanel(c, left, systems)
		}
	}
	for _, signature := range r.signatures() {
		c.text(margin, "start", ` fill="#666" font-size="10"`, signature)
		c.y += margin
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" role="img" font-family="sans-serif" font-size="12">
<title>%s with 95%% intervals</title>
<rect width="100%%" height="100%%" fill="white"/>
%s</svg>
`, c.width+margin, c.y, r.Measure.Label(r.RankedBy), c.String())
}

func (r *Report) drawPanel(c *canvas, left float64, systems []*Standing) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range systems {
		e := r.estimateOf(s, r.RankedBy)
		low, high = min(low, e.Low), max(high, e.High)
	}
	step := tickStep(high - low)
	first := math.Floor(low / step)
	ticks := max(1, math.Ceil(high/step)-first)
	x := func(score float64) float64 { return left + (score/step-first)/ticks*axisWidth }

	c.text(margin, "start", ` font-weight="bold"`,
		fmt.Sprintf("%s, %d sets: %s with 95%% intervals", systems[0].Corpus, len(systems[0].Sets), r.Measure.Label(r.RankedBy)))
	top := c.y + rowHeight
	c.y = top + rowHeight*float64(len(systems)+1)
	for i := range int(ticks) + 1 {
		tick := (first + float64(i)) * step
		fmt.Fprintf(c, `<path d="M%.1f %.1fV%.1f" stroke="#ddd"/>`+"\n", x(tick), top, c.y-rowHeight/2)
		c.text(x(tick), "middle", ` fill="#666"`, fmt.Sprintf("%.*f", max(0, int(-math.Floor(math.Log10(step)))), tick))
	}
	c.y = top + rowHeight*3/4
	for _, s := range systems {
		e := r.estimateOf(s, r.RankedBy)
		c.text(left-margin, "end", "", s.Name)
		fmt.Fprintf(c, `<path d="M%.1f %.1fv8m0 -4H%.1fm0 -4v8" stroke="%s" stroke-width="1.5" fill="none"/>`+"\n", x(e.Low), c.y-4, x(e.High), markColour)
		fmt.Fprintf(c, `<circle cx="%.1f" cy="%.1f" r="3.5" fill="%s"/>`+"\n", x(e.Mean), c.y, markColour)
		c.text(left+axisWidth+margin, "start", "", string(Decimals(e.Mean)))
		c.y += rowHeight
	}
	c.y += 2 * rowHeight
}

// tickStep returns 1, 2 or 5 times a power of ten, so that a span gets at most eight ticks.
func tickStep(span float64) float64 {
	least := max(span, 0.001) / 7
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}
