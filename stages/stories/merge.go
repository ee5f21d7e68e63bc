package stories

import (
	"cmp"
	"container/heap"
	"context"
	"slices"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/compare/topic"
)

const (
	// Each story is compared at first with its share of comparisons, within these
	// bounds. More makes the outcome depend less on the order of the articles.
	comparisons, leastNeighbours, mostNeighbours = 30_000, 8, 40
	// mostRounds bounds the work. The second or third round usually finds nothing to merge.
	mostRounds = 8
	// regrowth is how much a story grows before all its links are weighed anew.
	// Less follows the exact order of merges more closely, and costs time.
	regrowth = 1.125
)

// agglomerate merges the two stories of the greatest affinity for as long as
// any reach leastAffinity. It links each only to its neighbours, so the work
// grows with the number of stories and not of pairs; a further round finds
// the neighbours of what was merged.
func agglomerate(ctx context.Context, stories []*story) ([]*story, error) {
	for range mostRounds {
		g, err := newGraph(ctx, stories)
		if err != nil || len(g.queue) == 0 {
			return stories, err
		}
		for len(g.queue) > 0 && ctx.Err() == nil {
			g.follow(heap.Pop(&g.queue).(link))
		}
		stories = slices.DeleteFunc(stories, func(s *story) bool { return len(s.documents) == 0 })
		slices.SortStableFunc(stories, func(a, b *story) int { return cmp.Compare(len(b.documents), len(a.documents)) })
	}
	return stories, ctx.Err()
}

// A graph holds the stories of one round, and the merges that wait.
type graph struct {
	nodes []node
	queue links
	probe sparse.Probe
	// visit numbers the calls of propose.
	visit int
}

type node struct {
	*story
	// near lists its neighbours, as they were before any merge.
	near []int
	// into is the node that took this one in, or else itself.
	into int
	// weighed is its number of articles when its links were last weighed.
	weighed int
	visit   int
}

func newGraph(ctx context.Context, stories []*story) (*graph, error) {
	g := &graph{nodes: make([]node, len(stories))}
	neighbours := min(max(comparisons/len(stories), leastNeighbours), mostNeighbours)
	var index topic.Index
	for a, s := range stories {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		keys := topic.KeysOf(s.sum)
		near := index.Near(keys, neighbours)
		index.Add(keys)
		g.nodes[a] = node{story: s, into: a, weighed: len(s.documents)}
		g.nodes[a].near = g.propose(a, near)
		for _, b := range near {
			g.nodes[b].near = append(g.nodes[b].near, a)
		}
	}
	return g, nil
}

func (g *graph) root(a int) int {
	for g.nodes[a].into != a {
		a = g.nodes[a].into
	}
	return a
}

// propose queues the merges of a node with others that are worth making. It
// returns the nodes that now stand for the others, each once.
func (g *graph) propose(a int, others []int) (roots []int) {
	g.visit++
	own := &g.nodes[a]
	own.visit = g.visit
	g.probe.Hold(own.sum)
	for _, b := range others {
		b = g.root(b)
		other := &g.nodes[b]
		if other.visit == g.visit {
			continue
		}
		other.visit, roots = g.visit, append(roots, b)
		if affinity := affinity(own.story, other.story, g.probe.Dot(other.sum)); affinity >= leastAffinity {
			heap.Push(&g.queue, link{a, b, own.weighed + other.weighed, affinity})
		}
	}
	return roots
}

// follow makes the merge that a link proposes, if it still holds.
func (g *graph) follow(l link) {
	if len(g.nodes[l.a].documents) < len(g.nodes[l.b].documents) {
		l.a, l.b = l.b, l.a
	}
	large, small := &g.nodes[l.a], &g.nodes[l.b]
	if large.into != l.a || small.into != l.b || large.weighed+small.weighed != l.weighed {
		return
	}
	between := large.sum.Dot(small.sum)
	if affinity(large.story, small.story, between) < leastAffinity {
		return
	}
	large.take(small.story, between)
	small.into = l.a
	if float64(len(large.documents)) < regrowth*float64(large.weighed) {
		large.near = append(large.near, g.propose(l.a, small.near)...)
		return
	}
	large.weighed = len(large.documents)
	large.near = g.propose(l.a, append(large.near, small.near...))
}

// A link proposes to merge two nodes. It lapses when either is weighed anew.
type link struct {
	a, b, weighed int
	affinity      float64
}

// links is a heap with the strongest link on top.
type links []link

func (l links) Len() int           { return len(l) }
func (l links) Less(i, j int) bool { return l[i].affinity > l[j].affinity }
func (l links) Swap(i, j int)      { l[i], l[j] = l[j], l[i] }
func (l *links) Push(x any)        { *l = append(*l, x.(link)) }
func (l *links) Pop() any {
	last := (*l)[len(*l)-1]
	*l = (*l)[:len(*l)-1]
	return last
}
