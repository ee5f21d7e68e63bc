package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	separators = ",;\t|"
	// titleLines may stand above the header.
	titleLines = 20
	// longestHeader spares prose a search for column names.
	longestHeader = 4 << 10
)

// A Table is a CSV or TSV file, from the row that names its columns on.
type Table struct {
	Names     []string
	separator byte
	known     int // how many of the names the reader knows
	text      string
	start     int // of the first row
}

// FindTable takes for the header the one of the first lines with the most known
// names, under any usual separator. Known counts them, and gives 0 for a row
// that lacks a column which it needs. Without a header, Names is nil.
func FindTable(text string, known func(names []string) int) (best Table) {
	text = strings.TrimRight(text, "\x00\x1a")
	for at, n := 0, 0; at < len(text) && n < titleLines && best.known < 2; n++ {
		line, _, _ := strings.Cut(text[at:min(len(text), at+longestHeader)], "\n")
		at += len(line) + 1
		for _, separator := range []byte(separators) {
			names, _, _ := nextRow(line, separator)
			if n := known(names); n > best.known || n == best.known && len(best.Names) == 1 && len(names) > 1 {
				best = Table{names, separator, n, text, at}
			}
		}
	}
	return best
}

// Rows yields the line and the text of each row that is neither empty nor the header again.
func (t *Table) Rows(yield func(line int, row string) bool) {
	lines := partList{text: t.text}
	for at := t.start; at < len(t.text); {
		cells, n, err := nextRow(t.text[at:], t.separator)
		empty := err == nil && (!slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) || slices.Equal(cells, t.Names) || cells[0] == "```")
		if !empty && !yield(lines.lineAt(at), t.text[at:at+n]) {
			return
		}
		at += n
	}
}

// Values returns the cells of a row with the names of their columns.
func (t *Table) Values(row string) ([]Value, error) {
	cells, _, err := nextRow(row, t.separator)
	if len(t.Names) == 1 && len(cells) > 1 { // the commas are the text's own
		cells = []string{row}
	}
	values := make([]Value, 0, len(t.Names))
	for i, cell := range cells {
		if i < len(t.Names) {
			values = append(values, Value{t.Names[i], cell})
		} else if cell != "" {
			return nil, fmt.Errorf("it has more cells than the header; put double quotes around a cell that holds %q or a line break", t.separator)
		}
	}
	return values, err
}

// knownColumns counts the names that stand for a field, if one is the text or, among others, the title.
func (o *Options) knownColumns(names []string) (known int) {
	hasText, hasTitle := false, false
	for _, name := range names {
		if r := o.roleOf(name); r.field != "" {
			known++
			hasText = hasText || r.isText() && (r.rank == 0 || o.Columns["text"] == "")
			hasTitle = hasTitle || r.field == "title" && o.Columns["text"] == ""
		}
	}
	if !hasText && (!hasTitle || known < 2) {
		return 0
	}
	return known
}

// isTable recognizes a table by a header near the top that prose would not have.
func isTable(head string, o *Options) bool {
	const lines, longestName = 6, 40
	n := 0
	for line := range strings.Lines(head) {
		if n++; n > lines {
			break
		}
		// Most lines of prose are told by their first cell, which has many words.
		first := strings.IndexAny(line[:min(len(line), longestName)], separators)
		if first < 0 || strings.Count(line[:first], " ") > 2 {
			continue
		}
		if h := FindTable(line, o.knownColumns); len(h.Names) > 1 && (h.known > 1 || !strings.Contains(line, string(h.separator)+" ")) && !strings.HasSuffix(line, ".\n") && line[0] != '|' {
			return true
		}
	}
	return false
}

func splitTable(text string, o *Options) (parts []Part) {
	t := FindTable(text, o.knownColumns)
	if t.Names == nil {
		return []Part{failed(1, noText(o))}
	}
	for _, field := range FieldNames() {
		column, ok := o.Columns[field]
		if ok && !slices.ContainsFunc(t.Names, func(name string) bool { return FoldName(name) == FoldName(column) }) {
			return []Part{failed(0, fmt.Errorf("no column is named %q; correct --column %s=NAME", column, field))}
		}
	}
	for line, row := range t.Rows {
		parts = append(parts, Part{Line: line, Parse: func() (*Article, error) {
			values, err := t.Values(row)
			if err != nil {
				return nil, err
			}
			if isText := func(name string) bool { return o.roleOf(name).isText() }; slices.ContainsFunc(t.Names[len(values):], isText) && !slices.ContainsFunc(t.Names[:len(values)], isText) {
				return nil, errors.New("it ends before its text; put double quotes around a cell that holds a line break")
			}
			return record(values, o)
		}})
		if len(parts) > o.Documents {
			break
		}
	}
	return parts
}

// mostCells is as many columns as a spreadsheet has.
const mostCells = 1 << 14

// nextRow reads the row that s starts with (RFC 4180), and returns its length.
// A cell that only starts with a quotation, as in unquoted TSV, is taken as it
// stands. encoding/csv would refuse it or, with LazyQuotes, silently run on
// into the next rows.
func nextRow(s string, separator byte) (cells []string, length int, err error) {
	line, _, _ := strings.Cut(s, "\n")
	lineEnd := len(line)
	for at := 0; ; at++ {
		if len(cells) == mostCells {
			return nil, min(lineEnd+1, len(s)), fmt.Errorf("the row has over %d cells; export the file again", mostCells)
		}
		at = skip(s, at, " ")
		cell, n := quotedCell(s[at:], separator)
		switch {
		case n < 0:
			return nil, min(lineEnd+1, len(s)), errors.New("a double quote is never closed; mend that row, or export the file again")
		case n == 0:
			cell, _, _ = strings.Cut(s[at:lineEnd], string(separator))
			n = len(cell)
		case at+n > lineEnd:
			line, _, _ = strings.Cut(s[at+n:], "\n")
			lineEnd = at + n + len(line)
		}
		cells = append(cells, strings.TrimSpace(cell))
		if at += n; at == lineEnd {
			return cells, min(at+1, len(s)), nil
		}
	}
}

// quotedCell returns the quoted cell that s starts with and its length: 0 if
// there is none, and -1 if its quote is never closed.
func quotedCell(s string, separator byte) (cell string, length int) {
	if !strings.HasPrefix(s, `"`) {
		return "", 0
	}
	for at := 1; ; at++ {
		n := strings.IndexByte(s[at:], '"')
		if n < 0 {
			return "", -1
		}
		if at += n + 1; at < len(s) && s[at] == '"' {
			continue
		}
		if end := skip(s, at, " \r"); end == len(s) || s[end] == separator || s[end] == '\n' {
			return strings.ReplaceAll(s[1:at-1], `""`, `"`), end
		}
		return "", 0
	}
}
