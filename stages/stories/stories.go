// Package stories holds the stage that groups a heap of articles by the event
// that they report.
package stories

import (
	"context"
	"maps"
	"slices"

	"msum.example/msum/internal/compare/topic"
	"msum.example/msum/stages"
)

// Stages returns stories.
func Stages() []stages.Stage {
	return []stages.Stage{stages.New(stages.Spec{
		Name:  "stories",
		Doc:   "Groups articles into stories by content and time.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms},
		Uses:  []stages.Layer{stages.LayerEligible},
		Gives: []stages.Layer{stages.LayerGroups},
	}, group)}
}

func group(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	articles, err := topic.Describe(ctx, set)
	if err != nil {
		return stages.Layers{}, err
	}
	languages := topic.ByLanguage(set.Documents)
	var told [][]*story
	for _, code := range slices.Sorted(maps.Keys(languages)) {
		var stories []*story
		for _, d := range languages[code] {
			stories = append(stories, &story{documents: []int{d}, reports: 1, sum: articles.Vectors[d], days: periodOf(&set.Documents[d])})
		}
		if stories, err = agglomerate(ctx, stories); err != nil {
			return stages.Layers{}, err
		}
		told = append(told, stories)
	}
	var groups []stages.Group
	for _, s := range slices.Concat(told...) {
		if len(s.documents) > 0 {
			groups = append(groups, stages.Group{Documents: slices.Sorted(slices.Values(s.documents))})
		}
	}
	return stages.Layers{Groups: groups}, nil
}
