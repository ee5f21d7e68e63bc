package score

import (
	"slices"

	"golang.org/x/text/unicode/norm"

	"msum.example/msum/internal/base/num"
)

// npowerOf combines AutoSummENG and MeMoG into NPowER (Giannakopoulos and
// Karkaletsis 2013), an estimate of a human grade from 1 to 5.
func npowerOf(autoSummENG, meMoG float64) float64 {
	return 1 + 0.4*(5.2905*autoSummENG+3.0053*meMoG+0.5866)
}

// An edge joins the numbers of two character trigrams, with from <= to. It
// stands for both directions, which always weigh the same.
type edge struct {
	from, to int32
	weight   float64
}

// directions is the number of directed edges that e stands for.
func (e edge) directions() float64 {
	if e.from == e.to {
		return 1
	}
	return 2
}

// A graph holds the edges from trigram t at first[t] up to first[t+1].
type graph struct {
	first []int32
	edges []edge
	// size counts the directed edges.
	size float64
}

func (g *graph) edgesFrom(trigram int) []edge {
	if trigram+1 >= len(g.first) {
		return nil
	}
	return g.edges[g.first[trigram]:g.first[trigram+1]]
}

// newGraph gathers edges among some number of trigrams. An edge that is listed
// again gets the weight that combine makes of its weight so far and that listing.
func newGraph(trigrams int, listed []edge, combine func(weight float64, listing int32) float64) graph {
	// The listings from each trigram are chained in order, by position plus one.
	heads, next := make([]int32, trigrams), make([]int32, len(listed))
	for i := len(listed) - 1; i >= 0; i-- {
		next[i], heads[listed[i].from] = heads[listed[i].from], int32(i+1)
	}
	g := graph{first: make([]int32, trigrams+1), edges: make([]edge, 0, len(listed))}
	ends := make([]int32, trigrams) // The position plus one of the latest edge to each trigram.
	for from, head := range heads {
		for i := head - 1; i >= 0; i = next[i] - 1 {
			e := listed[i]
			if at := ends[e.to] - 1; at >= g.first[from] {
				g.edges[at].weight = combine(g.edges[at].weight, i)
			} else {
				g.edges, g.size = append(g.edges, e), g.size+e.directions()
				ends[e.to] = int32(len(g.edges))
			}
		}
		g.first[from+1] = int32(len(g.edges))
	}
	return g
}

// graphOf joins each trigram of a text to the three before it. Trigrams that
// known lacks are numbered after its own, in added.
func graphOf(text string, known, added map[uint64]int32) graph {
	const window, runeBits = 3, 21
	runes := []rune(norm.NFC.String(text))
	ids := make([]int32, max(0, len(runes)-2))
	listed := make([]edge, 0, window*len(ids))
	for i := range ids {
		trigram := uint64(runes[i])<<(2*runeBits) | uint64(runes[i+1])<<runeBits | uint64(runes[i+2])
		id, ok := known[trigram]
		if !ok {
			if id, ok = added[trigram]; !ok {
				id = int32(len(known) + len(added))
				added[trigram] = id
			}
		}
		ids[i] = id
		for _, before := range ids[max(0, i-window):i] {
			listed = append(listed, edge{min(before, id), max(before, id), 1})
		}
	}
	return newGraph(len(known)+len(added), listed, func(weight float64, _ int32) float64 { return weight + 1 })
}

// referenceGraphs holds the graph of each reference and, last, their merger.
type referenceGraphs struct {
	trigrams map[uint64]int32
	graphs   []graph
}

// newReferenceGraphs merges as MeMoG does: the k-th reference moves a shared
// edge by (new − old)/k, and adds a new edge at its own weight.
func newReferenceGraphs(texts []string) *referenceGraphs {
	r := &referenceGraphs{trigrams: map[uint64]int32{}}
	var edges [][]edge
	var ends []int32
	count := 0
	for _, text := range texts {
		g := graphOf(text, nil, r.trigrams)
		count += len(g.edges)
		r.graphs, edges, ends = append(r.graphs, g), append(edges, g.edges), append(ends, int32(count))
	}
	listed := slices.Concat(edges...)
	r.graphs = append(r.graphs, newGraph(len(r.trigrams), listed, func(weight float64, i int32) float64 {
		earlier, _ := slices.BinarySearch(ends, i+1)
		return weight + (listed[i].weight-weight)/float64(earlier+1)
	}))
	return r
}

// compare returns AutoSummENG and MeMoG. Both rest on value similarity: the
// sum of min/max of the weights of shared edges, over the larger edge count.
func (r *referenceGraphs) compare(summary string) (mean, merged float64) {
	own := graphOf(summary, r.trigrams, make(map[uint64]int32, len(summary)/4))
	sums, weightTo := make([]float64, len(r.graphs)), make([]float64, len(own.first))
	for from := range len(r.trigrams) {
		edges := own.edgesFrom(from)
		if len(edges) == 0 {
			continue
		}
		for _, e := range edges {
			weightTo[e.to] = e.weight
		}
		for k := range r.graphs {
			for _, e := range r.graphs[k].edgesFrom(from) {
				if weight := weightTo[e.to]; weight > 0 {
					sums[k] += e.directions() * min(weight, e.weight) / max(weight, e.weight)
				}
			}
		}
		for _, e := range edges {
			weightTo[e.to] = 0
		}
	}
	similarity := func(k int) float64 { return num.Ratio(sums[k], max(own.size, r.graphs[k].size)) }
	references := len(r.graphs) - 1
	for k := range references {
		mean += similarity(k)
	}
	return num.Ratio(mean, float64(references)), similarity(references)
}
