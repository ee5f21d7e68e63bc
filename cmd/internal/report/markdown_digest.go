package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"msum.example/msum"
)

func writeDigestMarkdown(w io.Writer, d *msum.Digest) error {
	m, b := markdown{bufio.NewWriter(w)}, briefingOf(d)
	m.block("# %s", b.Title)
	m.block("%s.", b.Contents)
	m.query(b.Query)
	for _, section := range b.Sections {
		heading := "##"
		if section.Title != "" {
			heading += "#"
			m.block("## %s", escape(section.Title))
		}
		for _, e := range section.Entries {
			m.block("%s %d. %s", heading, e.Number, escape(e.Headline))
			m.story(e)
		}
		m.remark(section.Note)
	}
	if len(b.Foreign) > 0 {
		m.block("## %s", foreignTitle)
		for _, f := range b.Foreign {
			fmt.Fprintf(m, "- %s — %s, %s\n", escape(f.Headline), linkedOutlet(f.Titled), escape(strings.Join(f.Facts, ", ")))
		}
		fmt.Fprintln(m)
		m.remark(b.ForeignNote)
	}
	m.remark(b.LeftOut)
	m.foot(d.Notes, skips(d.Skipped, true), d.Signature)
	return m.Flush()
}

func (m markdown) story(e *entry) {
	facts := escape(strings.Join(e.Facts, ", "))
	if e.Status != "" {
		facts = fmt.Sprintf("**%s**: %s", e.Status, facts)
	}
	m.block("%s", facts)
	for _, p := range e.Gist {
		if p.Title != "" {
			m.block("%s:", escape(p.Title))
		}
		for _, l := range p.Lines {
			fmt.Fprintf(m, "- %s%s\n", l.markdown(), bracketed(l.credit(e.Cites, linkedOutlet)))
			if len(l.Differ) > 0 {
				fmt.Fprintf(m, "  - Other figures: %s\n", l.figures(mostFigures, func(q quote) string { return escape(q.Marked()) + bracketed(linkedOutlet(q.article)) }))
			}
		}
		fmt.Fprintln(m)
	}
	m.remark(e.Remark)
	if len(e.Earlier) > 0 {
		m.block("Earlier:")
		for _, earlier := range e.Earlier {
			fmt.Fprintf(m, "- %s\n", escape(strings.TrimPrefix(earlier.Day+": "+earlier.Text, ": ")))
		}
		fmt.Fprintln(m)
	}
	m.block("From: %s", e.sources(linkedOutlet))
}

func (m markdown) remark(text string) {
	if text != "" {
		m.block("%s", escape(text))
	}
}

func linkedOutlet(a article) string { return linked(a.Outlet(), a) }
