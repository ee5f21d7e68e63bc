package report

import (
	"cmp"
	"slices"
	"strings"

	"msum.example/msum"
	"msum.example/msum/stages"
)

// mostQuoted is how many agreeing reports, and how many differing figures, are
// shown for a sentence. The rest are counted, so that a set of thousands stays readable.
const mostQuoted = 8

// A part is a run of summary sentences under one title: the whole summary, or a perspective.
type part struct {
	Title, Note string
	Lines       []line
}

// A line is a summary sentence with its evidence.
type line struct {
	msum.Sentence
	// Number counts the sentences of a result from 1.
	Number int
	// Pieces spell Text, with any disputed figure marked.
	Pieces []piece
	// Day labels it, in a summary that spans days.
	Day string
	// Source is the sentence in its paragraph, with the kept and the cut words marked.
	Source quote
	Cut    bool
	// Borrowed holds the places from which words, such as a full name, were added.
	Borrowed []quote
	// Untranslated is what a translated sentence was translated from.
	Untranslated *quote
	Agree        []quote
	Differ       []quote
	// MoreAgree and MoreDiffer count what was left out of Agree and Differ.
	MoreAgree, MoreDiffer int
}

// credit names the line's outlet if that is wanted, and says if the line is a translation.
func (l line) credit(wanted bool, name func(article) string) string {
	var credits []string
	if wanted {
		credits = append(credits, name(l.Source.article))
	}
	if translation := l.Source.Translation(); translation != "" {
		credits = append(credits, translation)
	}
	return strings.Join(credits, ", ")
}

// figures lists the first of the other figures, and counts the rest.
func (l line) figures(most int, spell func(quote) string) string {
	figures := make([]string, min(len(l.Differ), most))
	for i := range figures {
		figures[i] = spell(l.Differ[i])
	}
	return strings.Join(figures, "; ") + andMore(len(l.Figures)-len(figures))
}

// A quote is a passage of a document.
type quote struct {
	article
	Pieces []piece
	// Start and End are the passage's offsets in the document.
	Start, End int
	// Embedded says that the page holds the whole document.
	Embedded bool
}

// Marked returns the first marked words of the passage.
func (q quote) Marked() string {
	return q.Pieces[slices.IndexFunc(q.Pieces, func(p piece) bool { return p.Kind != "" })].Text
}

// partOf gathers the evidence for the sentences at some positions of a result.
func partOf(r *msum.Result, positions []int) part {
	var p part
	for _, i := range positions {
		p.Lines = append(p.Lines, lineOf(r, i))
	}
	return p
}

func lineOf(r *msum.Result, i int) line {
	set, chosen := r.Set, r.Set.Summary[i]
	l := line{Sentence: r.Sentences[i], Number: i + 1, Day: dayLabel(r.Sentences, i)}
	whole := set.Sentences[chosen.Sentence].Span
	var kept []stages.Span
	for _, span := range l.Spans {
		if contains(whole, span) {
			kept = append(kept, span)
		} else {
			l.Borrowed = append(l.Borrowed, quoteOf(set, sentenceAround(set, span), mark{span, markBorrowed}))
		}
	}
	marks := keptAndCut(set, whole, kept)
	disputed := disputedIn(chosen)
	l.Pieces = printedPieces(set, l.Text, l.Spans, disputed)
	l.Source = quoteOf(set, contextOf(set, whole), withFigures(marks, disputed)...)
	l.Cut = slices.ContainsFunc(marks, func(m mark) bool { return m.kind == markCut })
	if original := l.Translated; original != nil {
		untranslated := quoteOf(set, contextOf(set, original.Span), mark{original.Span, markKept})
		l.Untranslated = &untranslated
	}
	l.Agree = agreeing(set, chosen)
	l.MoreAgree = len(l.Support) - 1 - len(l.Agree)
	for _, figure := range l.Figures[:min(len(l.Figures), mostQuoted)] {
		l.Differ = append(l.Differ, quoteOf(set, sentenceAround(set, figure.Span), mark{figure.Span, markFigure}))
	}
	l.MoreDiffer = len(l.Figures) - len(l.Differ)
	return l
}

// disputedIn returns, in order, the figures of a line for which other reports give another.
func disputedIn(chosen stages.Line) (spans []stages.Span) {
	for _, figure := range chosen.Differ {
		if figure.Disputes != (stages.Span{}) {
			spans = append(spans, figure.Disputes)
		}
	}
	slices.SortFunc(spans, func(a, b stages.Span) int { return cmp.Compare(a.Start, b.Start) })
	return slices.Compact(spans)
}

// agreeing quotes one sentence from each other document that reports what a line does.
func agreeing(set *stages.Set, chosen stages.Line) []quote {
	var quotes []quote
	quoted := []int{set.Sentences[chosen.Sentence].Document}
	for _, other := range chosen.Agree {
		if span := set.Sentences[other].Span; len(quotes) < mostQuoted && !slices.Contains(quoted, span.Document) {
			quotes, quoted = append(quotes, quoteOf(set, span)), append(quoted, span.Document)
		}
	}
	return quotes
}

func contains(outer, inner stages.Span) bool {
	return outer.Document == inner.Document && outer.Start <= inner.Start && inner.End <= outer.End
}

// sentenceAround returns the sentence that holds a span, or failing that the span.
func sentenceAround(set *stages.Set, span stages.Span) stages.Span {
	at, found := slices.BinarySearchFunc(set.Sentences, span, func(s stages.Sentence, span stages.Span) int {
		if contains(s.Span, span) {
			return 0
		}
		return cmp.Or(cmp.Compare(s.Document, span.Document), cmp.Compare(s.Start, span.Start), -1)
	})
	if !found {
		return span
	}
	return set.Sentences[at].Span
}

// partsOf returns a result's perspectives or, if it has none, its summary as one part.
func partsOf(r *msum.Result) []part {
	var parts []part
	for _, perspective := range r.Perspectives {
		p := partOf(r, perspective.Sentences)
		p.Title, p.Note = perspective.Title, perspective.Note
		parts = append(parts, p)
	}
	if parts == nil {
		all := make([]int, len(r.Sentences))
		for i := range all {
			all[i] = i
		}
		parts = []part{partOf(r, all)}
	}
	return parts
}
