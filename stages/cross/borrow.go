package cross

import (
	"context"
	"math"
	"slices"

	"msum.example/msum/internal/compare/align"
	"msum.example/msum/stages"
)

const (
	// What the logarithm of a pair's weight gains from sources that have its
	// words, the pair itself, or a sentence like one that has it. The proportions
	// are from a regression on what MultiLing's references use.
	wordGain, pairGain, matchGain = 0.7, 1.0, 1.8
	// damping keeps a pair that is heavy already from outweighing all the rest.
	damping = 0.3
)

func borrowStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "borrow",
		Doc:   "Adds weight to the word pairs whose words or sentences other languages have too.",
		Needs: wordsAnd(stages.LayerMatches, stages.LayerConcepts, stages.LayerRanks),
		Uses:  []stages.Layer{stages.LayerSources},
		Gives: []stages.Layer{stages.LayerConcepts, stages.LayerRanks},
		Options: []stages.Option{
			{Name: "strength", Default: 1.5, Range: []float64{0, 10}, Doc: "how much other languages count; 0 is not at all"},
		},
	}, borrow)
}

// borrow leaves single words as they are. They choose the lead, and raising
// them too gave lower scores.
func borrow(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	if !align.Mixed(set) {
		return stages.Layers{Concepts: set.Concepts, Ranks: set.Ranks}, nil
	}
	u, err := measureUsage(ctx, set)
	if err != nil {
		return stages.Layers{}, err
	}
	strength, concepts := options.Float("strength"), *set.Concepts
	concepts.Weight = slices.Clone(concepts.Weight)
	for pair, weight := range concepts.Weight {
		evidence := wordGain*u.ofWords(concepts.Left[pair], concepts.Right[pair]) +
			pairGain*math.Sqrt(u.pairs[pair].share) + matchGain*min(1, u.matched[pair])
		gain := math.Exp(strength * evidence)
		concepts.Weight[pair] *= float32(gain / (1 + damping*min(1, float64(weight))*(gain-1)))
	}
	// A sentence's rank rises as much as its pairs did.
	ranks := slices.Clone(set.Ranks)
	for sentence, rank := range ranks {
		var before, after float32
		for pair := range u.pairsOf(sentence) {
			before, after = before+set.Concepts.Weight[pair], after+concepts.Weight[pair]
		}
		if before > 0 && rank > 0 {
			ranks[sentence] *= float64(after / before)
		}
	}
	return stages.Layers{Concepts: &concepts, Ranks: ranks}, nil
}
