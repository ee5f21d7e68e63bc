package exb

import (
	"slices"

	"msum.example/msum/stages"
)

// duplicateDice is the least Dice coefficient, over terms that are not stop
// words, of near-duplicates. Lower catches freer rewording, and also different
// facts about the same people.
const duplicateDice = 0.7

// contentOf returns a sentence's distinct terms in rising order, without stop
// words unless it has nothing else.
func contentOf(terms *stages.Terms, sentence int) []int32 {
	all := slices.Compact(slices.Sorted(slices.Values(terms.Of(sentence))))
	isStop := func(term int32) bool { return terms.Stop[term] }
	if slices.ContainsFunc(all, func(term int32) bool { return !isStop(term) }) {
		return slices.DeleteFunc(all, isStop)
	}
	return all
}

func dice(shared, sizeA, sizeB int) float64 {
	return 2 * float64(shared) / float64(max(1, sizeA+sizeB))
}

// repeats finds the near-duplicates of section 5, which gives no measure. It
// does not use the graph, since that has no edges between groups.
type repeats struct {
	terms *stages.Terms
	// sizes holds the number of content terms of each sentence added, and
	// holders lists for each term the positions in sizes of those that have it.
	sizes   []int
	holders map[int32][]int
}

func newRepeats(terms *stages.Terms) *repeats {
	return &repeats{terms: terms, holders: map[int32][]int{}}
}

// add records a sentence and returns true, unless it nearly repeats an earlier one.
func (r *repeats) add(sentence int) bool {
	content, shared := contentOf(r.terms, sentence), map[int]int{}
	for _, term := range content {
		for _, earlier := range r.holders[term] {
			shared[earlier]++
			if dice(shared[earlier], len(content), r.sizes[earlier]) >= duplicateDice {
				return false
			}
		}
	}
	for _, term := range content {
		r.holders[term] = append(r.holders[term], len(r.sizes))
	}
	r.sizes = append(r.sizes, len(content))
	return true
}
