package columbia

import (
	"cmp"
	"context"
	"math"
	"slices"

	"msum.example/msum/stages"
)

func orderStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "order",
		Doc:   "Orders the clusters by rank, across or within the English, machine-translated and mixed partitions.",
		Needs: []stages.Layer{stages.LayerClusters, stages.LayerRanks},
		Gives: []stages.Layer{stages.LayerOrder},
		Options: []stages.Option{{
			Name: "by", Default: "ClOrd1", Choices: []string{"ClOrd1", "ClOrd2", "ClOrd3"},
			Doc:   "ignore the partitions (1), or take them in turn (2) or in proportion to their sizes (3)",
			Needs: map[string][]stages.Layer{"ClOrd2": {stages.LayerSentences}, "ClOrd3": {stages.LayerSentences}},
		}, {
			Name: "singletons_last", Default: true,
			Doc: "put clusters of one sentence last and in no partition, which the paper does not",
		}},
	}, order)
}

// order decides in which order to draw on the clusters (section 2.4).
func order(_ context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	ranked, singletonsLast := byRank(set), options.Bool("singletons_last")
	switch options.String("by") {
	case "ClOrd2":
		ranked = interleave(set, ranked, roundRobin, singletonsLast)
	case "ClOrd3":
		ranked = interleave(set, ranked, proportional, singletonsLast)
	}
	return stages.Layers{Order: ranked}, nil
}

// byRank is ClOrd1, which ignores partitions. A cluster ranks as its best
// sentence does, so that any sentence ranker can stand in for rank.
func byRank(set *stages.Set) []int {
	clusters, best := make([]int, len(set.Clusters)), make([]float64, len(set.Clusters))
	for i, c := range set.Clusters {
		clusters[i], best[i] = i, math.Inf(-1)
		for _, sentence := range c.Sentences {
			best[i] = max(best[i], set.Ranks[sentence])
		}
	}
	slices.SortFunc(clusters, func(a, b int) int { return cmp.Or(cmp.Compare(best[b], best[a]), a-b) })
	return clusters
}

// A schedule says when the n-th cluster, from 0, of a partition of a given size is due.
type schedule func(n, size int) float64

// roundRobin is ClOrd2: one cluster from each partition in turn.
func roundRobin(n, _ int) float64 { return float64(n) }

// proportional is ClOrd3: each partition's clusters are spread evenly over the
// order, so any start of it holds them in proportion (Sainte-Laguë's rule).
func proportional(n, size int) float64 { return (float64(n) + 0.5) / float64(size) }

// interleave merges the partitions of ranked clusters, and rank settles ties.
// Clusters of one sentence are most of any set, and none can be mixed, so they
// crowd that partition out unless they come last.
func interleave(set *stages.Set, ranked []int, when schedule, singletonsLast bool) []int {
	partitions := map[stages.Partition][]int{}
	due := make([]float64, len(set.Clusters))
	for _, i := range ranked {
		due[i] = math.Inf(1)
		if c := set.Clusters[i]; len(c.Sentences) > 1 || !singletonsLast {
			partition := partitionOf(set, c)
			partitions[partition] = append(partitions[partition], i)
		}
	}
	for _, clusters := range partitions {
		for n, i := range clusters {
			due[i] = when(n, len(clusters))
		}
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(due[a], due[b]) })
	return ranked
}
