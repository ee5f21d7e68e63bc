package format

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"msum.example/msum/internal/read/body"
)

func splitPage(text string, o *Options) []Part {
	page, err := parseHTML(text, false, o)
	if err != nil {
		return []Part{failed(0, err)}
	}
	if slices.ContainsFunc(page.runs, func(r run) bool { return vendorOf(r.text) != nil }) {
		if parts := splitExport(page.lines(), o); parts != nil {
			return parts
		}
	}
	return whole(func() (*Article, error) { return page.article(o) })
}

// lines returns all the text as the lines of a file.
func (p *outline) lines() (lines []body.Block) {
	for _, r := range withQuotes(p.runs) {
		lines = appendLines(lines, r.text, r.heading != 0)
	}
	return lines
}

func (p *outline) article(o *Options) (*Article, error) {
	a := &Article{}
	p.meta.fill(a)
	headline := p.findHeadline()
	p.markTeasers()
	p.trustAncestors(headline)
	if posts, start := p.findPosts(headline, o); posts != nil {
		return p.liveBlog(a, posts, headline, start, o), nil
	}
	if posts := p.meta.linkedPosts(o); posts != nil {
		return p.liveBlog(a, posts, headline, 0, o), nil
	}
	p.markNextStories(headline)
	mainBox := p.mainBox(headline)
	main := p.boxes[mainBox]
	first := main.first
	if headline >= 0 && headline < main.last {
		a.Title = p.runs[headline].text
		if headline-main.first < frontRuns {
			first = headline
		}
	}
	keep(&a.Title, p.meta.headline())
	keep(&a.Date, p.meta.timeWithin(p.runs, min(first, main.first), main.last))

	runs := p.storyRuns(mainBox, first)
	if len(runs) > 0 && runs[0].text == a.Title {
		runs = runs[1:]
	}
	for _, r := range p.runs[first:min(first+frontRuns, len(p.runs))] {
		if a.Date == "" && a.DateLine == "" && r.heading == 0 {
			a.takeFrontLine(r.text, o)
		}
	}
	paragraphs, missing := statedBody(p.meta.values["articlebody"], p.paragraphs(runs, o))
	if missing {
		return a, a.SetText(p.meta.values["articlebody"], o)
	}
	if len(paragraphs) == 0 && strings.TrimSpace(a.Title) != "" {
		return nil, errors.New("the page has no article text; if a script loads it, save the page from a browser once it shows")
	}
	var lines []body.Block
	for _, paragraph := range paragraphs {
		lines = append(lines, paragraph, body.Block{})
	}
	a.setParagraphs(slices.DeleteFunc(a.cutFront(lines, o), isBlank), true, o)
	return a, nil
}

// statedBody compares the paragraphs that a page shows with the articleBody of
// its linked data. It reports whether most of that is missing from them. If they
// are much the same, it returns them without what the page adds after the start.
func statedBody(stated string, paragraphs []body.Block) (kept []body.Block, missing bool) {
	const mostParagraphs, mostBytes, opening = 1 << 10, 1 << 20, 80
	if stated == "" || len(paragraphs) > mostParagraphs || len(stated) > mostBytes {
		return paragraphs, len(stated) > 4*textBytes(paragraphs)
	}
	whole := isWhole(stated)
	if markup, found := asMarkup(stated); found {
		var words strings.Builder
		for data := ""; markup != ""; words.WriteString(data) {
			data, _, markup = nextTag(markup)
		}
		stated = words.String()
	}
	stated = letters(stated)
	all, shared := 0, 0
	for _, paragraph := range paragraphs {
		own := letters(paragraph.Text)
		found := strings.Contains(stated, own[:min(len(own), opening)]) || strings.Contains(stated, own[max(0, len(own)-opening):])
		if all += len(own); found {
			shared += len(own)
		}
		if found || paragraph.Heading || shared == 0 {
			kept = append(kept, paragraph)
		}
	}
	if !whole || 3*shared < 2*all {
		kept = paragraphs
	}
	return kept, 2*shared < len(stated) && (2*len(stated) > all || whole && len(stated) > storyBytes/2)
}

// frontRuns after the headline are searched for a date.
const frontRuns = 8

func textBytes(paragraphs []body.Block) int {
	n := 0
	for _, p := range paragraphs {
		n += len(p.Text)
	}
	return n
}

// findHeadline returns the heading that the page's title repeats or, in a page
// without one, the first h1. Sites put their own name in an h1 too.
func (p *outline) findHeadline() int {
	found, site, stated := -1, p.meta.site(), strings.ToLower(body.Clean(p.meta.headline()))
	for i, r := range p.runs {
		if r.heading != atom.H1 && r.heading != atom.H2 || !body.Within(r.text, 2*headlineWidth) {
			continue
		}
		text := strings.ToLower(body.Clean(r.text))
		if 2*len(text) > len(stated) && strings.Contains(stated, text) {
			return i
		}
		if r.heading == atom.H1 && found < 0 && 2*r.linked < len(r.text) && !strings.EqualFold(text, site) {
			found = i
		}
	}
	return found
}
