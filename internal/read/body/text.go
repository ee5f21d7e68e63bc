package body

import (
	"bytes"
	"cmp"
	"strings"
	"unicode"

	"msum.example/msum/internal/text/lang"
)

// A Text is the body of a document.
type Text struct {
	// Text has one paragraph a line.
	Text string
	// Headings holds the offsets of the lines that are section headings.
	Headings []int
	// Dateline is what was cut from the start, such as "OSLO, May 2 (AFP)".
	Dateline string
}

// A Kind says where paragraphs come from, and so how much of them may be
// something other than the article.
type Kind int

// The kinds, from the one that is left most alone.
const (
	// Field is the text of a record. Only what cannot be prose is left out.
	Field Kind = iota
	// Page is a file or a web page, which may open with a bare place name.
	Page
	// Wire is newswire copy, with sign-offs and notes to editors.
	Wire
)

const (
	// datelineDepth is how many paragraphs, such as a standfirst, may stand before a dateline.
	datelineDepth = 3
	// A bare heading is at most this wide, and at most so many follow one
	// another; more are a list.
	headingWidth, headingRun = 80, 3
)

// Build makes the text of paragraphs. With bareHeadings, a short line without
// punctuation before a paragraph is a heading too.
func Build(paragraphs []Block, kind Kind, bareHeadings bool) Text {
	size := 0
	for _, p := range paragraphs {
		size += len(p.Text) + 1
	}
	var t Text
	text := make([]byte, 0, size)
	var bare []int // lines that are headings if a paragraph follows
	kept, at := 0, top
	for i, p := range paragraphs {
		s := cutHoverCards(strings.TrimSpace(p.Text))
		if kind == Wire && endsStory(s) && kept > 0 {
			break
		}
		// On the wire, each story of a roundup has a dateline, in capitals.
		opening := kept < datelineDepth && t.Dateline == "" || kind == Wire && len(s) > 1 && unicode.IsUpper(rune(s[1]))
		if opening && !p.Heading && mayHaveDateline(s) {
			// A record that is only a dateline was meant to be read.
			dateline, story := cutDateline(Clean(s), kind, at)
			if (story != "" || kind != Field || len(paragraphs) > 1) && (kind == Wire || !isRunInHeading(dateline, paragraphs[i+1:])) {
				t.Dateline, s = cmp.Or(t.Dateline, dateline), story
			}
		}
		s, listed := cutBullet(s)
		if isNote(s, kind) || len(paragraphs) > 2 && isEmbeddedPost(paragraphs, i) {
			continue
		}
		start := len(text)
		if text = appendClean(text, s); len(text) == start {
			continue
		}
		text = append(text, '\n')
		if kept++; at != inStory && Open(s) {
			at = underByline
		} else {
			at = inStory
		}
		if bareHeadings && !p.Heading && !p.Sentence && !listed && looksLikeHeading(s) && (kind != Field || kept > 1) {
			bare = append(bare, start)
			continue
		}
		if len(bare) <= headingRun && (p.Heading || !Open(s)) {
			t.Headings = append(t.Headings, bare...)
		}
		bare = bare[:0]
		if p.Heading {
			t.Headings = append(t.Headings, start)
		}
	}
	t.Text = string(bytes.TrimSuffix(text, []byte("\n")))
	return t
}

func looksLikeHeading(s string) bool {
	r := lang.FirstRune(s)
	return Open(s) && Within(s, headingWidth) && !unicode.IsLower(r) && (unicode.IsLetter(r) || unicode.IsDigit(r))
}
