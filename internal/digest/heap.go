// Package digest decides what a digest says of the groups that a stage
// found in a heap of articles: their rank, their headline, whether they match
// a query, and what the reader knows of them already.
package digest

import (
	"cmp"
	"context"
	"slices"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/compare/topic"
	"msum.example/msum/stages"
)

// A Heap is a set with terms and groups. Its methods may be called at once by many goroutines.
type Heap struct {
	set      *stages.Set
	articles *topic.Articles
	// groups are ranked, and hold every article once.
	groups []*Group
	// read holds every sentence that the reader knows.
	read map[fingerprint]int
}

// A Group is the articles of one story. An article is the position of a
// document that no translation stands in for.
type Group struct {
	Articles []int
	// Fresh lists the articles with a sentence that the reader has not had, and Stale the others.
	Fresh, Stale []int
	// Known holds the positions of the known documents that tell the same story.
	Known []int
	// Sources counts independent sources.
	Sources int
	// From and To are the days of the first and the last dated article.
	From, To string

	centre sparse.Vector
}

// centreTerms is how many terms describe a story.
const centreTerms = 200

// NewHeap ranks the groups of a set, and compares them with what its request names as known.
func NewHeap(ctx context.Context, set *stages.Set) (*Heap, error) {
	articles, err := topic.Describe(ctx, set)
	if err != nil {
		return nil, err
	}
	h := &Heap{set: set, articles: articles}
	for _, members := range partition(set) {
		g := &Group{Articles: members, Fresh: members, Sources: countSources(set, members)}
		g.centre = sparse.Sum(articles.Vectors, members).Top(centreTerms).Unit()
		for _, d := range members {
			if day := set.Documents[d].DayText(); day != "" {
				g.From, g.To = min(cmp.Or(g.From, day), day), max(g.To, day)
			}
		}
		h.groups = append(h.groups, g)
	}
	if err := h.recall(ctx); err != nil {
		return nil, err
	}
	slices.SortStableFunc(h.groups, byRank)
	return h, nil
}

// byRank puts stories with news first, then those with more sources, more articles and later ones.
func byRank(a, b *Group) int {
	return cmp.Or(
		min(len(b.Fresh), 1)-min(len(a.Fresh), 1),
		b.Sources-a.Sources, len(b.Articles)-len(a.Articles), cmp.Compare(b.To, a.To))
}

// partition returns the articles of each group, in the order of the documents
// that were read. An article in several groups stays in the first, and one in
// none is alone. An original and its translation go together.
func partition(set *stages.Set) [][]int {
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
	var parts [][]int
	partOf := map[int]int{}
	for d := range set.Documents {
		if original[d] != d {
			continue
		}
		part, ok := partOf[groupOf[d]]
		if !ok || groupOf[d] == 0 {
			part, parts = len(parts), append(parts, nil)
			partOf[groupOf[d]] = part
		}
		parts[part] = append(parts[part], standIn[d])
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

// LastDay returns the day of the latest article, if any has one.
func (h *Heap) LastDay() (day string) {
	for _, g := range h.groups {
		day = max(day, g.To)
	}
	return day
}

// Name returns the name of an article.
func (h *Heap) Name(article int) string { return h.set.Documents[article].Name }
