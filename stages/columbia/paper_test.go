package columbia

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"msum.example/msum/stages"
)

func TestTermFrequency(t *testing.T) {
	set := setOf("dam dam", "+dam", "dam mill")
	set.Clusters = clustersOf([]int{2})
	for tf, want := range map[string]float64{"articles": 2 + 1, "occurrences": 4 + 1} {
		if got := run(t, set, rankStage(), with{"by": "ImRk2", "tf": tf}).Ranks[2]; got != want {
			t.Errorf("%s: got %v, want %v", tf, got, want)
		}
	}
}

func TestPickWithoutDepartures(t *testing.T) {
	// Sentence 0 weighs 4 in two words, and sentence 1 weighs 7 in five.
	set := setOf("dam broke", "dam broke near old mill")
	set.Clusters, set.Order = clustersOf([]int{0, 1}), []int{0}
	for _, c := range []struct {
		perWord, fit bool
		words, want  int
	}{{true, true, 9, 0}, {false, true, 9, 1}, {false, true, 3, 0}, {false, false, 3, 1}} {
		set.Request.Limit.Size = c.words
		picks := run(t, set, pickStage(), with{"standalone": false, "per_word": c.perWord, "fit": c.fit}).Picks
		if picks[0].Sentence != c.want {
			t.Errorf("%+v: got %+v", c, picks)
		}
	}
}

func TestPruneFollowsAndDrops(t *testing.T) {
	set := setOf("a", "b", "c")
	set.Clusters = []stages.Cluster{{Sentences: []int{0, 1, 2}, Scores: []float32{0.9, 0.35, 0.4}, Threshold: 0.35}}
	for want, options := range map[string]with{"[[0 1] [2]]": nil, "[[0 1 2]]": {"follow": true}, "[[0 1]]": {"keep_removed": false}} {
		if got := membersOf(run(t, set, pruneStage(), options).Clusters); got != want {
			t.Errorf("%v: got %s, want %s", options, got, want)
		}
	}
}

func membersOf(clusters []stages.Cluster) string {
	var members [][]int
	for _, c := range clusters {
		members = append(members, slices.Sorted(slices.Values(c.Sentences)))
	}
	return fmt.Sprint(members)
}

func TestClustersByAnotherStagesSimilarity(t *testing.T) {
	// Sentence 1 is like both others, which are not alike. It joins 0 only if it arrives before 2 has.
	set := setOf("a", "+b", "c")
	set.Sentences[1].Paragraph = 1
	graph := &stages.Graph{A: []int32{0, 1}, B: []int32{1, 2}, Weight: []float32{0.7, 1.0000002}}
	mine := stages.New(stages.Spec{Name: "mine", Gives: []stages.Layer{stages.LayerSentences, stages.LayerWords, stages.LayerTerms, stages.LayerGraph}},
		func(context.Context, *stages.Set, stages.Options) (stages.Layers, error) {
			return stages.Layers{Sentences: set.Sentences, Words: set.Words, Terms: set.Terms, Graph: graph}, nil
		})
	for leadsFirst, want := range map[bool]string{true: "[[0] [1 2]]", false: "[[0 1] [2]]"} {
		options := with{"similarity": "graph", "threshold": 0.7, "leads_first": leadsFirst}
		pipeline, err := stages.Pipeline{}.Then(stages.Step{Stage: mine}, stages.Step{Stage: clusterStage(), With: options})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := pipeline.Run(t.Context(), set); err != nil || membersOf(got.Clusters) != want {
			t.Errorf("leads first %v: got %v, %v, want %s", leadsFirst, got.Clusters, err, want)
		}
	}
}
