// Package format finds the articles in the text of a file. Each format is a
// function that splits a file into parts, which can then be parsed at once.
package format

import (
	"cmp"
	"fmt"
	"strings"

	"msum.example/msum/internal/read/body"
)

// Options holds what the formats need to know.
type Options struct {
	// Lines takes each line as one sentence.
	Lines bool
	// Columns maps a field to the column or key that holds it.
	Columns map[string]string

	DocumentBytes      int64
	Documents, Nesting int
}

// An Article is a document with its fields as the file spells them.
type Article struct {
	ID, Title, Language, Origin, Source, URL string
	// Date is a field, and DateLine a line of the text that is only a date.
	Date, DateLine string
	Fields         map[string]string
	body.Text
	// Presplit means that each line is one sentence.
	Presplit bool
	// Record means that ID names the article even if it is alone in its file.
	Record bool
	// SiteLanguage means that Language is what a site or a feed says of all it has.
	SiteLanguage bool
	// Saved is when the file or the record was made, if it says so.
	Saved string
	// Posts are those of a live blog. Text is then what stands above them.
	Posts []Post

	// suffixed means that Title ends in the name of its outlet.
	suffixed bool
}

// setBody makes the article's text of its paragraphs.
func (a *Article) setBody(paragraphs []body.Block, kind body.Kind, o *Options) {
	a.Presplit = a.Presplit || o.Lines
	a.Text = body.Build(paragraphs, kind, !a.Presplit)
}

// unwrap undoes hard wraps, unless each line is a sentence.
func (o *Options) unwrap(lines []body.Block) []body.Block {
	if o.Lines {
		return lines
	}
	return body.Unwrap(lines)
}

// A Part is one article of a file, found but not yet parsed.
type Part struct {
	// Line is where it starts, or 0 if it is the whole file.
	Line int
	// Name stands for it in messages if it is in no file.
	Name  string
	Parse func() (*Article, error)
}

func failed(line int, err error) Part {
	return Part{Line: line, Parse: func() (*Article, error) { return nil, err }}
}

func whole(parse func() (*Article, error)) []Part { return []Part{{Parse: parse}} }

// PassedOver is the reason for leaving out something by which no news is lost.
type PassedOver string

func (p PassedOver) Error() string { return string(p) }

// A LimitError says that input is past one of the limits.
type LimitError struct {
	// Key names the limit in a config, and Excess says what is past it.
	Key, Excess string
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("%s; raise the limit with --set limits.%s=N", e.Excess, e.Key)
}

// TooLarge returns the error for a document of more than limit bytes.
func TooLarge(limit int64) error {
	return &LimitError{"document_bytes", fmt.Sprintf("too large: a document may have %d bytes", limit)}
}

// TooMany returns the error for a set of more than limit documents.
func TooMany(limit int) error {
	return &LimitError{"documents", fmt.Sprintf("too many documents: a set may have %d", limit)}
}

// TooDeep returns the error for more than limit levels of nesting.
func TooDeep(limit int) error {
	return &LimitError{"nesting", fmt.Sprintf("nested too deeply: the limit is %d levels", limit)}
}

// bytesPerElement turns the limit on a document's size into one on its
// elements, each of which costs far more memory than its tag has bytes.
const bytesPerElement = 16

func (o *Options) checkElements(elements, depth int) error {
	if depth > o.Nesting {
		return TooDeep(o.Nesting)
	}
	if most := max(o.DocumentBytes/bytesPerElement, 1<<10); int64(elements) > most {
		return &LimitError{"document_bytes", fmt.Sprintf("too large: a document may have %d elements", most)}
	}
	return nil
}

// A partList collects the parts of a file within the limits.
type partList struct {
	text         string
	o            *Options
	parts        []Part
	offset, line int // line counts the line ends before offset
}

// lineAt returns the line of an offset. Offsets must be asked for in order.
func (l *partList) lineAt(offset int) int {
	offset = min(max(offset, l.offset), len(l.text))
	l.line += strings.Count(l.text[l.offset:offset], "\n")
	l.offset = offset
	return l.line + 1
}

// add lists the part text[start:end], and reports whether there is room for more.
func (l *partList) add(start, end int, parse func() (*Article, error)) bool {
	if int64(end-start) > l.o.DocumentBytes {
		return l.fail(start, TooLarge(l.o.DocumentBytes))
	}
	l.parts = append(l.parts, Part{Line: l.lineAt(start), Parse: parse})
	return len(l.parts) <= l.o.Documents
}

func (l *partList) fail(offset int, err error) bool {
	l.parts = append(l.parts, failed(l.lineAt(offset), err))
	return len(l.parts) <= l.o.Documents
}

// keep fills a field that is still empty.
func keep(field *string, value string) {
	*field = cmp.Or(*field, strings.TrimSpace(value))
}
