package evidence

import (
	"context"
	"slices"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/stages"
)

func supportStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:     "support",
		Doc:      "Finds for each pick the independent reports that state it, and those that give another figure, in any language.",
		Needs:    picksAnd(),
		Uses:     []stages.Layer{stages.LayerSources},
		Gives:    []stages.Layer{stages.LayerPicks},
		Evidence: stages.AddsEvidence,
	}, support)
}

// support judges a line as it is printed, and replaces whatever evidence an earlier step gave it.
func support(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	picks, index := slices.Clone(set.Picks), claims.New(set)
	for i := 0; i < len(picks) && ctx.Err() == nil; i++ {
		line := &picks[i]
		if line.Agree, line.Differ = nil, nil; len(set.Documents) == 1 {
			continue
		}
		claim := index.Line(*line)
		line.Agree = index.Support(claim)
		for _, rival := range index.Rivals(claim) {
			if !slices.ContainsFunc(line.Differ, func(f stages.Figure) bool { return f.Sentence == rival.Sentence && f.Start == rival.Start }) {
				line.Differ = append(line.Differ, rival.Figure)
			}
		}
		line.Agree = slices.DeleteFunc(line.Agree, func(other int) bool { return differs(line, other) })
	}
	return stages.Layers{Picks: picks}, ctx.Err()
}

// differs reports whether a sentence gives another figure than a line does.
func differs(line *stages.Line, sentence int) bool {
	return slices.ContainsFunc(line.Differ, func(f stages.Figure) bool { return f.Sentence == sentence })
}
