// Package stories holds the stage that groups a heap of articles by the event
// that they report, and events by their running story.
package stories

import (
	"context"

	"msum.example/msum/internal/compare/events"
	"msum.example/msum/stages"
)

// Stages returns stories.
func Stages() []stages.Stage {
	return []stages.Stage{stages.New(stages.Spec{
		Name:  "stories",
		Doc:   "Groups articles into events, and events into threads, in any mix of languages.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms},
		Uses:  []stages.Layer{stages.LayerEligible},
		Gives: []stages.Layer{stages.LayerGroups},
		Options: []stages.Option{{
			Name: "threshold", Default: events.Threshold, Range: []float64{0.01, 0.99},
			Doc: "the chance of belonging together that two groups must reach to merge; higher is tighter",
		}},
	}, group)}
}

func group(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	heap, err := events.Describe(ctx, set, nil)
	if err != nil {
		return stages.Layers{}, err
	}
	grouping, err := events.Grouper{Model: events.Shipped(), Threshold: float32(options.Float("threshold"))}.Group(ctx, heap)
	if err != nil {
		return stages.Layers{}, err
	}
	var groups []stages.Group
	groupOf := map[int]int{}
	for d, replaced := range stages.Replaced(set.Documents) {
		if replaced {
			continue
		}
		event := grouping.Event[d]
		if _, ok := groupOf[event]; !ok {
			groupOf[event], groups = len(groups), append(groups, stages.Group{Thread: 1 + grouping.Thread[d]})
		}
		g := &groups[groupOf[event]]
		g.Documents = append(g.Documents, d)
	}
	return stages.Layers{Groups: groups}, nil
}
