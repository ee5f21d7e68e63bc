package exb

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"msum.example/msum/stages"
)

// A group gets the greater of leastRounds and as many rounds as visit
// roundWork nodes and edges. More serves longer summaries of large sets
// exactly, at the cost of a PageRank each.
const (
	leastRounds = 50
	roundWork   = 5_000_000
)

func frankStage() stages.Stage {
	return stages.New(rankerSpec("frank", "Ranks the sentences of each group by FairTextRank: PageRank, remove the best, repeat.", stages.LayerText), frank)
}

// frank gives the sentence in place k of its group the rank 1/k.
func frank(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	out := stages.Layers{Ranks: make([]float64, len(set.Sentences))}
	weights := nameWeights(set, options)
	rounds := max(leastRounds, roundWork/(1+len(set.Sentences)+len(set.Graph.Weight)))
	for _, g := range subgraphs(set, inTieOrder(set, options)) {
		ranked, exact, err := fairTextRank(ctx, set, g, weights, rounds)
		if err != nil {
			return stages.Layers{}, err
		}
		if !exact {
			out.Notes = []string{fmt.Sprintf("frank: the set and the limit are large, so sentences after the first %d of a group are ranked by one PageRank", rounds)}
		}
		for place, s := range ranked {
			out.Ranks[s] = 1 / float64(place+1)
		}
	}
	return out, nil
}

// fairTextRank is Algorithm 1: run PageRank, take the best sentence out of the
// graph, and repeat. The paper goes on until the graph is empty. We stop once
// the sentences taken fill the limit or no edge is left, and order the rest by
// one more PageRank. It is not exact if the rounds ran out first.
func fairTextRank(ctx context.Context, set *stages.Set, g subgraph, weights []float64, rounds int) (ranked []int, exact bool, err error) {
	for room := capacity(set); ; {
		if err := ctx.Err(); err != nil {
			return nil, false, err
		}
		scores := g.scores(weights)
		if done := room <= 0 || len(g.Edges) == 0; done || len(ranked) == rounds {
			return append(ranked, g.byScore(scores)...), done, nil
		}
		best := slices.Index(scores, slices.Max(scores))
		ranked = append(ranked, g.sentences[best])
		room -= cost(set, g.sentences[best])
		g.Remove(int32(best))
		g.sentences = slices.Delete(g.sentences, best, best+1)
	}
}

// byScore returns the sentences from the highest score to the lowest.
func (g *subgraph) byScore(scores []float64) []int {
	order := make([]int, g.Nodes)
	for node := range order {
		order[node] = node
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), a-b) })
	for i, node := range order {
		order[i] = g.sentences[node]
	}
	return order
}
