package pagerank

import (
	"math"
	"slices"
	"testing"
)

// With d = 0.85, a hub with two leaves solves h = 0.15 + 1.7 l and
// l = 0.15 + 0.425 h. A lone node beside a pair solves x = 0.15 + 0.85 x/3.
// With a self-link on a, the pair solves a = 0.15 + 0.85 (a/2 + b), a + b = 2.
func TestScoresSolveTheEquations(t *testing.T) {
	for name, c := range map[string]struct {
		graph Graph
		want  []float64
	}{
		"star":      {Graph{3, []Edge{{0, 1, 0.5}, {1, 2, 0.5}}}, []float64{0.7703, 1.4595, 0.7703}},
		"dangling":  {Graph{3, []Edge{{0, 2, 1}}}, []float64{1.3953, 0.2093, 1.3953}},
		"self-link": {Graph{2, []Edge{{0, 0, 1}, {0, 1, 1}}}, []float64{1.2982, 0.7018}},
		"no edges":  {Graph{2, nil}, []float64{1, 1}},
		"empty":     {Graph{}, nil},
	} {
		if got := c.graph.Scores(); !slices.EqualFunc(got, c.want, func(a, b float64) bool { return math.Abs(a-b) < 0.002 }) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestRemoveRenumbers(t *testing.T) {
	g := Graph{4, []Edge{{0, 1, 1}, {0, 3, 0.5}, {1, 2, 1}, {3, 2, 0.25}}}
	g.Remove(1)
	if want := []Edge{{0, 2, 0.5}, {2, 1, 0.25}}; g.Nodes != 3 || !slices.Equal(g.Edges, want) {
		t.Errorf("got %v, want 3 nodes and %v", g, want)
	}
}
