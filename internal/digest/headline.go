package digest

import (
	"strings"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

// longestLead is the most characters of a lead sentence that stand as a headline.
const longestLead = 300

// Headline returns the headline of a story, and the article that gave it. It
// is the most central of the fresh ones in the output language, or if none
// has a headline, the lead sentence of the most central article.
func (h *Heap) Headline(g *Group) (headline string, article int) {
	candidates := g.Fresh
	if len(candidates) == 0 {
		candidates = g.Articles
	}
	part := stages.Set{Request: h.set.Request, Layers: stages.Layers{Documents: h.AppendDocuments(nil, candidates...)}}
	language := part.OutputLanguage()
	best := float32(-1)
	for _, d := range candidates {
		if centrality := h.centrality(g, d); h.set.Documents[d].Language == language && centrality > best {
			best, article = centrality, d
		}
	}
	if headline = h.set.Documents[article].Headline; headline == "" {
		headline = h.lead(article)
	}
	return headline, article
}

// centrality adds how near an article and its headline are to the story, so
// that a teaser over a typical article does not win. Any headline beats none.
func (h *Heap) centrality(g *Group, d int) float32 {
	centrality := h.articles.Vectors[d].Dot(g.centre)
	if h.set.Documents[d].Headline == "" {
		return centrality
	}
	var entries []sparse.Entry
	for _, term := range h.articles.Headlines[d] {
		if term != outside.Unknown && !h.set.Terms.Stop[term] {
			entries = append(entries, sparse.Entry{Term: term, Weight: 1})
		}
	}
	return 1 + centrality + sparse.New(entries).Unit().Dot(g.centre)
}

// lead returns the first sentence of an article's report, or else its name.
func (h *Heap) lead(d int) string {
	report := h.articles.Reports[d]
	if len(report) == 0 {
		return h.set.Documents[d].Name
	}
	lead, characters := h.set.Text(h.set.Sentences[report[0]].Span), 0
	for at := range lead {
		if characters++; characters > longestLead {
			if space := strings.LastIndexByte(lead[:at], ' '); space > at/2 {
				at = space
			}
			return lead[:at] + "…"
		}
	}
	return lead
}
