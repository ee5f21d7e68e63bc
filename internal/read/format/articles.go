package format

import (
	"slices"

	"golang.org/x/net/html/atom"
)

// markedBox returns the innermost box around all that the page marks as the article's body.
func (p *outline) markedBox(worth []int, headline int) (around int, found bool) {
	shown, article := p.shown(0), 0
	for i, b := range p.boxes {
		if b.hint != story || worth[i] <= 0 || !shown[i] || b.last <= headline || found && p.articleAround(i) != article {
			continue
		}
		if !found {
			around, article, found = i, p.articleAround(i), true
		}
		for p.boxes[around].last < b.last {
			around = p.boxes[around].parent
		}
	}
	return around, found
}

// keepMarked hides what stands between the parts of a marked body.
func (p *outline) keepMarked(main int, shown []bool) {
	marked := make([]bool, len(p.boxes))
	for i := main; i < len(p.boxes); i++ {
		marked[i] = shown[i] && (p.boxes[i].hint == story || i > main && marked[p.boxes[i].parent])
	}
	if slices.Contains(marked, true) {
		copy(shown, marked)
	}
}

// markNextStories marks the articles that an endless page has below its own:
// boxes that open with a headline, after a box that holds ours and its text.
func (p *outline) markNextStories(headline int) {
	if headline < 0 {
		return
	}
	own, sentences := p.runs[headline].box, 0
	article := p.articleAround(own)
	for i := own + 1; i < len(p.boxes); i++ {
		b := &p.boxes[i]
		if b.first <= headline || b.first == b.last || article > 0 && p.boxes[article].holds(b.first) {
			continue
		}
		for above := p.boxes[own].parent; above > 0 && p.boxes[above].last <= b.first; above = p.boxes[own].parent {
			for _, r := range p.runs[p.boxes[own].last:p.boxes[above].last] {
				sentences += min(1, max(0, r.worth()))
			}
			own = above
		}
		opening := p.runs[b.first:min(b.first+frontTitles, b.last)]
		top := slices.ContainsFunc(opening, func(r run) bool { return r.heading == atom.H1 })
		alike := article > 0 && b.tag == atom.Article && slices.ContainsFunc(opening, func(r run) bool { return r.heading != 0 })
		switch {
		case top && (sentences > 1 || alike && sentences > 0):
			for ; i < len(p.boxes); i++ {
				p.boxes[i].hint = discussion
			}
		case alike && sentences > 1:
			b.hint = discussion
		}
	}
}

// articleAround returns the innermost article element that a box is or lies in, or 0.
func (p *outline) articleAround(box int) int {
	for box > 0 && p.boxes[box].tag != atom.Article {
		box = p.boxes[box].parent
	}
	return box
}
