package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"msum.example/msum/internal/read/body"
)

func splitPlain(text string, o *Options) []Part {
	a := &Article{}
	if int64(len(text)) > o.DocumentBytes { // an export, whose lines take several times its room
		if err := o.checkElements(strings.Count(text, "\n")/exportLines, 0); err != nil {
			return []Part{failed(0, err)}
		}
	}
	return splitLines(a, body.Lines(unescape(a.cutFrontMatter(text, o))), o)
}

// An export may have this many times the lines that a document may have elements.
const exportLines = 16

// splitLines reads the lines of a file as an export or else as one article, a.
func splitLines(a *Article, lines []body.Block, o *Options) []Part {
	if parts := splitExport(lines, o); parts != nil {
		return parts
	}
	return whole(func() (*Article, error) {
		if int64(textBytes(lines)) > o.DocumentBytes {
			return nil, TooLarge(o.DocumentBytes)
		}
		a.setLines(lines, o)
		return a, nil
	})
}

// appendLines appends the lines of a paragraph, and a blank one after them.
func appendLines(lines []body.Block, paragraph string, heading bool) []body.Block {
	for _, line := range body.Lines(paragraph + "\n\n") {
		line.Heading = heading && line.Text != ""
		lines = append(lines, line)
	}
	return lines
}

// setLines reads the lines of a text file.
func (a *Article) setLines(lines []body.Block, o *Options) {
	lines = a.cutFront(a.cutHeaders(lines, o), o)
	if o.Lines && (len(lines) < 2 || lines[1].Text != "" && !lines[0].Heading) {
		// A first line that is not set apart is a sentence like the others.
		a.setBody(lines, body.Page, o)
		return
	}
	spaced := len(lines) > 1 && lines[1].Text == ""
	a.setParagraphs(slices.DeleteFunc(o.unwrap(lines), isBlank), spaced, o)
}

// setParagraphs reads paragraphs of which the first may be the headline.
// Spaced means that it stands apart from the second.
func (a *Article) setParagraphs(paragraphs []body.Block, spaced bool, o *Options) {
	if len(paragraphs) > 1 {
		first := paragraphs[0]
		if a.Title == "" && isHeadline(first, paragraphs[1:]) && (spaced || !opensSections(paragraphs)) || body.Clean(first.Text) == body.Clean(a.Title) {
			a.Title, paragraphs = first.Text, paragraphs[1:]
		}
	}
	if a.Date == "" && a.DateLine == "" && a.Title != "" {
		a.cutLeadingDate(paragraphs)
	}
	a.setBody(paragraphs, body.Page, o)
}

const (
	// headlineWidth is the most for a headline; shortHeadline for one that
	// ends in "?" or "!", or stands before text without full stops.
	headlineWidth, shortHeadline = 170, 90
	// A text with this many more headings of at most sectionWidth, like its
	// first line, has sections and no headline.
	sections, sectionWidth = 3, 32
)

func isHeadline(first body.Block, rest []body.Block) bool {
	s, next := first.Text, rest[0]
	switch {
	case first.Heading:
		return true
	case body.Continues(s) && !body.Within(s, shortHeadline), strings.HasPrefix(s, "- "), body.IsDateline(s):
		return false
	case body.Open(s) && slices.ContainsFunc(rest[:min(len(rest), frontTitles)], func(b body.Block) bool { return b.Heading || !body.Open(b.Text) }):
		return body.Within(s, headlineWidth)
	case body.Open(s):
		return body.Within(s, shortHeadline) && len(s) < len(next.Text)*2/3
	}
	last, _ := utf8.DecodeLastRuneInString(s)
	return (strings.ContainsRune("?!؟？！…", last) || strings.HasSuffix(s, "...")) && body.Within(s, shortHeadline) && !strings.Contains(s, ". ")
}

// opensSections reports whether the first paragraph is one section heading among others.
func opensSections(paragraphs []body.Block) bool {
	like := func(b body.Block) bool { return !b.Heading && body.Open(b.Text) && body.Within(b.Text, sectionWidth) }
	n := 0
	for i, p := range paragraphs[:len(paragraphs)-1] {
		if like(p) && !body.Within(paragraphs[i+1].Text, headlineWidth) {
			n++
		}
	}
	return like(paragraphs[0]) && n > sections
}

func isBlank(b body.Block) bool { return b.Text == "" }
