package report

import (
	"bytes"
	"strings"
	"testing"

	"msum.example/msum"
	"msum.example/msum/stages"
)

// A draft builds a result by hand, so that no test here depends on what a pipeline picks.
type draft struct{ stages.Set }

// newDraft ends a sentence at each full stop that has a space after it, and at each line's end.
func newDraft(documents ...stages.Document) *draft {
	d := &draft{}
	d.Documents = documents
	for i, document := range documents {
		at := 0
		for paragraph := range strings.Lines(document.Text) {
			for _, sentence := range strings.SplitAfter(paragraph, ". ") {
				d.Sentences = append(d.Sentences, stages.Sentence{Span: stages.Span{Document: i, Start: at, End: at + len(strings.TrimSpace(sentence))}})
				at += len(sentence)
			}
		}
	}
	return d
}

func (d *draft) span(document int, text string) stages.Span {
	at := strings.Index(d.Documents[document].Text, text)
	return stages.Span{Document: document, Start: at, End: at + len(text)}
}

func (d *draft) sentence(document int, holding string) int {
	for i, sentence := range d.Sentences {
		if sentence.Document == document && strings.Contains(d.Text(sentence.Span), holding) {
			return i
		}
	}
	panic(holding)
}

func (d *draft) result(lines ...stages.Line) *msum.Result {
	d.Summary = lines
	r := &msum.Result{Route: "brief", Signature: "msum:test", Documents: d.Documents, Set: &d.Set}
	var texts []string
	for _, line := range lines {
		source := d.Sentences[line.Sentence].Document
		s := msum.Sentence{Text: d.Spell(line), Document: source, Spans: d.SpansOf(line), Support: []int{source}}
		for _, other := range line.Agree {
			s.Support = append(s.Support, d.Sentences[other].Document)
		}
		r.Sentences, texts = append(r.Sentences, s), append(texts, s.Text)
	}
	r.Summary = strings.Join(texts, "\n")
	r.Words = stages.CountWords(r.Summary)
	return r
}

// ferry has every kind of evidence.
func ferry() *msum.Result {
	original := 3
	d := newDraft(
		stages.Document{Name: "herald.txt", Language: "en", Date: "2024-05-03", Headline: "Ferry runs aground", Source: "Herald", URL: "https://herald.example/ferry?a=1&b=2",
			Text: "Fog 🌫 lay on the sound all week.\nIt was past six. The ferry, which is 40 years old, ran aground with 212 people. Nobody was hurt.\nOkafor ordered an inquiry."},
		stages.Document{Name: "post.txt", Language: "en", Date: "2024-05-02T21:30:00+02:00", Text: "Harbour master Ines Okafor spoke at the quay. A ferry ran aground in fog."},
		stages.Document{Name: "wire.txt", Language: "en", Text: "Some 230 people were aboard."},
		stages.Document{Name: "fr.txt", Language: "fr", Date: "2024-05-04", Text: "Le port reste fermé. Les billets seront remboursés.\nLa brume se lève."},
		stages.Document{Name: "fr.txt [en]", Language: "en", Origin: stages.MT, Date: "2024-05-04", Translates: &original, Text: "The port stays closed. Tickets will be refunded."},
		stages.Document{Name: "uncited.txt", Language: "en", Date: "2024-05-04", Text: "Gulls circled overhead."},
	)
	r := d.result(
		stages.Line{Sentence: d.sentence(0, "aground"), Spans: []stages.Span{d.span(0, "The ferry"), d.span(0, "ran aground with 212 people.")}, Agree: []int{d.sentence(1, "aground")},
			Differ: []stages.Figure{{Disputes: d.span(0, "212")}}},
		stages.Line{Sentence: d.sentence(0, "inquiry"), Spans: []stages.Span{d.span(1, "Harbour master Ines"), d.span(0, "Okafor ordered an inquiry.")}},
		stages.Line{Sentence: d.sentence(4, "Tickets")},
	)
	r.Sentences[0].Figures = []msum.Figure{{Text: "230", Span: d.span(2, "230")}}
	r.Sentences[2].Translated = &msum.Translation{Span: d.span(3, "Les billets seront remboursés.")}
	r.Skipped = []msum.Skip{{Name: "scan.pdf", Reason: "a PDF", Failed: true}}
	return r
}

func ferryInParts() *msum.Result {
	r := ferry()
	r.Perspectives = []msum.Perspective{
		{Title: "In both", Sentences: []int{0}},
		{Title: "Only in English", Sentences: []int{1}},
		{Title: "In other languages", Sentences: []int{2}, Note: "They were not compared."},
	}
	return r
}

// saying returns a result that has text in every field that a document can fill.
func saying(text, address string) *msum.Result {
	document := stages.Document{Name: text, Language: text, Headline: text, Source: text, URL: address, Text: "Before.\n" + text}
	d := newDraft(document, document)
	d.Sentences = []stages.Sentence{{Span: stages.Span{Start: 8, End: len(document.Text)}}, {Span: stages.Span{Document: 1, Start: 8, End: len(document.Text)}}}
	r := d.result(stages.Line{Sentence: 0, Agree: []int{1}})
	r.Query = text
	r.Sentences[0].Figures = []msum.Figure{{Text: text, Span: d.Sentences[1].Span}}
	r.Notes, r.Skipped = []string{text}, []msum.Skip{{Name: text, Reason: text, Failed: true}}
	return r
}

func digestOf(results ...*msum.Result) *msum.Digest {
	d := &msum.Digest{Signature: "msum:test", Language: "en"}
	for _, r := range results {
		d.Articles += len(r.Documents)
		d.Stories = append(d.Stories, msum.Story{
			Headline: r.Documents[0].Headline, From: "2024-05-02", To: "2024-05-04",
			Coverage: msum.Coverage{Sources: 2, Languages: map[string]int{"en": 1, "fr": 1}}, Articles: len(r.Documents), Status: msum.StatusNew, Result: r,
		})
	}
	return d
}

// morning has every part of a briefing.
func morning() *msum.Digest {
	dam := newDraft(stages.Document{Name: "feed#1", Language: "en", Headline: "Dam holds", URL: "https://www.lantern.example/dam", Text: "The dam held."})
	d := digestOf(ferry(), dam.result(stages.Line{}), ferryInParts())
	d.Watchlists, d.Articles, d.MoreForeign = []string{"Shipping", "Ports", "Mining"}, 16, 4
	ferry, held, translated := &d.Stories[0], &d.Stories[1], &d.Stories[2]
	ferry.Status, ferry.Thread, ferry.Watchlists = msum.StatusDeveloping, "a", []string{"Shipping", "Ports"}
	ferry.Earlier = []msum.Headline{{Day: "2024-04-30", Text: "Fog closes the sound"}, {Day: "2024-05-01", Text: "Pilots warn of shoals"}}
	held.Coverage, held.From, held.To = msum.Coverage{Sources: 1, Languages: map[string]int{"en": 1}}, "", ""
	held.Notes = []string{"the articles are opinion pieces"}
	translated.Headline, translated.HeadlineDocument, translated.Thread = "Port stays closed", 4, "a"
	translated.Documents[3].Headline, translated.Documents[3].Source = "Le port reste fermé", "Le Phare"
	grapes := stages.Document{Name: "fr.json#7", Language: "fr", Headline: "Vendanges précoces", Source: "La Vigne"}
	d.Foreign = []msum.Mention{{Headline: grapes.Headline, Document: grapes, Coverage: msum.Coverage{Sources: 3, Languages: map[string]int{"fr": 3}}}}
	d.Omitted = []msum.Omission{
		{Reason: msum.OmittedSince, Documents: make([]stages.Document, 2)},
		{Reason: msum.OmittedTop, Headline: grapes.Headline, Documents: []stages.Document{grapes}},
	}
	return d
}

// written returns a result or a digest in a format.
func written(t testing.TB, name string, value any) string {
	t.Helper()
	format, err := Named(name)
	var out bytes.Buffer
	if d, ok := value.(*msum.Digest); ok && err == nil {
		err = format.WriteDigest(&out, d)
	} else if err == nil {
		err = format.Write(&out, value.(*msum.Result))
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}
