// Package pagerank computes PageRank (Brin and Page 1998) on undirected
// weighted graphs. It starts from equal scores, so that a graph always gives
// the same result, and nodes in like positions tie.
package pagerank

import (
	"math"
	"slices"
)

// The parameters of Thomas et al. 2015, section 2.3.
const (
	damping       = 0.85
	maxIterations = 100
	// tolerance bounds the change of all scores together. Applied to each
	// score alone, it would pass at once on a graph of thousands of nodes.
	tolerance = 0.001
)

// An Edge joins two nodes with a positive weight. A and B are equal in a self-link.
type Edge struct {
	A, B   int32
	Weight float32
}

// A Graph has nodes numbered from 0.
type Graph struct {
	Nodes int
	Edges []Edge
}

// Remove deletes a node with its edges. Each later node moves down by one.
func (g *Graph) Remove(node int32) {
	g.Nodes--
	g.Edges = slices.DeleteFunc(g.Edges, func(e Edge) bool { return e.A == node || e.B == node })
	for i := range g.Edges {
		e := &g.Edges[i]
		if e.A > node {
			e.A--
		}
		if e.B > node {
			e.B--
		}
	}
}

// Scores returns the PageRank of each node, scaled so that the mean is 1:
//
//	p(u) = 1 - d + d Σ p(v) w(u,v) / Σ w(·,v)
//
// A node with no edge shares its score among all nodes. The scores are
// rounded to single precision, so that the order of additions breaks no tie.
func (g *Graph) Scores() []float64 {
	n := float64(g.Nodes)
	score, share, inflow, strength := slices.Repeat([]float64{1}, g.Nodes), make([]float64, g.Nodes), make([]float64, g.Nodes), make([]float64, g.Nodes)
	g.spread(strength, score)
	for range maxIterations {
		dangling := 0.0
		for v, total := range strength {
			if total == 0 {
				dangling += score[v]
			} else {
				share[v] = score[v] / total
			}
		}
		g.spread(inflow, share)
		jump, change := 1-damping+damping*dangling/n, 0.0
		for u, in := range inflow {
			next := jump + damping*in
			change += math.Abs(next - score[u])
			score[u] = next
		}
		if change < tolerance*n {
			break
		}
	}
	for u := range score {
		score[u] = float64(float32(score[u]))
	}
	return score
}

// spread sets to to the product of the adjacency matrix and from.
func (g *Graph) spread(to, from []float64) {
	clear(to)
	for _, e := range g.Edges {
		to[e.A] += float64(e.Weight) * from[e.B]
		if e.A != e.B {
			to[e.B] += float64(e.Weight) * from[e.A]
		}
	}
}
