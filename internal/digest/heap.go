// Package digest decides what a digest says of the groups that a stage
// found in a heap of articles: their rank, their headline, whether they match
// a query, and what the reader knows of them already.
package digest

import (
	"cmp"
	"context"

	"msum.example/msum/internal/compare/events"
	"msum.example/msum/stages"
)

// A Heap is a set with terms and groups. Its methods may be called at once by many goroutines.
type Heap struct {
	set      *stages.Set
	articles articles
	// groups are ranked, and hold every article once that is not blank.
	groups []*Group
	blank  []string
	// read holds every sentence that the reader knows.
	read map[fingerprint]int
	// described is made when stories are first compared with other articles.
	described *events.Heap
	// today is the day of the typical article, if any is dated.
	today string
}

// articles describes each document of a heap.
type articles struct {
	// Reports holds their eligible sentences. An article of a story has at least one.
	Reports [][]int
	// First holds where the sentences of each start, and then where the last ones end.
	First []int
}

func articlesOf(set *stages.Set) articles {
	a := articles{make([][]int, len(set.Documents)), set.FirstSentences()}
	for i, sentence := range set.Sentences {
		if set.IsEligible(i) {
			a.Reports[sentence.Document] = append(a.Reports[sentence.Document], i)
		}
	}
	return a
}

// A Group is the articles of one story. An article is the position of a
// document that no translation stands in for.
type Group struct {
	Articles []int
	// Fresh lists the articles with a sentence that the reader has not had, and Stale the others.
	Fresh, Stale []int
	// Known holds the positions of the known documents of its thread that it is
	// linked to, and Same those of them that tell this very event.
	Known, Same []int
	// Thread names its running story.
	Thread string
	// Follows is the known story that it develops, if any, and Earlier lists its thread's headlines by day.
	Follows *Headline
	Earlier []Headline
	// Sources counts independent sources.
	Sources int
	// Watchlists names those that it matches. See [Heap.Watch].
	Watchlists []string
	// From and To are the days of the first and the last dated article.
	From, To string

	// thread is the same for all of today's stories that share one.
	thread int
	links  []link
	weight float64
}

// NewHeap ranks the groups of a set, and compares them with what its request names as known.
func NewHeap(ctx context.Context, set *stages.Set) (*Heap, error) {
	h := &Heap{set: set, articles: articlesOf(set)}
	h.groups = h.partition()
	for _, g := range h.groups {
		g.Fresh, g.Sources = g.Articles, countSources(set, g.Articles)
		for _, d := range g.Articles {
			if day := set.Documents[d].DayText(); day != "" {
				g.From, g.To = min(cmp.Or(g.From, day), day), max(g.To, day)
			}
		}
	}
	surest, err := h.recall(ctx)
	if err != nil {
		return nil, err
	}
	h.nameThreads(surest)
	h.rank()
	return h, nil
}

// partition returns the stories, in the order of the documents
// that were read. An article in several groups stays in the first, and one in
// none is alone. An original and its translation go together.
func (h *Heap) partition() (parts []*Group) {
	set := h.set
	original, standIn := make([]int, len(set.Documents)), make([]int, len(set.Documents))
	for d := range set.Documents {
		if original[d] = d; set.Documents[d].Translates != nil {
			original[d] = original[*set.Documents[d].Translates]
		}
		standIn[original[d]] = d
	}
	groupOf := make([]int, len(set.Documents)) // From 1.
	for g, group := range set.Groups {
		for _, d := range group.Documents {
			groupOf[original[d]] = cmp.Or(groupOf[original[d]], g+1)
		}
	}
	partOf := map[int]int{}
	for d := range set.Documents {
		if original[d] != d {
			continue
		}
		if len(h.articles.Reports[standIn[d]]) == 0 {
			h.blank = append(h.blank, set.Documents[d].Name)
			continue
		}
		part, ok := partOf[groupOf[d]]
		if !ok || groupOf[d] == 0 {
			part, parts = len(parts), append(parts, &Group{thread: -1 - d})
			if partOf[groupOf[d]] = part; groupOf[d] > 0 && set.Groups[groupOf[d]-1].Thread > 0 {
				parts[part].thread = set.Groups[groupOf[d]-1].Thread
			}
		}
		parts[part].Articles = append(parts[part].Articles, standIn[d])
	}
	return parts
}

// AppendDocuments appends articles as the documents of a smaller set, each
// translation after its original.
func (h *Heap) AppendDocuments(documents []stages.Document, articles ...int) []stages.Document {
	for _, d := range articles {
		document := h.set.Documents[d]
		if document.Translates != nil {
			documents = h.AppendDocuments(documents, *document.Translates)
			document.Translates = new(len(documents) - 1)
		}
		documents = append(documents, document)
	}
	return documents
}

// Request returns the heap's request, knowing only what the reader knows of one story.
func (h *Heap) Request(g *Group) stages.Request {
	request := h.set.Request
	request.Known = h.knownOf(g)
	return request
}

// Today returns the day of the typical article, if any is dated.
func (h *Heap) Today() string { return h.today }

// Blank names the articles that have no eligible sentence, such as robot checks. They are in no story.
func (h *Heap) Blank() []string { return h.blank }

// Name returns the name of an article.
func (h *Heap) Name(article int) string { return h.set.Documents[article].Name }
