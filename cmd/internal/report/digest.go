package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"msum.example/msum"
	"msum.example/msum/stages"
)

// mostListed is how many articles are named under a story. JSON has them all.
const mostListed = 5

func writeDigestJSON(w io.Writer, d *msum.Digest) error { return WriteJSON(w, d) }

// A briefing writes plain lines. Its writer keeps the first error until Flush.
type briefing struct{ *bufio.Writer }

// line writes one line. Names and headlines are part of it, so control codes are replaced.
func (b briefing) line(format string, arguments ...any) {
	fmt.Fprintln(b, strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || unicode.IsControl(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf(format, arguments...)))
}

func writeDigestText(w io.Writer, d *msum.Digest) error {
	b := briefing{bufio.NewWriter(w)}
	b.line("%s", digestTitle(d))
	for i, story := range d.Stories {
		b.line("")
		b.story(i+1, story, threadNote(d.Stories, i))
	}
	if groups := omittedOf(d); len(groups) > 0 {
		b.line("")
		for _, group := range groups {
			b.line("Left out by --%s: %s.", group.Reason, counted(len(group.Articles), "article"))
		}
	}
	return b.Flush()
}

// digestTitle says what a digest holds: "3 stories from 9 articles, 2024-03-04 to 2024-03-06: 1 new, 2 developing".
func digestTitle(d *msum.Digest) string {
	var from, to string
	articles, statuses := 0, map[msum.Status]int{}
	for _, story := range d.Stories {
		if story.From != "" {
			from, to = min(cmp.Or(from, story.From), story.From), max(to, story.To)
		}
		articles += story.Articles
		statuses[story.Status]++
	}
	title := counted(len(d.Stories), "story") + " from "
	if articles < d.Articles {
		title += fmt.Sprint(articles, " of ")
	}
	if title += counted(d.Articles, "article"); from != "" {
		title += ", " + period(from, to)
	}
	separator := ": "
	for _, status := range []msum.Status{msum.StatusNew, msum.StatusDeveloping, msum.StatusUnchanged} {
		if statuses[status] > 0 {
			title, separator = fmt.Sprintf("%s%s%d %s", title, separator, statuses[status], status), ", "
		}
	}
	return title
}

func (b briefing) story(number int, story msum.Story, note string) {
	label := fmt.Sprintf("%d. ", number)
	indent := strings.Repeat(" ", len(label))
	if story.Status != "" {
		label += fmt.Sprintf("[%s] ", story.Status)
	}
	b.line("%s%s", label, story.Headline)
	b.line("%s%s", indent, strings.Join(storyFacts(story), ", "))
	if note != "" {
		b.line("%s%s", indent, note)
	}
	for _, sentence := range story.Sentences {
		// A lead that stands as the headline is read once.
		if sentence.Text != story.Headline {
			b.line("%s- %s", indent, sentence.Text)
		}
	}
	switch {
	case story.Status == msum.StatusUnchanged:
		b.line("%sNothing new.", indent)
	case story.Problem != "":
		b.line("%sNo summary: %s.", indent, story.Problem)
	}
	b.line("%sFrom: %s", indent, articleNames(story))
}

// articleNames names a story's articles, first those that gave its headline and its summary.
func articleNames(story msum.Story) string {
	positions := []int{story.HeadlineDocument}
	for _, sentence := range story.Sentences {
		positions = append(positions, sentence.Document)
	}
	for d := range story.Documents {
		positions = append(positions, d)
	}
	var names []string
	for _, d := range positions {
		if name := originalOf(story.Documents, d).Name; len(names) < mostListed && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	list := strings.Join(names, ", ")
	if more := story.Articles - len(names); more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return list
}

func originalOf(documents []stages.Document, d int) *stages.Document {
	for documents[d].Translates != nil {
		d = *documents[d].Translates
	}
	return &documents[d]
}
