package digest

import (
	"cmp"
	"context"
	"math"
	"slices"

	"msum.example/msum/internal/compare/events"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/stages"
)

// UnknownLanguage is ISO 639's code for one that is not determined.
const UnknownLanguage = "und"

// doubt is the chance of sharing a thread with a home article from which a story is not
// called foreign. Lower lists fewer that the home press has, and fewer that it lacks.
const doubt = 0.1

// These words span two ends of the news, in any language that the table of meanings has.
const (
	publicAffairs = "government president minister parliament election law court police war attack killed disaster protest sanctions economy crisis"
	pastimes      = "football match club coach champion smartphone processor video game trailer film singer star horoscope recipe tips"
)

// writtenIn returns the language in which an article first appeared.
func (h *Heap) writtenIn(d int) string {
	switch document := &h.set.Documents[d]; {
	case document.Translates != nil:
		return h.writtenIn(*document.Translates)
	case document.Origin == stages.MT || document.Language == "":
		return UnknownLanguage
	default:
		return document.Language
	}
}

// Languages counts a story's independent sources in each language.
func (h *Heap) Languages(g *Group) map[string]int {
	articles := map[string][]int{}
	for _, d := range g.Articles {
		articles[h.writtenIn(d)] = append(articles[h.writtenIn(d)], d)
	}
	sources := make(map[string]int, len(articles))
	for language, some := range articles {
		sources[language] = countSources(h.set, some)
	}
	return sources
}

// Foreign returns those of some stories that the press in a language lacks and
// that the reader has not had, one for each thread, unless the heap has no such
// press. A match across languages is easily missed, so a story does not count if
// that press has its thread, or an article that may be on it. No two calls may run at once.
func (h *Heap) Foreign(ctx context.Context, language string, groups []*Group) ([]*Group, error) {
	var home []int
	covered, listed := map[string]bool{}, map[string]bool{}
	for _, g := range h.groups {
		for _, d := range g.Articles {
			if h.writtenIn(d) == language {
				home, covered[g.Thread] = append(home, d), true
			}
		}
	}
	for k := range h.set.Request.Known {
		known := &h.set.Request.Known[k]
		if known.Language == language && known.Text != "" {
			covered[known.Fields[threadField]] = true
		}
		for _, headline := range headlinesOf(known) {
			listed[headline.Text] = true
		}
	}
	groups = slices.DeleteFunc(slices.Clone(groups), func(g *Group) bool {
		return covered[g.Thread] || len(g.Same) > 0 || slices.ContainsFunc(g.Articles, func(d int) bool { return listed[h.offer(d)] })
	})
	if len(home) == 0 || len(groups) == 0 {
		return nil, nil
	}
	slices.Sort(home)
	odds := make([]float32, len(groups))
	if err := h.compare(ctx, groups, home, func(i, _ int, with events.Odds) { odds[i] = max(odds[i], with.Thread) }); err != nil {
		return nil, err
	}
	var foreign []*Group
	for i, g := range groups {
		if odds[i] >= doubt {
			covered[g.Thread] = true
		}
	}
	for _, g := range groups {
		if !covered[g.Thread] {
			foreign, covered[g.Thread] = append(foreign, g), true
		}
	}
	h.putAffairsFirst(foreign)
	return foreign, nil
}

// putAffairsFirst ranks stories by their weight and by how near they are to
// public affairs. Most foreign stories have one source, and that says nothing of their worth.
func (h *Heap) putAffairsFirst(stories []*Group) {
	// A story that is nearer to affairs than to pastimes by this cosine counts double.
	const doubling = 0.2
	affairs, leisure := meaning.Of(publicAffairs), meaning.Of(pastimes)
	worth := make(map[*Group]float64, len(stories))
	for _, g := range stories {
		subject := meaning.Of(h.set.Documents[g.Articles[0]].Headline + " " + h.lead(g.Articles[0]))
		worth[g] = g.weight * math.Exp2(float64(meaning.Dot(subject, affairs)-meaning.Dot(subject, leisure))/doubling)
	}
	slices.SortStableFunc(stories, func(a, b *Group) int { return cmp.Compare(worth[b], worth[a]) })
}
