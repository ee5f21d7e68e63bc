package msum

import (
	"context"
	"slices"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// screened is a heap as its first steps left it, if they were "segment" and "notices".
// A story's pipeline that starts alike takes its part, and goes on from there. That saves
// the work, and only the heap shows the lines that an outlet puts under all its stories.
type screened struct {
	steps    []stages.Step
	layers   stages.Layers
	first    []int
	language string
}

// group runs the steps that group a heap. What it returns beside the set may be nil.
func group(ctx context.Context, grouping stages.Pipeline, set stages.Set) (stages.Set, *screened, error) {
	steps, shared := grouping.Steps(), 0
	for _, name := range []string{"segment", "notices"} {
		if shared < len(steps) && steps[shared].Stage.Spec().Name == name {
			shared++
		}
	}
	start, err := grouping.RunRange(ctx, set, 0, shared)
	if err == nil {
		set, err = grouping.RunRange(ctx, start, shared, len(steps))
	}
	if err != nil || start.Terms != set.Terms || start.Eligible == nil {
		return set, nil, err
	}
	return set, &screened{steps[:shared], start.Layers, start.FirstSentences(), start.OutputLanguage()}, nil
}

// run runs a pipeline on a story, whose articles are at some positions in the heap.
func (s *screened) run(ctx context.Context, pipeline stages.Pipeline, story stages.Set, positions []int) (stages.Set, error) {
	// The heap rates the rarity of its terms in its own language.
	isForeign := func(d stages.Document) bool { return d.Language != s.language }
	if s == nil || !pipeline.StartsWith(s.steps) || len(story.Documents) > len(positions) || slices.ContainsFunc(story.Documents, isForeign) {
		return pipeline.Run(ctx, story)
	}
	documents := story.Documents
	story.Layers = lexicon.Excerpt(&s.layers, s.first, positions)
	story.Documents = documents
	return pipeline.RunRange(ctx, story, len(s.steps), pipeline.Len())
}
