package main

import (
	"maps"
	"math"
	"slices"

	"msum.example/msum/internal/text/lang"
)

const (
	// fewestTopics is what a language needs for a table of its own.
	fewestTopics = 50
	// ownTopics is how many of the topics that use a stem most are left out of
	// its count. The names of an event in the corpora then look as rare as
	// those of an event that is not in them.
	ownTopics = 2
)

// learn returns log(p)/log(floor) for each stem, where p is the share of
// articles that hold it and floor is that of half an article. A topic of n
// articles counts as √n articles, since they repeat each other.
func learn(language *lang.Language, topics map[string][]string) map[string]float64 {
	shares, total := map[string][]float64{}, 0.0
	for _, name := range slices.Sorted(maps.Keys(topics)) {
		articles := topics[name]
		weight := math.Sqrt(float64(len(articles)))
		total += weight
		for stem, count := range articleCounts(language, articles) {
			shares[stem] = append(shares[stem], weight*float64(count)/float64(len(articles)))
		}
	}
	const floor = 0.5
	rarities := map[string]float64{}
	for stem, list := range shares {
		slices.Sort(list)
		sum := 0.0
		for _, share := range list[:max(0, len(list)-ownTopics)] {
			sum += share
		}
		if sum > floor {
			rarities[stem] = math.Log(sum/total) / math.Log(floor/total)
		}
	}
	return rarities
}

// articleCounts returns how many of the articles hold each stem.
func articleCounts(language *lang.Language, articles []string) map[string]int {
	counts := map[string]int{}
	for _, article := range articles {
		seen := map[string]bool{}
		for stem := range language.Terms(article) {
			if !seen[stem] {
				seen[stem] = true
				counts[stem]++
			}
		}
	}
	return counts
}
