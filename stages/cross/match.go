package cross

import (
	"context"

	"msum.example/msum/internal/compare/align"
	"msum.example/msum/stages"
)

func matchStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "match",
		Doc:   "Joins sentences in the summary's language to those in others that surely report the same.",
		Needs: wordsAnd(),
		Uses:  []stages.Layer{stages.LayerEligible},
		Gives: []stages.Layer{stages.LayerMatches},
		Options: []stages.Option{
			{Name: "threshold", Default: align.Sure, Range: []float64{0, 1}, Doc: "the least chance that two sentences report the same"},
		},
	}, match)
}

func match(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	matches := &stages.Graph{}
	if !align.Mixed(set) {
		return stages.Layers{Matches: matches}, nil
	}
	alignment, err := align.New(ctx, set, set.OutputLanguage())
	if err != nil {
		return stages.Layers{}, err
	}
	pairs, err := alignment.Matches(ctx, float32(options.Float("threshold")))
	for _, pair := range pairs {
		matches.A = append(matches.A, int32(min(pair.Foreign, pair.Pivot)))
		matches.B = append(matches.B, int32(max(pair.Foreign, pair.Pivot)))
		matches.Weight = append(matches.Weight, pair.Chance)
	}
	return stages.Layers{Matches: matches}, err
}
