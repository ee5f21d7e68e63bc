package cross

import (
	"context"

	"msum.example/msum/internal/compare/align"
	"msum.example/msum/stages"
)

func matchStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:     "match",
		Doc:      "Joins sentences in the summary's language to their translations and close paraphrases in others.",
		Needs:    []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms},
		Uses:     []stages.Layer{stages.LayerEligible, stages.LayerVectors},
		Gives:    []stages.Layer{stages.LayerMatches},
		Evidence: stages.AddsEvidence,
		Options: []stages.Option{
			{Name: "threshold", Default: align.Sure, Range: []float64{0, 1}, Doc: "the least chance that two sentences say the same"},
		},
	}, match)
}

func match(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	matches := &stages.Graph{}
	pairs, err := align.Matches(ctx, set, float32(options.Float("threshold")))
	for _, pair := range pairs {
		matches.A = append(matches.A, int32(min(pair.Foreign, pair.Pivot)))
		matches.B = append(matches.B, int32(max(pair.Foreign, pair.Pivot)))
		matches.Weight = append(matches.Weight, pair.Chance)
	}
	return stages.Layers{Matches: matches}, err
}
