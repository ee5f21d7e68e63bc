package exb

import (
	"context"
	"slices"

	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/pagerank"
)

func textRankStage() stages.Stage {
	return stages.New(rankerSpec("textrank", "Ranks the sentences of each group by PageRank on the graph."), textRank)
}

// textRank is plain TextRank (Mihalcea and Tarau 2004), which section 2.3
// starts from. The scores of each group have a mean of 1 before any weight for
// names, so that groups of different sizes compare.
func textRank(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	ranks, weights := make([]float64, len(set.Sentences)), nameWeights(set, options)
	for _, g := range subgraphs(set, inTieOrder(set, options)) {
		if err := ctx.Err(); err != nil {
			return stages.Layers{}, err
		}
		for node, score := range g.scores(weights) {
			ranks[g.sentences[node]] = score
		}
	}
	return stages.Layers{Ranks: ranks}, nil
}

// rankerSpec describes what TextRank and FRank have in common.
func rankerSpec(name, doc string, needs ...stages.Layer) stages.Spec {
	return stages.Spec{
		Name: name, Doc: doc,
		Needs: append(needs, stages.LayerSentences, stages.LayerGraph),
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerGroups},
		Gives: []stages.Layer{stages.LayerRanks},
		Options: []stages.Option{
			{Name: "names", Doc: "give more weight to sentences with names", Default: false, Needs: map[string][]stages.Layer{"true": {stages.LayerNames}}},
			{Name: "name_weight", Doc: "with names, what such a sentence's score is multiplied by", Default: 1.5, Range: []float64{0, 100}},
			tiesOption(),
		},
	}
}

// nameWeights returns the factor of each sentence's score. Section 5 tried
// several schemes and gives none. Ours counts one name as much as many, since
// the paper found lists of names to be the harm.
func nameWeights(set *stages.Set, options stages.Options) []float64 {
	weights := slices.Repeat([]float64{1}, len(set.Sentences))
	if options.Bool("names") {
		for _, name := range set.Names {
			weights[name.Sentence] = options.Float("name_weight")
		}
	}
	return weights
}

// A subgraph is the graph of one group. Node n is sentences[n], and the lower
// node wins a tie.
type subgraph struct {
	pagerank.Graph
	sentences []int
}

// subgraphs splits the graph by group, and drops the edges between groups.
func subgraphs(set *stages.Set, groups [][]int) []subgraph {
	type place struct {
		graph *subgraph
		node  int32
	}
	graphs, places := make([]subgraph, len(groups)), make([]place, len(set.Sentences))
	for g, sentences := range groups {
		graphs[g] = subgraph{pagerank.Graph{Nodes: len(sentences)}, sentences}
		for node, s := range sentences {
			places[s] = place{&graphs[g], int32(node)}
		}
	}
	for e, weight := range set.Graph.Weight {
		if a, b := places[set.Graph.A[e]], places[set.Graph.B[e]]; a.graph != nil && a.graph == b.graph && weight > 0 {
			a.graph.Edges = append(a.graph.Edges, pagerank.Edge{A: a.node, B: b.node, Weight: weight})
		}
	}
	return graphs
}

// scores returns the PageRank of each node times the weight of its sentence.
func (g *subgraph) scores(weights []float64) []float64 {
	scores := g.Scores()
	for node, s := range g.sentences {
		scores[node] *= weights[s]
	}
	return scores
}
