package evidence

import (
	"context"
	"slices"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/stages"
)

func corroborateStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:     "corroborate",
		Doc:      "Adds to each pick its matches in other languages that state it, and marks the picks that both sides report.",
		Needs:    picksAnd(stages.LayerMatches),
		Uses:     []stages.Layer{stages.LayerSources},
		Gives:    []stages.Layer{stages.LayerPicks},
		Evidence: stages.AddsEvidence,
	}, corroborate)
}

// corroborate never gives a line to one side only, since a match may have been missed.
func corroborate(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	picks, index := slices.Clone(set.Picks), claims.New(set)
	for i := 0; i < len(picks) && ctx.Err() == nil; i++ {
		line := &picks[i]
		for e, a := range set.Matches.A {
			if int(a) == line.Sentence {
				addSupport(index, line, int(set.Matches.B[e]))
			} else if int(set.Matches.B[e]) == line.Sentence {
				addSupport(index, line, int(a))
			}
		}
		english := set.OriginOf(line.Sentence) == stages.English
		if slices.ContainsFunc(line.Agree, func(other int) bool { return (set.OriginOf(other) == stages.English) != english }) {
			line.Partition = stages.Both
		}
	}
	return stages.Layers{Picks: picks}, ctx.Err()
}

// addSupport adds a sentence that states a line to those that agree, unless its source is counted.
func addSupport(index *claims.Index, line *stages.Line, sentence int) {
	sameSource := func(other int) bool { return index.SourceOf(other) == index.SourceOf(sentence) }
	if sameSource(line.Sentence) || slices.ContainsFunc(line.Agree, sameSource) || differs(line, sentence) || index.Voice(sentence) != claims.Own {
		return
	}
	if claims.Compare(index.Line(*line), index.Sentence(sentence)).Supports() {
		line.Agree = append(slices.Clip(line.Agree), sentence)
	}
}
