package msum

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/internal/perspectives"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// ResultVersion is the version of the JSON form of a [Result].
const ResultVersion = 1

// A Result is a summary with its provenance.
type Result struct {
	Version int `json:"version"`
	// Summary is the sentences, one a line.
	Summary string `json:"summary"`
	Words   int    `json:"words"`
	// Route names the pipeline that ran, and RouteReason says why that one.
	Route       string `json:"route"`
	RouteReason string `json:"route_reason"`
	// Signature identifies the version and the resolved settings.
	Signature string `json:"signature"`
	// Query is what the summary was asked to focus on.
	Query string `json:"query,omitempty"`
	// Documents have no Text here; those of Set do.
	Documents []stages.Document `json:"documents"`
	Sentences []Sentence        `json:"sentences"`
	// Perspectives divides Sentences into three parts, if that was asked for.
	Perspectives []Perspective `json:"perspectives,omitempty"`
	Skipped      []Skip        `json:"skipped"`
	Notes        []string      `json:"notes,omitempty"`

	// Set holds every layer that the pipeline computed.
	Set *stages.Set `json:"-"`
}

// A Sentence is one line of a summary.
type Sentence struct {
	// Text is as printed, and Original is the whole sentence in its source.
	Text     string `json:"text"`
	Original string `json:"original"`
	Document int    `json:"document"`
	// Spans are byte ranges of the documents' extracted text, and spell Text.
	Spans []stages.Span `json:"spans"`
	// Support lists the documents that report the same, this one included.
	Support   []int            `json:"support"`
	Partition stages.Partition `json:"partition,omitempty"`
	// Date is the day of the event, or failing that of the report.
	Date string `json:"date,omitempty"`
	// Figures lists what other reports give for a figure in this sentence.
	Figures []Figure `json:"other_figures,omitempty"`
	// Truncated marks a sentence that was broken off at the limit.
	Truncated bool `json:"truncated,omitempty"`
	// Translated is set if msum had the sentence translated.
	Translated *Translation `json:"translated_from,omitempty"`
}

// A Figure is a number that differs from the summary's, in its own report.
type Figure struct {
	Text     string `json:"text"`
	Sentence string `json:"sentence"`
	stages.Span
}

func newResult(set *stages.Set, skipped []Skip) *Result {
	r := &Result{
		Version:   ResultVersion,
		Query:     set.Request.Query,
		Documents: withoutText(set.Documents),
		Sentences: make([]Sentence, len(set.Summary)),
		Skipped:   append([]Skip{}, skipped...),
		Notes:     set.Notes,
		Set:       set,
	}
	lines := make([]string, len(set.Summary))
	for i, line := range set.Summary {
		r.Sentences[i] = newSentence(set, line)
		lines[i] = r.Sentences[i].Text
	}
	r.Summary = strings.Join(lines, "\n")
	r.Words = stages.CountWords(r.Summary)
	return r
}

func withoutText(documents []stages.Document) []stages.Document {
	documents = slices.Clone(documents)
	for i := range documents {
		documents[i].Text, documents[i].Headings, documents[i].Aligned = "", nil, nil
	}
	return documents
}

func newSentence(set *stages.Set, line stages.Line) Sentence {
	source := set.Sentences[line.Sentence]
	s := Sentence{
		Text: set.Spell(line), Original: set.Text(source.Span), Document: source.Document, Spans: set.SpansOf(line),
		Support: []int{source.Document}, Partition: line.Partition, Date: line.Date, Truncated: line.Truncated,
		Translated: translationOf(set, source.Span),
	}
	for _, other := range line.Agree {
		s.Support = append(s.Support, set.Sentences[other].Document)
	}
	slices.Sort(s.Support)
	s.Support = slices.Compact(s.Support)
	for _, figure := range line.Differ {
		other := set.Sentences[figure.Sentence]
		span := stages.Span{Document: other.Document, Start: figure.Start, End: figure.End}
		s.Figures = append(s.Figures, Figure{set.Text(span), set.Text(other.Span), span})
	}
	return s
}

// AsKnown returns what the summary told, as a document for [Input.Known].
func (r *Result) AsKnown() stages.Document {
	known := stages.Document{Name: "summary", Text: r.Summary, Presplit: true}
	var originals []string
	for _, sentence := range r.Sentences {
		originals = append(originals, sentence.Original)
		if sentence.Document >= 0 && sentence.Document < len(r.Documents) {
			source := r.Documents[sentence.Document]
			known.Language = cmp.Or(known.Language, source.Language)
		}
	}
	known.Fields = map[string]string{claims.OriginalsField: strings.Join(originals, "\n")}
	for _, document := range r.Documents {
		known.Date = max(known.Date, document.Date)
	}
	return known
}

// whyEmpty returns the reason that a result has no summary, unless it is that nothing is new.
func (r *Result) whyEmpty() error {
	set := r.Set
	switch {
	case len(r.Sentences) > 0:
		return nil
	case len(set.Sentences) > 0 && (set.Eligible == nil || slices.Contains(set.Eligible, true)):
		return fmt.Errorf("%w of %v; raise the limit", ErrNothingFits, set.Request.Limit)
	case len(set.Request.Known) > 0 && len(set.Sentences) > 0:
		return nil
	}
	return ErrNoSentences
}

// A Translation leads from a machine-translated sentence to its original.
type Translation struct {
	// Span locates Text. Its Document is the original's position.
	stages.Span
	Language string `json:"language"`
	// Text is the original sentence, or the original's whole text if the
	// translator gave no alignment.
	Text string `json:"text"`
}

// translationOf returns the original of a span, or nil if it has none in the set.
func translationOf(set *stages.Set, span stages.Span) *Translation {
	d := &set.Documents[span.Document]
	if d.Translates == nil {
		return nil
	}
	original := &set.Documents[*d.Translates]
	source := stages.Span{Document: *d.Translates, End: len(original.Text)}
	if len(d.Aligned) > 0 {
		holding := func(at int) stages.Alignment {
			next, _ := slices.BinarySearchFunc(d.Aligned, at+1, func(a stages.Alignment, at int) int { return cmp.Compare(a.At, at) })
			return d.Aligned[max(0, next-1)]
		}
		source.Start, source.End = holding(span.Start).Start, holding(span.End-1).End
	}
	return &Translation{source, original.Language, set.Text(source)}
}

// Incomplete reports whether a step failed on a document, as when a translator
// is down. The summary stands and the notes give the cause, but a later run
// may do better.
func (r *Result) Incomplete() bool {
	return slices.ContainsFunc(r.Documents, func(d stages.Document) bool { return d.Fault != "" })
}

// languageNotes tells of the articles that a summary could not quote, because
// they are in another language than any of its lines.
func languageNotes(set *stages.Set) (notes []string) {
	output := set.OutputLanguage()
	if wanted := set.Request.Language; wanted != "" && wanted != output {
		notes = append(notes, fmt.Sprintf("no document is in %s, so the summary is in %s", lang.Name(wanted), lang.Name(output)))
	}
	quotable := []string{output}
	for _, line := range set.Summary {
		quotable = append(quotable, set.Documents[set.Sentences[line.Sentence].Document].Language)
	}
	var languages []string
	for i, replaced := range stages.Replaced(set.Documents) {
		if language := set.Documents[i].Language; !replaced && !slices.Contains(quotable, language) {
			languages = append(languages, lang.Name(language))
		}
	}
	if len(languages) == 0 {
		return notes
	}
	count := fmt.Sprintf("%d articles", len(languages))
	if len(languages) == 1 {
		count = "1 article"
	}
	slices.Sort(languages)
	return append(notes, fmt.Sprintf("%s in %s could not be quoted, since the summary is in %s", count, perspectives.List(slices.Compact(languages), "and"), lang.Name(output)))
}
