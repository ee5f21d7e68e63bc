package exb

import (
	"context"
	"fmt"

	"msum.example/msum/internal/compare/similar"
	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/simjoin"
)

func graphStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "graph",
		Doc:   "Joins similar sentences, within each group if there are groups.",
		Needs: []stages.Layer{stages.LayerSentences, stages.LayerTerms},
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerGroups, stages.LayerVectors},
		Gives: []stages.Layer{stages.LayerGraph},
		Options: append([]stages.Option{
			{
				Name: "similarity", Doc: "the measure of two sentences", Default: "jaccard",
				Choices: []string{"jaccard", "tf", "tfidf", "simfinder", "vectors"},
				Needs: map[string][]stages.Layer{
					"simfinder": {stages.LayerText, stages.LayerWords},
					"vectors":   {stages.LayerText, stages.LayerWords},
				},
			},
			{Name: "threshold", Doc: "the least similarity that makes an edge", Default: 0.3, Range: []float64{0, 1}},
			{Name: "remove_stop_words", Doc: "compare sentences without their stop words", Default: false},
			{
				Name: "idf", Doc: "for tfidf, where a term's frequency is counted: the set's sentences or documents, or news at large",
				Default: "sentences", Choices: []string{"sentences", "documents", "background"},
			},
			{Name: "vectors", Doc: "for vectors, a file in word2vec's text format, in place of the sentences' own vectors", Default: "", File: true},
		}, featureOptions()...),
	}, buildGraph)
}

// A comparison is the search for the edges of one set.
type comparison struct {
	set *stages.Set
	// groups holds the sentences to compare with each other, in rising order.
	groups [][]int
	// threshold is the least similarity by the measure alone that can make an edge.
	threshold       float32
	blend           blend
	removeStopWords bool
	edges           *simjoin.Pairs
}

// counts reports whether a term takes part in the comparison.
func (c *comparison) counts(term int32) bool { return !c.removeStopWords || !c.set.Terms.Stop[term] }

// add offers the edge between two sentences whose measure reaches c.threshold.
func (c *comparison) add(a, b int32, measure float32) {
	if similarity, ok := c.blend.of(a, b, measure); ok {
		c.edges.Add(a, b, similarity)
	}
}

// buildGraph is section 2.2: an edge joins two sentences whose similarity is
// at least the threshold, and has that similarity as its weight.
func buildGraph(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	b := newBlend(set, options)
	c := &comparison{set, members(set), b.leastMeasure(), b, options.Bool("remove_stop_words"), simjoin.NewPairs(len(set.Sentences))}
	var exact bool
	var err error
	switch options.String("similarity") {
	case "jaccard":
		exact, err = c.byTerms(ctx, simjoin.Jaccard, nil)
	case "tf":
		exact, err = c.byTerms(ctx, simjoin.Cosine, nil)
	case "tfidf":
		exact, err = c.byTerms(ctx, simjoin.Cosine, c.idf(options.String("idf")))
	case "simfinder":
		// It stands in for Themis, the paper's semantic measure, which is not public.
		exact, err = c.byScore(ctx, similar.Finder(set).Similarity)
	case "vectors":
		exact, err = c.byVectors(ctx, options.String("vectors"))
	}
	if err != nil {
		return stages.Layers{}, err
	}

	pairs, all := c.edges.List()
	graph := &stages.Graph{A: make([]int32, len(pairs)), B: make([]int32, len(pairs)), Weight: make([]float32, len(pairs))}
	for e, pair := range pairs {
		graph.A[e], graph.B[e], graph.Weight[e] = pair.A, pair.B, pair.Similarity
	}
	var notes []string
	if !exact {
		notes = append(notes, "graph: the set is too large to compare every pair of sentences, so some edges may be missing")
	}
	if !all {
		notes = append(notes, fmt.Sprintf("graph: too many pairs of sentences are similar, so each sentence keeps its %d strongest edges", simjoin.Neighbours))
	}
	return stages.Layers{Graph: graph, Notes: notes}, nil
}
