package report

import (
	"bufio"
	"cmp"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/report/page"
)

// These keep a page for thousands of articles quick to open and small enough
// to send. The first mostOpened stories of a digest get an evidence view, and
// the first mostOmitted that it leaves out are named.
const mostOpened, mostOmitted = 300, 100

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"counted": counted, "direction": direction, "sentences": sentenceNumbers, "more": andMore, "skips": skips,
	}).Parse(page.Templates()))
})

// A frame is what every page has around its content.
type frame struct {
	Title, Signature, Query string
	Notes                   []string
	Skipped                 []msum.Skip
	page.Assets
}

func writeHTML(w io.Writer, p presented) error {
	v := viewOf(p)
	embedArticles(v)
	title, facts := "Summary", resultFacts(p.Result, v.Timeline)
	if typical, ok := mostTypical(p.Result); ok {
		title, facts = typical.Headline, slices.Concat(facts, []string{"headline from " + typical.Outlet()}, typical.translatedHeadline())
	}
	return execute(w, "result", struct {
		frame
		View  *view
		Facts []string
	}{frame{title, p.Signature, p.Query, p.Notes, p.Skipped, page.Report()}, v, facts})
}

func writeDigestHTML(w io.Writer, d *msum.Digest) error {
	// Views go by the numbers of their stories, which count from 1.
	b, views := briefingOf(d), make([]*view, 1, len(d.Stories)+1)
	for i, story := range d.Stories {
		if i < mostOpened {
			views = append(views, storyViewOf(story))
		} else {
			views = append(views, &view{Timeline: timelineOf(story.Result), Direction: direction(story.Headline)})
		}
	}
	embedArticles(views[1:]...)
	var omitted []article
	for _, o := range d.Omitted {
		if o.Reason == msum.OmittedTop && len(omitted) < mostOmitted {
			omitted = append(omitted, articleOf(o.Documents, o.HeadlineDocument))
		}
	}
	return execute(w, "digest", struct {
		frame
		Briefing     briefing
		ForeignTitle string
		Views        []*view
		Omitted      []article
		Opened       int
	}{frame{b.Title, d.Signature, d.Query, d.Notes, d.Skipped, page.Report()}, b, foreignTitle, views, omitted, mostOpened})
}

func execute(w io.Writer, name string, data any) error {
	buffered := bufio.NewWriter(w)
	return cmp.Or(templates().ExecuteTemplate(buffered, name, data), buffered.Flush())
}

// mostTypical returns the document, in the summary's language and with a
// headline, that reports the most of the summary.
func mostTypical(r *msum.Result) (typical article, ok bool) {
	reported, most := map[int]int{}, 0
	for _, sentence := range r.Sentences {
		for _, document := range sentence.Support {
			d := articleOf(r.Documents, document)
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
	return append(facts, counted(r.Words, "word"))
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
