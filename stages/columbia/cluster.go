package columbia

import (
	"context"
	"fmt"
	"slices"

	"msum.example/msum/internal/compare/similar"
	"msum.example/msum/simfinder"
	"msum.example/msum/stages"
)

func clusterStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:    "simfinder",
		Doc:     "Clusters the eligible sentences by similarity, in their simplified form if they have one.",
		Needs:   []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms},
		Uses:    []stages.Layer{stages.LayerEligible, stages.LayerForms},
		Gives:   []stages.Layer{stages.LayerClusters},
		Options: []stages.Option{thresholdOption("the mean similarity that a sentence needs to join a cluster")},
	}, cluster)
}

func thresholdOption(doc string) stages.Option {
	return stages.Option{Name: "threshold", Doc: doc, Default: simfinder.Threshold, Range: []float64{0, 1}}
}

// cluster groups the simplified sentences, so that each cluster is a piece of
// information and its size tells how often that is repeated (section 2.2).
func cluster(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	eligible := make([]int, 0, len(set.Sentences))
	for sentence := range set.Sentences {
		if set.IsEligible(sentence) {
			eligible = append(eligible, sentence)
		}
	}
	// The first sentences to arrive shape the clusters for good, so those are
	// the articles' leads, which state the main facts most plainly.
	slices.SortStableFunc(eligible, func(a, b int) int { return set.Sentences[a].Paragraph - set.Sentences[b].Paragraph })
	clusters, err := similar.Finder(set).Cluster(ctx, eligible, options.Float("threshold"))
	if err != nil {
		return stages.Layers{}, err
	}
	given := stages.Layers{Clusters: make([]stages.Cluster, len(clusters))}
	left := len(eligible)
	for i, c := range clusters {
		given.Clusters[i] = stages.Cluster(c)
		left -= len(c.Sentences)
	}
	if left > 0 {
		given.Notes = []string{fmt.Sprintf("simfinder: a cluster holds at most %d sentences, so %d more that repeat one were left out",
			simfinder.MaxClusterSize, left)}
	}
	return given, nil
}
