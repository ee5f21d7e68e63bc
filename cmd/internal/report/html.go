package report

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/report/page"
	"msum.example/msum/stages"
)

// These keep a page for thousands of articles quick to open and small enough to send.
const (
	// articleBudget is the most bytes of whole articles in one page, and
	// longestArticle of one. Past either, a source is shown by its paragraph alone.
	articleBudget, longestArticle = 2 << 20, 200 << 10
	// mostOpened is how many stories of a digest get an evidence view. The
	// rest have their summary and their timeline.
	mostOpened = 300
)

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"counted": counted, "direction": direction, "facts": storyFacts, "sentences": sentenceNumbers,
	}).Parse(page.Templates))
})

// A frame is what every page has around its content.
type frame struct {
	Title, Signature string
	Notes            []string
	Skipped          []msum.Skip
	page.Assets
}

// A view is the evidence view of one result.
type view struct {
	// Summary is nil if the result was asked for as perspectives.
	Summary      *part
	Direction    string
	Perspectives []part
	Timeline     []day
	// Articles holds the cited documents that are embedded whole.
	Articles []article
}

func writeHTML(w io.Writer, r *msum.Result) error { return writePage(w, r, nil) }

// Present is Write for a result that s has just made. A page for English and
// other articles then also has their three perspectives, which take a run of their own.
func (f Format) Present(ctx context.Context, w io.Writer, s *msum.Summarizer, r *msum.Result) error {
	if f.Name != "html" || r.Perspectives != nil || len(r.Sentences) == 0 || r.Set.Terms == nil {
		return f.Write(w, r)
	}
	divided, err := s.Perspectives(ctx, r, msum.ByOrigin)
	if err != nil && !errors.Is(err, msum.ErrOneSide) {
		return err
	}
	return writePage(w, r, divided)
}

// writePage sets the perspectives of divided, if it is not nil, under the summary of r.
func writePage(w io.Writer, r, divided *msum.Result) error {
	budget := articleBudget
	v := viewOf(r, divided, &budget)
	title, facts := "Summary", resultFacts(r, v.Timeline)
	if typical, ok := mostTypical(r); ok {
		title, facts = typical.Headline, append(facts, "headline from "+cmp.Or(typical.Source, typical.Name))
	}
	return execute(w, "result", struct {
		frame
		View  view
		Query string
		Facts []string
	}{frame{title, r.Signature, r.Notes, r.Skipped, page.Report()}, v, r.Set.Request.Query, facts})
}

type storyView struct {
	msum.Story
	Number     int
	ThreadNote string
	View       view
}

func writeDigestHTML(w io.Writer, d *msum.Digest) error {
	budget := articleBudget
	stories := make([]storyView, len(d.Stories))
	for i, story := range d.Stories {
		stories[i] = storyView{Story: story, Number: i + 1, ThreadNote: threadNote(d.Stories, i)}
		if i < mostOpened {
			stories[i].View = viewOf(story.Result, nil, &budget)
		} else {
			stories[i].View = view{Timeline: timelineOf(story.Result), Direction: direction(story.Headline)}
		}
	}
	return execute(w, "digest", struct {
		frame
		Stories  []storyView
		Omitted  []omitted
		Contents string
		Opened   int
	}{frame{"Digest", d.Signature, d.Notes, d.Skipped, page.Report()}, stories, omittedOf(d), digestTitle(d), mostOpened})
}

func execute(w io.Writer, name string, data any) error {
	buffered := bufio.NewWriter(w)
	return cmp.Or(templates().ExecuteTemplate(buffered, name, data), buffered.Flush())
}

// viewOf takes the size of the articles that it embeds from budget.
func viewOf(r, divided *msum.Result, budget *int) view {
	v := view{Timeline: timelineOf(r), Direction: direction(r.Summary)}
	parts := partsOf(r)
	if r.Perspectives == nil {
		v.Summary = &parts[0]
	} else {
		v.Perspectives = parts
	}
	if divided != nil {
		v.Perspectives = partsOf(divided)
		for _, p := range v.Perspectives {
			for i := range p.Lines {
				p.Lines[i].Number = 0 // The timeline's numbers are those of the summary.
			}
		}
		parts = append(parts, v.Perspectives...)
	}
	embedded := map[int]bool{}
	embed := func(q *quote) {
		if size := len(q.Text); !embedded[q.Position] && size <= min(*budget, longestArticle) && q.End-q.Start < size {
			v.Articles, embedded[q.Position], *budget = append(v.Articles, q.article), true, *budget-size
		}
		q.Embedded = embedded[q.Position]
	}
	for _, p := range parts {
		for i := range p.Lines {
			embed(&p.Lines[i].Source)
			if original := p.Lines[i].Untranslated; original != nil {
				embed(original)
			}
		}
	}
	return v
}

// mostTypical returns the document, in the summary's language and with a
// headline, that reports the most of the summary.
func mostTypical(r *msum.Result) (typical *stages.Document, ok bool) {
	reported, most := map[int]int{}, 0
	for _, sentence := range r.Sentences {
		for _, document := range sentence.Support {
			d := &r.Documents[document]
			if d.Headline == "" || d.Language != r.Documents[r.Sentences[0].Document].Language {
				continue
			}
			if reported[document]++; reported[document] > most {
				typical, most = d, reported[document]
			}
		}
	}
	return typical, most > 0
}

// resultFacts lists what stands under a summary's title.
func resultFacts(r *msum.Result, timeline []day) []string {
	articles := 0
	for _, d := range timeline {
		articles += len(d.Reports)
	}
	facts := []string{counted(articles, "article")}
	if dated := slices.DeleteFunc(slices.Clone(timeline), func(d day) bool { return d.Date == "" }); len(dated) > 0 {
		facts = append(facts, period(dated[0].Date, dated[len(dated)-1].Date))
	}
	return append(facts, counted(r.Words, "word"), "route "+r.Route)
}

// sentenceNumbers gives "sentence 2" or "sentences 1, 3".
func sentenceNumbers(numbers []int) string {
	names := make([]string, len(numbers))
	for i, n := range numbers {
		names[i] = strconv.Itoa(n)
	}
	_, noun, _ := strings.Cut(counted(len(numbers), "sentence"), " ")
	return noun + " " + strings.Join(names, ", ")
}
