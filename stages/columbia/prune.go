package columbia

import (
	"context"
	"fmt"

	"msum.example/msum/simfinder"
	"msum.example/msum/stages"
)

func pruneStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "prune",
		Doc:   "Removes the fewest sentences from each cluster that leave every pair similar.",
		Needs: []stages.Layer{stages.LayerClusters},
		Gives: []stages.Layer{stages.LayerClusters},
		Options: []stages.Option{
			thresholdOption("the similarity that every pair in a cluster must reach"),
			{Name: "follow", Default: false, Doc: "use instead the threshold that each cluster was made with, if it has one"},
			{Name: "keep_removed", Default: true, Doc: "make each removed sentence a cluster of its own, which the paper does not"},
		},
	}, prune)
}

// prune keeps in a cluster only sentences that are similar to all the others
// (section 2.3). As clusters of one, the rest let a short set still fill its summary.
func prune(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	given := stages.Layers{Clusters: make([]stages.Cluster, len(set.Clusters))}
	follow, keepRemoved, greedy := options.Bool("follow"), options.Bool("keep_removed"), 0
	for i, c := range set.Clusters {
		if err := ctx.Err(); err != nil {
			return stages.Layers{}, err
		}
		threshold := options.Float("threshold")
		if follow && c.Threshold > 0 {
			threshold = float64(c.Threshold)
		}
		kept, removed, exact := simfinder.Prune(scored(c), threshold)
		given.Clusters[i] = stages.Cluster{Sentences: kept.Sentences, Scores: kept.Scores, Threshold: c.Threshold}
		for _, sentence := range removed {
			if keepRemoved {
				given.Clusters = append(given.Clusters, stages.Cluster{Sentences: []int{sentence}})
			}
		}
		if !exact {
			greedy++
		}
	}
	if greedy > 0 {
		given.Notes = []string{fmt.Sprintf("prune: the work bound forced a greedy answer in %d of %d clusters, which may have lost more sentences than they had to",
			greedy, len(set.Clusters))}
	}
	return given, nil
}
