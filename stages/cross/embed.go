package cross

import (
	"context"

	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/stages"
)

// embedStage is for the plugins that need the layer. The built-in stages that
// use it compute the same vectors if no step gave any, and only when a set calls for them.
func embedStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "embed",
		Doc:   "Gives each sentence a vector of its meaning, the same in any language.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences},
		Gives: []stages.Layer{stages.LayerVectors},
	}, func(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
		return stages.Layers{Vectors: meaning.Sentences(set)}, nil
	})
}
