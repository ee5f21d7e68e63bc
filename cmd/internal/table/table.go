// Package table writes tables for a terminal, a spreadsheet or a paper. Text
// in a cell stays text in each.
package table

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Table has a heading for each cell of a row.
type Table struct {
	Title    string
	Headings []string
	Rows     [][]any
}

// A Number is a cell that holds figures which we formatted. It is set flush
// right and not escaped. An int is one too, and any other cell is text.
type Number string

// A Result is a Number that may be the best of its column, and significant.
type Result struct {
	Number
	Best bool
	// Stars is 0, 1 or 2.
	Stars int
}

// A style is how a format writes cells. Its bold and stars are patterns for the parts of a Result.
type style struct {
	escape            func(string) string
	bold, star, stars string
}

func (s style) result(r Result) string {
	text := string(r.Number)
	if r.Best {
		text = fmt.Sprintf(s.bold, text)
	}
	if r.Stars > 0 {
		text += fmt.Sprintf(s.stars, strings.Repeat(s.star, r.Stars))
	}
	return text
}

// Add appends a row.
func (t *Table) Add(cells ...any) { t.Rows = append(t.Rows, cells) }

// Printable replaces control codes, line breaks and bytes that are not UTF-8.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) && r != '\u200c' && r != '\u200d' {
			return ' '
		}
		return r
	}, text)
}

// grid returns the headings and rows as strings, and which columns hold numbers.
func (t *Table) grid(s style) (lines [][]string, numeric []bool) {
	numeric = make([]bool, len(t.Headings))
	lines = [][]string{nil}
	for _, heading := range t.Headings {
		lines[0] = append(lines[0], s.escape(Printable(heading)))
	}
	for _, row := range t.Rows {
		line := make([]string, len(row))
		for i, cell := range row {
			switch cell := cell.(type) {
			case Result:
				line[i], numeric[i] = s.result(cell), true
			case Number, int:
				line[i], numeric[i] = fmt.Sprint(cell), true
			default:
				line[i] = s.escape(Printable(fmt.Sprint(cell)))
			}
		}
		lines = append(lines, line)
	}
	return lines, numeric
}

// aligned is grid with the cells of each column padded to one width.
func (t *Table) aligned(s style) (lines [][]string, numeric []bool) {
	lines, numeric = t.grid(s)
	for column, right := range numeric {
		width := 0
		for _, line := range lines {
			width = max(width, utf8.RuneCountInString(line[column]))
		}
		if !right {
			width = -width
		}
		for _, line := range lines {
			line[column] = fmt.Sprintf("%*s", width, line[column])
		}
	}
	return lines, numeric
}

// Text returns the tables in aligned columns, and the signatures below them.
func Text(tables []Table, signatures []string) string {
	var out strings.Builder
	for _, t := range tables {
		fmt.Fprintln(&out, Printable(t.Title))
		lines, _ := t.aligned(style{func(text string) string { return text }, "%s", "*", "%s"})
		for _, line := range lines {
			fmt.Fprintln(&out, strings.TrimRight(strings.Join(line, "  "), " "))
		}
		fmt.Fprintln(&out)
	}
	for _, signature := range signatures {
		fmt.Fprintln(&out, Printable(signature))
	}
	return out.String()
}

// Markdown returns the tables in GitHub's Markdown.
func Markdown(tables []Table, signatures []string) string {
	var pairs []string
	for _, special := range strings.Split("\\`*_[]<>|&~$#@", "") {
		pairs = append(pairs, special, `\`+special)
	}
	escape := strings.NewReplacer(append(pairs, "://", `\://`, "www.", `www\.`)...).Replace
	var out strings.Builder
	for _, t := range tables {
		fmt.Fprintf(&out, "**%s**\n\n", escape(Printable(t.Title)))
		lines, numeric := t.aligned(style{escape, "**%s**", `\*`, "%s"})
		rule := make([]string, len(numeric))
		for i, right := range numeric {
			if rule[i] = strings.Repeat("-", max(2, utf8.RuneCountInString(lines[0][i]))); right {
				rule[i] = rule[i][1:] + ":"
			}
		}
		for _, line := range slices.Insert(lines, 1, rule) {
			fmt.Fprintf(&out, "| %s |\n", strings.Join(line, " | "))
		}
		fmt.Fprintln(&out)
	}
	for _, signature := range signatures {
		fmt.Fprintf(&out, "- %s\n", escape(Printable(signature)))
	}
	return out.String()
}

// LaTeX returns the tables as floats that need no package. Each has the
// signatures in comments, since floats part from one another.
func LaTeX(tables []Table, signatures []string) string {
	escape := strings.NewReplacer(
		`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
		"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "|", `\textbar{}`, "<", `\textless{}`, ">", `\textgreater{}`,
		"[", "{[}", "*", "{*}", // At the start of a row, the \\ before would take these as its own.
	).Replace
	var out strings.Builder
	for _, t := range tables {
		lines, numeric := t.aligned(style{escape, `\textbf{%s}`, "*", `\rlap{$^{%s}$}`})
		columns := []byte(strings.Repeat("l", len(numeric)))
		for i, right := range numeric {
			if right {
				columns[i] = 'r'
			}
		}
		fmt.Fprintf(&out, "\\begin{table}\n\\centering\n\\caption{%s}\n\\begin{tabular}{%s}\n\\hline\n", escape(Printable(t.Title)), columns)
		for i, line := range lines {
			fmt.Fprintf(&out, "%s \\\\\n", strings.Join(line, " & "))
			if i == 0 || i == len(lines)-1 {
				fmt.Fprintln(&out, `\hline`)
			}
		}
		fmt.Fprintln(&out, `\end{tabular}`)
		for _, signature := range signatures {
			fmt.Fprintf(&out, "%% %s\n", Printable(signature))
		}
		fmt.Fprintln(&out, `\end{table}`)
	}
	return out.String()
}

// WriteCSV writes a table with the signature in a last column. Text that a
// spreadsheet would run as a formula gets an apostrophe before it.
func WriteCSV(w io.Writer, t Table, signature string) error {
	escape := func(text string) string {
		if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
			return "'" + text
		}
		return text
	}
	lines, _ := t.grid(style{escape, "%s", "", "%s"}) // A star would turn a number into text.
	lines[0] = append(lines[0], "signature")
	for i := range t.Rows {
		lines[i+1] = append(lines[i+1], escape(Printable(signature)))
	}
	return csv.NewWriter(w).WriteAll(lines)
}
