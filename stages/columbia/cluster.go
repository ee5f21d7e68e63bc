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
		Name:  "simfinder",
		Doc:   "Clusters the eligible sentences by similarity, in their simplified form if they have one.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms},
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerForms},
		Gives: []stages.Layer{stages.LayerClusters},
		Options: []stages.Option{
			thresholdOption("the mean similarity that a sentence needs to join a cluster"),
			{
				Name: "similarity", Default: "simfinder", Choices: []string{"simfinder", "graph"},
				Doc:   "the measure of two sentences: SimFinder's, or the weight of their edge in an earlier step's graph",
				Needs: map[string][]stages.Layer{"graph": {stages.LayerGraph}},
			},
			{Name: "leads_first", Default: true, Doc: "take every article's first paragraph, then every second; or else one article after another"},
		},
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
	// The first sentences to arrive shape the clusters for good, and the
	// articles' leads state the main facts most plainly.
	if options.Bool("leads_first") {
		slices.SortStableFunc(eligible, func(a, b int) int { return set.Sentences[a].Paragraph - set.Sentences[b].Paragraph })
	}
	var clusters []simfinder.Cluster
	var err error
	threshold := options.Float("threshold")
	if options.String("similarity") == "graph" {
		clusters, err = simfinder.ClusterPairs(ctx, pairsOf(set.Graph), eligible, threshold)
	} else {
		clusters, err = similar.Finder(set).Cluster(ctx, eligible, threshold)
	}
	if err != nil {
		return stages.Layers{}, err
	}
	given := stages.Layers{Clusters: make([]stages.Cluster, len(clusters))}
	left := len(eligible)
	for i, c := range clusters {
		if given.Clusters[i] = (stages.Cluster{Sentences: c.Sentences, Scores: c.Scores}); len(c.Sentences) > 1 {
			given.Clusters[i].Threshold = float32(threshold)
		}
		left -= len(c.Sentences)
	}
	if left > 0 {
		given.Notes = []string{fmt.Sprintf("simfinder: a cluster holds at most %d sentences, so %d more that repeat one were left out",
			simfinder.MaxClusterSize, left)}
	}
	return given, nil
}

func pairsOf(graph *stages.Graph) []simfinder.Pair {
	pairs := make([]simfinder.Pair, len(graph.Weight))
	for e, weight := range graph.Weight {
		pairs[e] = simfinder.Pair{A: int(graph.A[e]), B: int(graph.B[e]), Similarity: float64(weight)}
	}
	return pairs
}

func scored(c stages.Cluster) simfinder.Cluster {
	return simfinder.Cluster{Sentences: c.Sentences, Scores: c.Scores}
}
