package format

import (
	"slices"
	"strings"

	"msum.example/msum/internal/read/body"
)

// An archive of news exports the same lines as text, HTML, Word or PDF, so the
// readers here work on lines. Each vendor marks where one article ends.
type vendor struct {
	// divides reports whether a line stands between two articles.
	divides func(line string) bool
	// opens means that such a line comes before its article, and not after.
	opens bool
	parse func(lines []body.Block, mark string, o *Options) *Article
}

var vendors = [...]vendor{
	{isNexisCount, true, parseNexis},
	{func(line string) bool { return line == nexisEnd }, false, parseNexisUni},
	{isAccessionLine, false, parseFactiva},
}

// isExport reports whether some line of a text divides the articles of an export.
func isExport(text string) bool {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); vendorOf(line) != nil {
			return true
		}
	}
	return false
}

func vendorOf(line string) *vendor {
	const shortest, longest = 10, 48
	if len(line) < shortest || len(line) > longest {
		return nil
	}
	for i := range vendors {
		if vendors[i].divides(line) {
			return &vendors[i]
		}
	}
	return nil
}

// splitExport returns the articles in the lines of an export, or nil if they are none.
func splitExport(lines []body.Block, o *Options) (parts []Part) {
	first := slices.IndexFunc(lines, func(line body.Block) bool { return vendorOf(line.Text) != nil })
	if first < 0 {
		return nil
	}
	v := vendorOf(lines[first].Text)
	if v.opens {
		lines = lines[first+1:]
	} else if lines[first].Text == nexisEnd && !slices.ContainsFunc(lines[:first], isNexisBody) {
		return nil
	}
	for len(lines) > 0 && len(parts) <= o.Documents {
		end, mark := slices.IndexFunc(lines, func(line body.Block) bool { return v.divides(line.Text) }), ""
		if end >= 0 {
			mark = lines[end].Text
		} else if end = len(lines); !v.opens && textBytes(lines) < storyBytes/2 {
			break // the vendor's own closing words
		}
		own := lines[:end:end]
		parts = append(parts, Part{Parse: func() (*Article, error) {
			if int64(textBytes(own)) > o.DocumentBytes {
				return nil, TooLarge(o.DocumentBytes)
			}
			return v.parse(own, mark, o), nil
		}})
		lines = lines[min(end+1, len(lines)):]
	}
	return parts
}

// setExported makes the body of an exported article, in which nothing stands above the text.
func (a *Article) setExported(lines []body.Block, o *Options) {
	a.setBody(o.unwrap(lines), body.Wire, o)
}

// written returns the positions of the lines that are not blank.
func written(lines []body.Block) (positions []int) {
	for i, line := range lines {
		if line.Text != "" {
			positions = append(positions, i)
		}
	}
	return positions
}

func isCopyright(line string) bool {
	return hasPrefixFold(line, "copyright") || hasPrefixFold(line, "(c)") || strings.HasPrefix(line, "©") || strings.Contains(strings.ToLower(line), "all rights reserved")
}

// isDay reports whether a line of an export's header is its date.
func isDay(line string) bool {
	end := yearEnd(line)
	return end >= len("2024") && len(line) <= dateWidth && !strings.Contains(line, "=") && (line[end-4:end-2] == "19" || line[end-4:end-2] == "20") && !isCopyright(line)
}
