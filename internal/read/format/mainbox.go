package format

import (
	"slices"

	"golang.org/x/net/html/atom"

	"msum.example/msum/internal/read/body"
)

const (
	// proseBytes is the least that counts as prose without a full stop, and
	// what a run of anything else costs the box around it.
	proseBytes, clutterCost = 120, 12
	// storyBytes of prose under a headline are more than a standfirst.
	storyBytes = 1000
	// A box within the best one takes its place if it has this share of the
	// prose. Lower values lose the edges of articles, higher ones keep teasers.
	innerPercent = 85
	// Prose within furniture or a discussion counts for this many times less.
	furnitureDiscount, discussionDiscount = 4, 40
)

// markTeasers marks the small boxes that a linked heading opens: they lead to other stories.
func (p *outline) markTeasers() {
	const teaserRuns = 4
	for i, b := range p.boxes {
		runs := p.runs[b.first:b.last]
		if i > 0 && b.hint == neutral && len(runs) > 1 && len(runs) <= teaserRuns &&
			slices.ContainsFunc(runs[:2], func(r run) bool { return r.heading != 0 && r.isLink() }) {
			p.boxes[i].hint = furniture
		}
	}
}

// trustAncestors clears the suspicion on boxes that hold the headline or the marked body.
func (p *outline) trustAncestors(headline int) {
	trusted := make([]bool, len(p.boxes))
	for i := len(p.boxes) - 1; i > 0; i-- {
		b := &p.boxes[i]
		if trusted[i] || b.hint == story || b.tag == atom.Main || b.holds(headline) {
			trusted[b.parent] = true
			if b.hint != story {
				b.hint = neutral
			}
		}
	}
}

// worth is how much a run speaks for the box around it being the article.
func (r run) worth() int {
	switch {
	case r.heading != 0:
		return 0
	case r.isLink() || body.Open(r.text) && len(r.text) < proseBytes:
		return -clutterCost
	}
	return len(r.text) - r.linked
}

// isLink reports whether the run is a menu entry or a pointer to another story.
func (r run) isLink() bool {
	return r.linked*10 > len(r.text)*9 || r.linked*2 > len(r.text) && body.Open(r.text)
}

// worths returns how much prose each box holds, outside any furniture within it.
func (p *outline) worths() []int {
	worth, discount := make([]int, len(p.boxes)), make([]int, len(p.boxes))
	for _, r := range p.runs {
		worth[r.box] += r.worth()
	}
	for i, b := range slices.Backward(p.boxes[1:]) {
		if b.hint < furniture {
			worth[b.parent] += worth[i+1]
		}
	}
	discount[0] = 1
	for i := 1; i < len(p.boxes); i++ {
		b := p.boxes[i]
		discount[i] = max(discount[b.parent], [unseen]int{furniture: furnitureDiscount, discussion: discussionDiscount}[b.hint])
		worth[i] /= discount[i]
	}
	return worth
}

// mainBox returns the box that holds the article: the one that the page marks
// as such, or else the innermost with nearly all the prose under the headline.
func (p *outline) mainBox(headline int) int {
	worth := p.worths()
	most := slices.Max(worth)
	if most <= 0 {
		return 0
	}
	if marked, found := p.markedBox(worth, headline); found {
		return marked
	}
	if marked := p.onlyBox(func(i int) bool { return p.boxes[i].tag == atom.Article && worth[i]*2 > most }); marked > 0 {
		return marked
	}
	best := slices.Index(worth, most)
	if headline >= 0 && p.boxes[best].holds(headline) {
		// Other stories may follow this one on the page, and outweigh it.
		other := p.lastHeadline(best)
		for i := p.runs[headline].box; i > best; i = p.boxes[i].parent {
			if worth[i] >= storyBytes && worth[i]*5 > most && p.boxes[i].last <= other || p.boxes[i].tag == atom.Article && worth[i] >= proseBytes {
				best = i
				break
			}
		}
	}
	inner := best
	for i := best + 1; i < len(p.boxes) && p.boxes[i].first < p.boxes[inner].last; i++ {
		if b := p.boxes[i]; worth[i]*100 >= worth[best]*innerPercent && b.last-b.first > 1 {
			inner = i
		}
	}
	// One long paragraph does not make the article on its own.
	if p.boxes[inner].tag == atom.P {
		return p.boxes[inner].parent
	}
	return inner
}

// lastHeadline returns the last run in a box that is an h1 or a linked heading, or -1.
func (p *outline) lastHeadline(in int) int {
	for i := p.boxes[in].last - 1; i >= p.boxes[in].first; i-- {
		if r := p.runs[i]; r.heading == atom.H1 || r.heading != 0 && r.isLink() {
			return i
		}
	}
	return -1
}

// onlyBox returns the one box that passes a test, or 0 if none or several do.
func (p *outline) onlyBox(passes func(i int) bool) int {
	found := 0
	for i := 1; i < len(p.boxes); i++ {
		if !passes(i) {
			continue
		}
		if found > 0 {
			return 0
		}
		found = i
	}
	return found
}

func (b box) holds(run int) bool { return b.first <= run && run < b.last }

// shown returns, for each box, whether it lies within root and in no furniture below it.
func (p *outline) shown(root int) []bool {
	shown := make([]bool, len(p.boxes))
	shown[root] = true
	for i := root + 1; i < len(p.boxes); i++ {
		shown[i] = shown[p.boxes[i].parent] && p.boxes[i].hint < furniture
	}
	return shown
}
