package digest

import (
	"maps"
	"slices"

	"msum.example/msum/stages"
)

// countSources counts the texts that can each be credited to an outlet of its
// own. Copies are one text, and an article with no outlet has one to itself.
// Texts that fewer outlets carry choose first.
func countSources(set *stages.Set, articles []int) (sources int) {
	carriers := map[int][]string{}
	for _, d := range articles {
		text := set.SourceOf(d)
		carriers[text] = append(carriers[text], set.Documents[d].Outlet())
	}
	texts := slices.Sorted(maps.Keys(carriers))
	slices.SortStableFunc(texts, func(a, b int) int { return len(carriers[a]) - len(carriers[b]) })
	credited := map[string]bool{}
	for _, text := range texts {
		if at := slices.IndexFunc(carriers[text], func(outlet string) bool { return outlet == "" || !credited[outlet] }); at >= 0 {
			credited[carriers[text][at]] = true
			sources++
		}
	}
	return sources
}
