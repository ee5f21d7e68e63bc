package report

import (
	"slices"

	"msum.example/msum"
	"msum.example/msum/stages"
)

// articleBudget is the most bytes of whole articles in one page, and
// longestArticle of one. Past either, an article is shown by its passage alone.
const articleBudget, longestArticle = 2 << 20, 200 << 10

// A view is the evidence view of one result.
type view struct {
	// Summary is nil if the result was asked for as perspectives.
	Summary      *part
	Direction    string
	Perspectives []part
	Timeline     []day
	// Headline is the opening of the article that gave a story its headline.
	Headline *quote
	// Articles holds the quoted documents that are embedded whole.
	Articles []article
}

func viewOf(p presented) *view {
	v := &view{Timeline: timelineOf(p.Result), Direction: direction(p.Summary)}
	if parts := partsOf(p.Result); p.Perspectives == nil {
		v.Summary = &parts[0]
	} else {
		v.Perspectives = parts
	}
	if p.Sides != nil {
		v.Perspectives = partsOf(p.Sides)
		for _, side := range v.Perspectives {
			for i := range side.Lines {
				side.Lines[i].Number = 0 // The timeline's numbers are those of the summary.
			}
		}
	}
	return v
}

func storyViewOf(story msum.Story) *view {
	v := viewOf(presented{Result: story.Result})
	v.Headline = new(quoteOf(story.Set, contextOf(story.Set, stages.Span{Document: story.HeadlineDocument})))
	return v
}

// quotes returns those that a view's lines come from, and those that agree, differ or gave words.
func (v *view) quotes() (sources, others []*quote) {
	parts := v.Perspectives
	if v.Summary != nil {
		parts = append([]part{*v.Summary}, parts...)
	}
	for _, p := range parts {
		for i := range p.Lines {
			l := &p.Lines[i]
			sources = append(sources, &l.Source, l.Untranslated)
			for _, quotes := range [...][]quote{l.Differ, l.Borrowed, l.Agree} {
				for j := range quotes {
					others = append(others, &quotes[j])
				}
			}
		}
	}
	return slices.DeleteFunc(append(sources, v.Headline), func(q *quote) bool { return q == nil }), others
}

// embedArticles spends the budget of a page, on the sources of all its views first.
func embedArticles(views ...*view) {
	budget := articleBudget
	embed := func(v *view, quotes []*quote) {
		for _, q := range quotes {
			size := len(q.Text)
			if q.End-q.Start == size {
				continue
			}
			q.Embedded = slices.ContainsFunc(v.Articles, func(a article) bool { return a.Position == q.Position })
			if !q.Embedded && size <= min(budget, longestArticle) {
				v.Articles, q.Embedded, budget = append(v.Articles, q.article), true, budget-size
			}
		}
	}
	for _, v := range views {
		sources, _ := v.quotes()
		embed(v, sources)
	}
	for _, v := range views {
		_, others := v.quotes()
		embed(v, others)
	}
}
