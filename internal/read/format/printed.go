package format

import (
	"strings"
	"unicode"

	"msum.example/msum/internal/read/body"
)

// SplitPrinted reads the text of a PDF, in which a form feed ends each page.
func SplitPrinted(text string, o *Options) []Part {
	const marginLines = 3 // at the top and at the foot of a page
	pages := strings.Split(text, "\f")
	// A running head or foot is the same on several pages, but for its figures.
	margins := func(page string, visit func(line, key string)) {
		lines := strings.Split(strings.TrimSpace(page), "\n")
		for i, line := range lines {
			key := ""
			if (i < marginLines || i >= len(lines)-marginLines) && body.Open(line) && line != nexisEnd {
				key = strings.Map(func(r rune) rune {
					if unicode.IsDigit(r) {
						return -1
					}
					return r
				}, line) + "\n"
			}
			visit(line, key)
		}
	}
	counts := map[string]int{}
	for _, page := range pages {
		margins(page, func(_, key string) { counts[key]++ })
	}
	var b strings.Builder
	export := isExport(text)
	for n, page := range pages {
		margins(page, func(line, key string) {
			words := letters(key)
			numbering := words == "" || words == "page" || words == "pageof"
			// The first page's head may be the headline, and an export's pages all open alike.
			running := counts[key] > 1 && 2*counts[key] >= len(pages)-1 && !export && (n > 0 || b.Len() > 0)
			if key == "" || line == "" || !numbering && !running {
				b.WriteString(line + "\n")
			}
		})
		b.WriteByte('\n')
	}
	return splitPlain(b.String(), o)
}
