package digest

import (
	"slices"

	"msum.example/msum/internal/text/lang"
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
// is all if it is empty, and the others.
func (h *Heap) Matching(query string) (matching, others []*Group) {
	if query == "" {
		return h.groups, nil
	}
	reader, byLanguage := outside.NewReader(h.set.Terms), map[string]map[int32]float32{}
	matches := make([]float32, len(h.groups))
	for i, g := range h.groups {
		for _, d := range g.Articles {
			language := h.set.Documents[d].Language
			if byLanguage[language] == nil {
				byLanguage[language] = queryShares(reader, language, query)
			}
			matches[i] = max(matches[i], h.match(d, byLanguage[language]))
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
	return matching, others
}

// queryShares divides 1 among the terms of a query, the rare ones getting
// more. Stop words count only in a query that has no others, such as "WHO".
func queryShares(reader *outside.Reader, language, query string) map[int32]float32 {
	rules, terms := lang.Get(language), reader.Terms(language, query)
	content, stops := map[int32]float32{}, map[int32]float32{}
	var total float32
	for i, word := range rules.AppendWords(nil, query) {
		if stem, stop := rules.Term(query[word.Start:word.End]); stop {
			stops[terms[i]] += 1 / float32(len(terms))
		} else {
			weight := 1 + rules.Rarity(stem)
			content[terms[i]], total = content[terms[i]]+weight, total+weight
		}
	}
	shares := stops
	if total > 0 {
		shares = content
		for term := range shares {
			shares[term] /= total
		}
	}
	delete(shares, outside.Unknown)
	return shares
}

// match returns the share of a query that is in an article's headline or report.
func (h *Heap) match(d int, shares map[int32]float32) (match float32) {
	var found []int32
	look := func(terms []int32) {
		for _, term := range terms {
			if share := shares[term]; share > 0 && !slices.Contains(found, term) {
				found, match = append(found, term), match+share
			}
		}
	}
	look(h.articles.Headlines[d])
	for _, sentence := range h.articles.Reports[d] {
		look(h.set.Terms.Of(sentence))
	}
	return match
}
