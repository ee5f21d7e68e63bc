package baseline

import (
	"context"

	"msum.example/msum/stages"
)

// uniformStage is the control for any ranker: what a pipeline scores with it is owed to its other steps.
func uniformStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "uniform",
		Doc:   "Gives every sentence the same rank, as the control for a ranker.",
		Needs: []stages.Layer{stages.LayerSentences},
		Gives: []stages.Layer{stages.LayerRanks},
	}, func(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
		return stages.Layers{Ranks: make([]float64, len(set.Sentences))}, nil
	})
}
