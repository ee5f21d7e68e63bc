package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"msum.example/msum"
)

func writeText(w io.Writer, p presented) error {
	if p.Perspectives != nil {
		return writePerspectives(w, p.Result)
	}
	if p.Summary == "" {
		return nil
	}
	_, err := io.WriteString(w, p.Summary+"\n")
	return err
}

// writePerspectives writes each part under its title and its note. Its
// sentences are indented, so that none can pass for a title.
func writePerspectives(w io.Writer, r *msum.Result) error {
	var text strings.Builder
	for i, part := range r.Perspectives {
		if i > 0 {
			text.WriteString("\n")
		}
		text.WriteString(part.Title + ":\n")
		if part.Note != "" {
			text.WriteString("(" + part.Note + ")\n")
		}
		for _, sentence := range part.Sentences {
			text.WriteString("  " + r.Sentences[sentence].Text + "\n")
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// A plain writes lines of text. Its writer keeps the first error until Flush.
type plain struct{ *bufio.Writer }

// line writes one line. Names and headlines are part of it, so control codes are replaced.
func (p plain) line(format string, arguments ...any) {
	fmt.Fprintln(p, strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || unicode.IsControl(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf(format, arguments...)))
}

func (p plain) paragraph(text string) {
	if text != "" {
		p.line("")
		p.line("%s", text)
	}
}

func writeDigestText(w io.Writer, d *msum.Digest) error {
	p, b := plain{bufio.NewWriter(w)}, briefingOf(d)
	p.line("%s", b.Contents)
	if b.Query != "" {
		p.line("Query: %s", b.Query)
	}
	for _, section := range b.Sections {
		if section.Title != "" {
			p.paragraph("== " + section.Title + " ==")
		}
		for _, e := range section.Entries {
			p.line("")
			p.story(e)
		}
		p.paragraph(section.Note)
	}
	if len(b.Foreign) > 0 {
		p.paragraph("== " + foreignTitle + " ==")
		p.line("")
		for _, m := range b.Foreign {
			p.line("- %s — %s, %s", m.Headline, m.Titled.Outlet(), strings.Join(m.Facts, ", "))
		}
		p.paragraph(b.ForeignNote)
	}
	p.paragraph(b.LeftOut)
	return p.Flush()
}

func (p plain) story(e *entry) {
	label := fmt.Sprintf("%d. ", e.Number)
	indent := strings.Repeat(" ", len(label))
	if e.Status != "" {
		label += fmt.Sprintf("[%s] ", e.Status)
	}
	p.line("%s%s", label, e.Headline)
	p.line("%s%s", indent, strings.Join(e.Facts, ", "))
	for _, part := range e.Gist {
		if part.Title != "" {
			p.line("%s%s:", indent, part.Title)
		}
		for _, l := range part.Lines {
			p.line("%s- %s%s", indent, strings.TrimPrefix(l.Day+": ", ": ")+l.Text, bracketed(l.credit(e.Cites, article.Outlet)))
			if len(l.Differ) > 0 {
				p.line("%s  Other figures: %s", indent, l.figures(mostFigures, func(q quote) string { return q.Marked() + bracketed(q.Outlet()) }))
			}
		}
	}
	if e.Remark != "" {
		p.line("%s%s", indent, e.Remark)
	}
	if len(e.Earlier) > 0 {
		p.line("%sEarlier:", indent)
	}
	for _, earlier := range e.Earlier {
		p.line("%s  %s", indent, strings.TrimSpace(earlier.Day+"  "+earlier.Text))
	}
	p.line("%sFrom: %s", indent, e.sources(article.Outlet))
	if link := e.Titled.Link(); link != "" {
		p.line("%s%s", indent, link)
	}
}

func bracketed(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}
