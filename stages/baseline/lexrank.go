package baseline

import (
	"context"

	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/pagerank"
)

func lexRankStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:    "lexrank",
		Doc:     "Ranks sentences by LexRank: PageRank on the graph, with equal edges and self-links.",
		Needs:   []stages.Layer{stages.LayerSentences, stages.LayerGraph},
		Gives:   []stages.Layer{stages.LayerRanks},
		Options: []stages.Option{{Name: "continuous", Doc: "weigh each edge by its similarity", Default: false}},
	}, lexRank)
}

// lexRank is the centrality of Erkan and Radev 2004. It differs from TextRank
// in that every sentence is similar to itself, and every edge that passed the
// threshold counts the same unless the ranking is continuous.
func lexRank(_ context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	n, continuous := len(set.Sentences), options.Bool("continuous")
	graph := pagerank.Graph{Nodes: n, Edges: make([]pagerank.Edge, 0, n+len(set.Graph.Weight))}
	for s := range int32(n) {
		graph.Edges = append(graph.Edges, pagerank.Edge{A: s, B: s, Weight: 1})
	}
	for e, weight := range set.Graph.Weight {
		if !continuous {
			weight = 1
		}
		graph.Edges = append(graph.Edges, pagerank.Edge{A: set.Graph.A[e], B: set.Graph.B[e], Weight: weight})
	}
	return stages.Layers{Ranks: graph.Scores()}, nil
}
