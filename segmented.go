package msum

import (
	"context"
	"slices"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// segmented is a heap as its first step left it, if that was "segment". A story's
// pipeline that starts with the same step takes its part, and goes on from the second.
type segmented struct {
	step     stages.Step
	layers   stages.Layers
	first    []int
	language string
}

// group runs the steps that group a heap. What it returns beside the set may be nil.
func group(ctx context.Context, grouping stages.Pipeline, set stages.Set) (stages.Set, *segmented, error) {
	first := grouping.Steps()[0]
	start, err := grouping.RunRange(ctx, set, 0, 1)
	if err == nil {
		set, err = grouping.RunRange(ctx, start, 1, grouping.Len())
	}
	if err != nil || first.Stage.Spec().Name != "segment" || start.Terms != set.Terms || start.Eligible == nil {
		return set, nil, err
	}
	return set, &segmented{first, start.Layers, start.FirstSentences(), start.OutputLanguage()}, nil
}

// run runs a pipeline on a story, whose articles are at some positions in the heap.
func (s *segmented) run(ctx context.Context, pipeline stages.Pipeline, story stages.Set, positions []int) (stages.Set, error) {
	// The heap rates the rarity of its terms in its own language.
	isForeign := func(d stages.Document) bool { return d.Language != s.language }
	if s == nil || !pipeline.StartsWith(s.step) || len(story.Documents) > len(positions) || slices.ContainsFunc(story.Documents, isForeign) {
		return pipeline.Run(ctx, story)
	}
	documents := story.Documents
	story.Layers = lexicon.Excerpt(&s.layers, s.first, positions)
	story.Documents = documents
	return pipeline.RunRange(ctx, story, 1, pipeline.Len())
}
