package query

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"msum.example/msum/stages"
)

// Notes says which words of a query were found only by meaning, and as what.
// A word of like meaning may name another thing, as "rice" does beside "wheat".
func Notes(set *stages.Set, words []Word) []string {
	const mostNamed = 5
	var stand []string
	for _, w := range words {
		if len(w.Finds) == 0 || w.Finds[0].Strength == 1 || len(stand) == mostNamed {
			continue
		}
		if word := int32(slices.Index(set.Terms.IDs, w.Finds[0].Term)); word >= 0 {
			sentence := sort.Search(len(set.Sentences), func(i int) bool { return set.Words.First[i+1] > word })
			text := set.Documents[set.Sentences[sentence].Document].Text
			stand = append(stand, fmt.Sprintf("%q for %q", text[set.Words.Start[word]:set.Words.End[word]], w.Text))
		}
	}
	if stand == nil {
		return nil
	}
	return []string{"the articles lack words of the query, so it took " + strings.Join(stand, ", ")}
}
