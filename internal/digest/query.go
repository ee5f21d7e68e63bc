package digest

import (
	"fmt"
	"slices"

	"msum.example/msum/internal/compare/query"
	"msum.example/msum/internal/text/outside"
)

const (
	// leastMatch is the share of a query that an article must have. It is
	// under half, since a question has words that its answer lacks.
	leastMatch = 1.0 / 3
	// nearBest is how near to the best match a story must come. It keeps an air
	// strike out of "dock strike" when a dock strike is in the heap.
	nearBest = 0.7
)

// Matching divides the ranked stories into those that match a query, which
// is all if it is empty, and the others. The notes are for the user.
func (h *Heap) Matching(text string) (matching, others []*Group, notes []string) {
	if text == "" || len(h.groups) == 0 {
		return h.groups, nil, nil
	}
	words, asked := query.Read(h.set, text), map[int32][]int{}
	for w, word := range words {
		for _, find := range word.Finds {
			asked[find.Term] = append(asked[find.Term], w)
		}
	}
	reader, matches := outside.NewReader(h.set.Terms), make([]float32, len(h.groups))
	for i, g := range h.groups {
		for _, d := range g.Articles {
			matches[i] = max(matches[i], h.match(d, reader.Headline(&h.set.Documents[d]), words, asked))
		}
	}
	least := max(leastMatch, nearBest*slices.Max(matches))
	for i, g := range h.groups {
		if matches[i] >= least {
			matching = append(matching, g)
		} else {
			others = append(others, g)
		}
	}
	if len(matching) == 0 {
		return nil, others, []string{fmt.Sprintf("no story matches the query %q", text)}
	}
	return matching, others, query.Notes(h.set, words)
}

// match returns the share of a query that is in an article's headline or report.
func (h *Heap) match(d int, headline []int32, words []query.Word, asked map[int32][]int) (match float32) {
	found := make([]bool, len(words))
	look := func(terms []int32) {
		for _, term := range terms {
			for _, w := range asked[term] {
				if !found[w] {
					found[w], match = true, match+words[w].Share
				}
			}
		}
	}
	look(headline)
	for _, sentence := range h.articles.Reports[d] {
		look(h.set.Terms.Of(sentence))
	}
	return match
}
