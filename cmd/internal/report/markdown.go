package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"msum.example/msum"
)

// A markdown writes CommonMark. Its writer keeps the first error until Flush.
type markdown struct{ *bufio.Writer }

func writeMarkdown(w io.Writer, p presented) error {
	m := markdown{bufio.NewWriter(w)}
	m.block("# Summary")
	m.query(p.Query)
	if len(p.Sentences) == 0 && p.Perspectives == nil {
		m.block("Nothing new.")
	}
	cited := &citations{numbers: map[int]int{}}
	m.summary(p.Result, "##", cited)
	if p.Sides != nil {
		m.block("## Who reports what")
		m.summary(p.Sides, "###", cited)
	}
	if len(cited.order) > 0 {
		m.block("## Sources")
		for i, document := range cited.order {
			fmt.Fprintf(m, "%d. %s\n", i+1, reference(articleOf(p.Documents, document)))
		}
		fmt.Fprintln(m)
	}
	m.foot(p.Notes, p.Skipped, p.Signature)
	return m.Flush()
}

func (m markdown) query(query string) {
	if query != "" {
		m.block("Query: %s", escape(query))
	}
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

func (m markdown) summary(r *msum.Result, heading string, cited *citations) {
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
}

// markdown returns a line's text, after its day if it has a label.
func (l line) markdown() string {
	if l.Day == "" {
		return escape(l.Text)
	}
	return "**" + l.Day + ":** " + escape(l.Text)
}

func (m markdown) line(l line, cited *citations) {
	numbers := cited.number(l.Document)
	for _, q := range l.Agree {
		numbers += ", " + cited.number(q.Position)
	}
	fmt.Fprintf(m, "- %s \\[%s%s\\]\n", l.markdown(), numbers, andMore(l.MoreAgree))
	for _, q := range l.Borrowed {
		if q.Position != l.Document {
			fmt.Fprintf(m, "  - “%s” is from \\[%s\\]\n", escape(q.Marked()), cited.number(q.Position))
		}
	}
	if l.Untranslated != nil {
		fmt.Fprintf(m, "  - Machine-translated from \\[%s\\]\n", cited.number(l.Untranslated.Position))
	}
	if len(l.Differ) > 0 {
		fmt.Fprintf(m, "  - Other figures: %s\n", l.figures(mostQuoted, func(q quote) string {
			return fmt.Sprintf(`%s \[%s\]`, escape(q.Marked()), cited.number(q.Position))
		}))
	}
}

// mostSkips are named, so that a heap with many bad records still gives a short report.
const mostSkips = 10

func (m markdown) foot(notes []string, skipped []msum.Skip, signature string) {
	if len(notes)+len(skipped) > 0 {
		m.block("## Notes")
		for _, note := range notes {
			fmt.Fprintf(m, "- %s\n", escape(note))
		}
		for _, skip := range append(skips(skipped, true), skips(skipped, false)...)[:min(len(skipped), mostSkips)] {
			fmt.Fprintf(m, "- Skipped %s: %s\n", escape(skip.Name), escape(skip.Reason))
		}
		if more := len(skipped) - mostSkips; more > 0 {
			fmt.Fprintf(m, "- Skipped %d more\n", more)
		}
		fmt.Fprintln(m)
	}
	fmt.Fprintf(m, "Made by %s\n", escape(signature))
}

// skips returns those that lost news, or those that did not.
func skips(all []msum.Skip, failed bool) []msum.Skip {
	return slices.DeleteFunc(slices.Clone(all), func(s msum.Skip) bool { return s.Failed != failed })
}

func reference(a article) string {
	title := linked(a.Title(), a)
	if details := a.Details(); len(details) > 0 {
		title += " — " + escape(strings.Join(details, ", "))
	}
	return title
}

var linkEscaper = strings.NewReplacer("<", "%3C", ">", "%3E", `\`, "%5C", " ", "%20", "&", "&amp;")

// linked returns text as a link to an article, if that has an address.
func linked(text string, a article) string {
	link := a.Link()
	if link == "" {
		return escape(text)
	}
	return fmt.Sprintf("[%s](<%s>)", escape(text), linkEscaper.Replace(link))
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
