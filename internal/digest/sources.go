package digest

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"msum.example/msum/stages"
)

// countSources counts the texts that can each be credited to an outlet of its
// own. Copies are one text, and an article with no outlet has one to itself.
// Texts that fewer outlets carry choose first.
func countSources(set *stages.Set, articles []int) (sources int) {
	carriers := map[int][]string{}
	for _, d := range articles {
		text := d
		if set.Sources != nil {
			text = set.Sources[d]
		}
		carriers[text] = append(carriers[text], outletOf(&set.Documents[d]))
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

// outletOf returns the outlet that a document names, or else its site.
func outletOf(document *stages.Document) string {
	name := document.Source
	if address, err := url.Parse(document.URL); name == "" && err == nil {
		name = address.Hostname()
	}
	return strings.TrimPrefix(strings.ToLower(name), "www.")
}
