package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/unicode/bidi"

	"msum.example/msum/stages"
)

// longestContext is the most bytes of its paragraph that are quoted on each
// side of a sentence. A document may be one paragraph of any length.
const longestContext = 400

// The kinds of mark. The page's style sheet knows them by these names.
const (
	markKept     = "kept"
	markCut      = "cut"
	markBorrowed = "borrowed"
	markFigure   = "figure"
)

type mark struct {
	stages.Span
	kind string
}

// A piece is a run of text with one kind of mark, or with none.
type piece struct{ Text, Kind string }

// quoteOf cuts a passage into pieces at its marks, which lie within it, in order.
func quoteOf(set *stages.Set, passage stages.Span, marks ...mark) quote {
	text := set.Documents[passage.Document].Text
	q := quote{article: articleOf(set.Documents, passage.Document), Start: passage.Start, End: passage.End}
	at := passage.Start
	for _, m := range marks {
		if at < m.Start {
			q.Pieces = append(q.Pieces, piece{Text: text[at:m.Start]})
		}
		q.Pieces, at = append(q.Pieces, piece{text[m.Start:m.End], m.kind}), m.End
	}
	if at < passage.End {
		q.Pieces = append(q.Pieces, piece{Text: text[at:passage.End]})
	}
	return q
}

// Units returns the passage's offsets in UTF-16 units, as a script counts them.
func (q quote) Units() string {
	units := func(text string) (n int) {
		for _, r := range text {
			n += utf16.RuneLen(r)
		}
		return n
	}
	start := units(q.Text[:q.Start])
	return fmt.Sprint(start, start+units(q.Text[q.Start:q.End]))
}

// Direction is that of the passage.
func (q quote) Direction() string { return direction(q.Text[q.Start:q.End]) }

// keptAndCut marks the parts of a sentence that are printed, and the words between them.
func keptAndCut(set *stages.Set, whole stages.Span, kept []stages.Span) []mark {
	slices.SortFunc(kept, func(a, b stages.Span) int { return cmp.Compare(a.Start, b.Start) })
	var marks []mark
	at := whole.Start
	cutUpTo := func(end int) {
		if gap := (stages.Span{Document: whole.Document, Start: at, End: end}); at < end && strings.TrimSpace(set.Text(gap)) != "" {
			marks = append(marks, mark{gap, markCut})
		}
	}
	for _, span := range kept {
		cutUpTo(span.Start)
		if span.Start = max(span.Start, at); span.Start < span.End {
			marks, at = append(marks, mark{span, markKept}), span.End
		}
	}
	cutUpTo(whole.End)
	return marks
}

// withFigures divides kept marks at the figures, which are in order, that lie within them.
func withFigures(marks []mark, figures []stages.Span) (divided []mark) {
	for _, m := range marks {
		for _, figure := range figures {
			if m.kind == markKept && contains(m.Span, figure) {
				before := m
				before.End, m.Start = figure.Start, figure.End
				divided = append(divided, before, mark{figure, markFigure})
			}
		}
		divided = append(divided, m)
	}
	return slices.DeleteFunc(divided, func(m mark) bool { return m.Start == m.End })
}

// printedPieces cuts the text that spans spell at the figures within them.
func printedPieces(set *stages.Set, text string, spans, figures []stages.Span) (pieces []piece) {
	for _, figure := range figures {
		at := slices.IndexFunc(spans, func(span stages.Span) bool { return contains(span, figure) })
		if at < 0 {
			continue
		}
		// Its words may be in the line twice, so it is found with what follows it.
		rest := figure
		rest.End = spans[at].End
		if start := strings.LastIndex(text, set.Text(rest)); start >= 0 {
			end := start + figure.End - figure.Start
			pieces, text = append(pieces, piece{Text: text[:start]}, piece{text[start:end], markFigure}), text[end:]
		}
	}
	return append(pieces, piece{Text: text})
}

// contextOf widens a span to each end of its paragraph that is near.
func contextOf(set *stages.Set, span stages.Span) stages.Span {
	text := set.Documents[span.Document].Text
	from, to := max(0, span.Start-longestContext), min(len(text), span.End+longestContext)
	if at := strings.LastIndexByte(text[from:span.Start], '\n'); at >= 0 || from == 0 {
		span.Start = from + at + 1
	}
	if rest, _, found := strings.Cut(text[span.End:to], "\n"); found || to == len(text) {
		span.End += len(rest)
	}
	return span
}

// direction returns "rtl" or "ltr" by most of the first letters of text.
// Browsers go by the first letter alone, which is wrong for an Arabic sentence
// that opens with a Latin name.
func direction(text string) string {
	const sampleBytes = 400
	lean := 0
	for _, r := range text[:min(len(text), sampleBytes)] {
		if !unicode.IsLetter(r) {
			continue
		}
		if properties, _ := bidi.LookupRune(r); properties.Class() == bidi.L {
			lean--
		} else {
			lean++
		}
	}
	if lean > 0 {
		return "rtl"
	}
	return "ltr"
}
