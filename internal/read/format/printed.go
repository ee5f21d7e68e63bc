package format

import (
	"iter"
	"strings"
	"unicode"

	"msum.example/msum/internal/read/body"
)

// SplitPrinted reads the text of a PDF, in which a form feed ends each page.
// It leaves out page numbers, and running heads and feet.
func SplitPrinted(text string, o *Options) []Part {
	pages, counts := strings.Split(text, "\f"), map[string]int{}
	for _, page := range pages {
		for _, margin := range pageLines(page) {
			counts[margin]++
		}
	}
	// The articles of an export all open alike, and each has its own head.
	export, seen := isExport(text), map[string]bool{}
	var kept []string
	for n, page := range pages {
		for line, margin := range pageLines(page) {
			printers := margin == "#" || margin == "#page" || margin == "#pageof" || margin != "" && isPrintMark(line)
			// The first line of all may be the headline.
			running := margin != "" && !export && counts[margin] > 1 && 2*counts[margin] >= len(pages)-1 && (n > 0 || len(kept) > 0)
			if vendorOf(line) != nil {
				clear(seen)
			} else if export && margin != "" && body.Width(line, sectionWidth) > sectionWidth/2 {
				running, seen[margin] = seen[margin], true
			}
			if !printers && !running && (line != "" || len(kept) > 0 && kept[len(kept)-1] != "") {
				kept = append(kept, line)
			}
		}
		// A sentence may run on to the next page.
		for len(kept) > 0 && kept[len(kept)-1] == "" {
			kept = kept[:len(kept)-1]
		}
		if len(kept) > 0 && (body.Closed(kept[len(kept)-1]) || export && body.Within(kept[len(kept)-1], dateWidth/2) || vendorOf(kept[len(kept)-1]) != nil) {
			kept = append(kept, "")
		}
	}
	return splitPlain(strings.Join(kept, "\n"), o)
}

// isPrintMark knows the address and the time of printing that a browser puts on each page.
func isPrintMark(line string) bool {
	day, clock, _ := strings.Cut(line, ", ")
	_, length := body.Clock(strings.ReplaceAll(clock, "\u202f", " "))
	return strings.Contains(line, "://") && !strings.Contains(line, " ") || length > 0 && strings.Trim(day, "0123456789/.-") == ""
}

// pageLines yields each line of a page. For one that may stand in its margin, it
// yields too what would be the same on other pages: "#" and the line's letters.
func pageLines(page string) iter.Seq2[string, string] {
	const marginLines = 3 // at the top and at the foot
	return func(yield func(line, margin string) bool) {
		page = strings.TrimSpace(page)
		i, last := 0, strings.Count(page, "\n")-strings.Count(page, "\n\n")
		for line := range strings.SplitSeq(page, "\n") {
			margin := ""
			if (i < marginLines || i > last-marginLines) && line != "" && body.Open(line) {
				margin = "#" + strings.Join(strings.FieldsFunc(letters(line), unicode.IsDigit), "")
			}
			if i += min(1, len(line)); !yield(line, margin) {
				return
			}
		}
	}
}
