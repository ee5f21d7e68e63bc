package exb

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"msum.example/msum/stages"
)

// members returns the eligible sentences of each group that has any. A
// sentence belongs to the first group that holds it. Those in no group form a
// last one, which without a groups layer is the whole set.
func members(set *stages.Set) [][]int {
	none := len(set.Groups)
	ofDocument := slices.Repeat([]int{none}, len(set.Documents))
	ofSentence := slices.Repeat([]int{none}, len(set.Sentences))
	for g, group := range slices.Backward(set.Groups) {
		for _, s := range group.Sentences {
			ofSentence[s] = g
		}
		if len(group.Sentences) == 0 {
			for _, d := range group.Documents {
				ofDocument[d] = g
			}
		}
	}
	groups := make([][]int, none+1)
	for s, sentence := range set.Sentences {
		if set.IsEligible(s) {
			g := min(ofSentence[s], ofDocument[sentence.Document])
			groups[g] = append(groups[g], s)
		}
	}
	return slices.DeleteFunc(groups, func(group []int) bool { return len(group) == 0 })
}

// tiesOption settles what the paper is silent on. It matters, since at the
// paper's threshold most sentences have no edge, and so tie.
func tiesOption() stages.Option {
	return stages.Option{
		Name: "ties", Default: "leads", Choices: []string{"leads", "text", "random"},
		Doc: "among equals, prefer the sentence that is earlier in its document, earlier in the set, or neither",
	}
}

// inTieOrder returns [members] in the order that breaks ties of rank.
func inTieOrder(set *stages.Set, options stages.Options) [][]int {
	groups := members(set)
	switch options.String("ties") {
	case "leads": // Every document's first sentence comes before any second one.
		places := placesInDocuments(set)
		for _, group := range groups {
			slices.SortFunc(group, func(a, b int) int { return cmp.Or(places[a]-places[b], a-b) })
		}
	case "random":
		random := rand.New(rand.NewPCG(1, uint64(len(set.Sentences))))
		for _, group := range groups {
			random.Shuffle(len(group), func(i, j int) { group[i], group[j] = group[j], group[i] })
		}
	}
	return groups
}

// placesInDocuments returns how many eligible sentences come before each in its document.
func placesInDocuments(set *stages.Set) []int {
	places := make([]int, len(set.Sentences))
	for s := 1; s < len(places); s++ {
		if set.Sentences[s].Document == set.Sentences[s-1].Document {
			places[s] = places[s-1]
			if set.IsEligible(s - 1) {
				places[s]++
			}
		}
	}
	return places
}

// cost returns how much of the limit a sentence takes, with the break after it.
func cost(set *stages.Set, sentence int) int {
	return set.Request.Limit.Measure(set.Text(set.Sentences[sentence].Span)) + set.Request.Limit.Gap()
}

// capacity returns the total [cost] that fits the limit. The last line needs no break.
func capacity(set *stages.Set) int { return set.Request.Limit.Size + set.Request.Limit.Gap() }
