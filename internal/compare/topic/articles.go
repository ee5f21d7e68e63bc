// Package topic describes what an article or a story is about, as a vector of
// weighted terms, and finds the vectors that are near one another.
package topic

import (
	"context"
	"math"
	"slices"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lang/background"
	"msum.example/msum/stages"
)

// Articles describes each document of a set.
type Articles struct {
	// Vectors say what they are about. Each is empty or has length 1.
	Vectors []sparse.Vector
	// Headlines holds the terms of their headlines, as [outside.Reader] gives them.
	Headlines [][]int32
	// Reports lists their eligible sentences.
	Reports [][]int
	// First holds where the sentences of each start, and then where the last ones end.
	First []int
}

// Describe returns the articles of a set that has terms.
//
// Terms are weighed by their rarity in news at large, not in the set, so two
// articles are as similar in a heap of two as in one of ten thousand, and the
// words of a story that fills the heap lose nothing.
func Describe(ctx context.Context, set *stages.Set) (*Articles, error) {
	a, err := count(ctx, set)
	if err != nil {
		return nil, err
	}
	languages := ByLanguage(set.Documents)
	rarity := slices.Clone(set.Terms.Rarity)
	for code, documents := range languages {
		// The set has one rarity for a stem that languages share, and each needs its own.
		if hasTable := len(background.For(code)) > 0; len(languages) > 1 || !hasTable {
			rules := lang.Get(code)
			for term, n := range usersOf(a.Vectors, documents) {
				if rarity[term] = rules.Rarity(set.Terms.Stems[term]); !hasTable {
					rarity[term] = min(rarity[term], rarityAmong(n, len(documents)))
				}
			}
		}
		for _, d := range documents {
			a.Vectors[d] = weigh(a.Vectors[d], rarity)
		}
	}
	return a, ctx.Err()
}

// ByLanguage returns the positions of the documents in each language, without
// those that a translation stands in for.
func ByLanguage(documents []stages.Document) map[string][]int {
	positions := map[string][]int{}
	for d, replaced := range stages.Replaced(documents) {
		if !replaced {
			positions[documents[d].Language] = append(positions[documents[d].Language], d)
		}
	}
	return positions
}

const (
	// strangers is how many unrelated articles are imagined beside those of a
	// set. More keep a set on one story whole, and fewer find the common words sooner.
	strangers = 100
	// rareLog is minus the logarithm of the share of articles that have a term of rarity 1.
	rareLog = 5
)

// usersOf returns how many of some documents have each term.
func usersOf(counts []sparse.Vector, documents []int) map[int32]int {
	users := map[int32]int{}
	for _, d := range documents {
		for _, entry := range counts[d] {
			users[entry.Term]++
		}
	}
	return users
}

// rarityAmong estimates from the set the rarity of a term in a language that
// has no background table. One article's use of it shows nothing.
func rarityAmong(users, articles int) float32 {
	return float32(math.Log(float64(articles+strangers)/float64(users-1)) / rareLog)
}
