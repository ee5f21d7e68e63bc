package report

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"msum.example/msum"
	"msum.example/msum/stages"
)

// A markdown writes CommonMark. Its writer keeps the first error until Flush.
type markdown struct{ *bufio.Writer }

func writeMarkdown(w io.Writer, r *msum.Result) error {
	m := markdown{bufio.NewWriter(w)}
	m.block("# Summary")
	if len(r.Sentences) == 0 && r.Perspectives == nil {
		m.block("Nothing new.")
	}
	if cited := m.summary(r, "##"); len(cited.order) > 0 {
		m.block("## Sources")
		m.sources(cited, r.Documents)
	}
	m.remarks(r.Notes, r.Skipped)
	m.signature(r.Signature)
	return m.Flush()
}

func writeDigestMarkdown(w io.Writer, d *msum.Digest) error {
	m := markdown{bufio.NewWriter(w)}
	m.block("# Digest")
	m.block("%s.", digestTitle(d))
	for i, story := range d.Stories {
		m.block("## %d. %s", i+1, escape(story.Headline))
		facts := strings.Join(storyFacts(story), ", ")
		if story.Status != "" {
			facts = fmt.Sprintf("**%s**: %s", story.Status, facts)
		}
		m.block("%s", facts)
		if note := threadNote(d.Stories, i); note != "" {
			m.block("%s", escape(note))
		}
		if story.Status == msum.StatusUnchanged {
			m.block("Nothing new.")
		} else if story.Problem != "" {
			m.block("No summary: %s.", escape(story.Problem))
		}
		cited := m.summary(story.Result, "###")
		for document := range story.Documents {
			cited.number(document)
		}
		m.block("Articles:")
		m.sources(cited, story.Documents)
	}
	for _, group := range omittedOf(d) {
		m.block("## Left out by `%s`", group.Reason)
		for _, a := range group.Articles {
			fmt.Fprintf(m, "- %s\n", reference(a))
		}
		fmt.Fprintln(m)
	}
	m.remarks(d.Notes, d.Skipped)
	m.signature(d.Signature)
	return m.Flush()
}

func (m markdown) block(format string, arguments ...any) {
	fmt.Fprintf(m, format+"\n\n", arguments...)
}

// citations numbers documents in the order in which they are first cited.
type citations struct {
	order   []int
	numbers map[int]int
}

func (c *citations) number(document int) string {
	if c.numbers[document] == 0 {
		c.order = append(c.order, document)
		c.numbers[document] = len(c.order)
	}
	return strconv.Itoa(c.numbers[document])
}

func (m markdown) summary(r *msum.Result, heading string) *citations {
	cited := &citations{numbers: map[int]int{}}
	for _, p := range partsOf(r) {
		if p.Title != "" {
			m.block("%s %s", heading, escape(p.Title))
		}
		if p.Note != "" {
			m.block("%s", escape(p.Note))
		}
		for _, l := range p.Lines {
			m.line(l, cited)
		}
		if len(p.Lines) > 0 {
			fmt.Fprintln(m)
		}
	}
	return cited
}

func (m markdown) line(l line, cited *citations) {
	numbers := cited.number(l.Document)
	for _, q := range l.Agree {
		numbers += ", " + cited.number(q.Position)
	}
	if l.MoreAgree > 0 {
		numbers += fmt.Sprintf(" and %d more", l.MoreAgree)
	}
	fmt.Fprintf(m, "- %s \\[%s\\]\n", escape(l.Text), numbers)
	for _, q := range l.Borrowed {
		if q.Position != l.Document {
			fmt.Fprintf(m, "  - “%s” is from \\[%s\\]\n", escape(q.Marked()), cited.number(q.Position))
		}
	}
	if l.Untranslated != nil {
		fmt.Fprintf(m, "  - Machine-translated from \\[%s\\]\n", cited.number(l.Untranslated.Position))
	}
	if len(l.Differ) > 0 {
		figures := make([]string, len(l.Differ))
		for i, q := range l.Differ {
			figures[i] = fmt.Sprintf(`%s \[%s\]`, escape(q.Marked()), cited.number(q.Position))
		}
		if l.MoreDiffer > 0 {
			figures = append(figures, fmt.Sprintf("and %d more", l.MoreDiffer))
		}
		fmt.Fprintf(m, "  - Other figures: %s\n", strings.Join(figures, "; "))
	}
}

func (m markdown) sources(cited *citations, documents []stages.Document) {
	for i, document := range cited.order {
		fmt.Fprintf(m, "%d. %s\n", i+1, reference(articleOf(documents, document)))
	}
	fmt.Fprintln(m)
}

func (m markdown) remarks(notes []string, skipped []msum.Skip) {
	if len(notes)+len(skipped) == 0 {
		return
	}
	m.block("## Notes")
	for _, note := range notes {
		fmt.Fprintf(m, "- %s\n", escape(note))
	}
	for _, skip := range skipped {
		fmt.Fprintf(m, "- Skipped %s: %s\n", escape(skip.Name), escape(skip.Reason))
	}
	fmt.Fprintln(m)
}

func (m markdown) signature(signature string) { fmt.Fprintf(m, "Made by %s\n", escape(signature)) }

func reference(a article) string {
	title := escape(a.Title())
	if link := a.Link(); link != "" {
		title = fmt.Sprintf("[%s](<%s>)", title, strings.NewReplacer("<", "%3C", ">", "%3E", `\`, "%5C", " ", "%20", "&", "&amp;").Replace(link))
	}
	if details := a.Details(); len(details) > 0 {
		title += " — " + escape(strings.Join(details, ", "))
	}
	return title
}

// escape makes text stand for itself anywhere on a line, under CommonMark and
// under GitHub's tables, formulas, mentions and bare links.
func escape(text string) string {
	text = strings.TrimSpace(text)
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	var out strings.Builder
	for i, r := range text {
		before, after := text[:i], text[min(i+1, len(text)):]
		switch {
		case unicode.IsControl(r), r == '\u2028', r == '\u2029':
			r = ' '
		case strings.ContainsRune("\\`*_[]<>&#|~$@{", r),
			i == 0 && strings.ContainsRune("-+=", r),
			i > 0 && i == digits && (r == '.' || r == ')') && (after == "" || after[0] <= ' '),
			r == ':' && strings.HasPrefix(after, "/"),
			r == '.' && strings.EqualFold(before[max(0, i-len("www")):], "www"):
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
