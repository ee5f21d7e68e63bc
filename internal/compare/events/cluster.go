package events

import (
	"cmp"
	"container/heap"
	"context"
	"slices"

	"msum.example/msum/internal/base/parallel"
)

// sampled is how many of a cluster's articles stand for it in a linkage. More
// follow average linkage more closely, at a cost that grows with the square.
const sampled = 8

// A Grouping gives each article the position, among those that were grouped,
// of one that stands for its event, and of one that stands for its thread.
type Grouping struct{ Event, Thread []int }

// Group merges some articles into events, and events into threads, by average
// linkage: two merge while the mean chance of their pairs reaches a threshold.
// Only clusters that hold neighbours are tried, so the work grows with the
// number of articles and not of pairs.
func (m *Model) Group(ctx context.Context, h *Heap, articles []int, threshold float32) (Grouping, error) {
	c := &clustering{model: m, heap: h, articles: articles, known: map[[2]int32]Odds{}, clusters: make([]cluster, len(articles))}
	for i := range c.clusters {
		c.clusters[i] = cluster{into: int32(i), size: 1, sample: []int32{int32(i)}}
	}
	pairs, err := c.compareNeighbours(ctx)
	if err != nil {
		return Grouping{}, err
	}
	events := c.merge(ctx, pairs, threshold, func(o Odds) float32 { return o.Event })
	return Grouping{events, c.merge(ctx, pairs, threshold, func(o Odds) float32 { return o.Thread })}, ctx.Err()
}

type clustering struct {
	model    *Model
	heap     *Heap
	articles []int
	clusters []cluster
	// known holds the odds of pairs of positions, the lower first.
	known map[[2]int32]Odds
}

type cluster struct {
	// into is the cluster that took this one in, or else itself.
	into, size int32
	sample     []int32
}

func pairOf(a, b int32) [2]int32 { return [2]int32{min(a, b), max(a, b)} }

func (c *clustering) compareNeighbours(ctx context.Context) (pairs [][2]int32, err error) {
	neighbours, err := c.heap.Finder(c.articles).Neighbours(ctx, c.articles)
	if err != nil {
		return nil, err
	}
	positionOf := make([]int32, len(c.heap.profiles))
	for i, a := range c.articles {
		positionOf[a] = int32(i)
	}
	for i, near := range neighbours {
		for _, b := range near {
			if j := positionOf[b]; int32(i) < j || !slices.Contains(neighbours[j], c.articles[i]) {
				pairs = append(pairs, pairOf(int32(i), j))
			}
		}
	}
	odds := make([]Odds, len(pairs))
	err = parallel.For(ctx, len(pairs), func() func(int) {
		return func(i int) { odds[i] = c.model.Compare(c.heap, c.articles[pairs[i][0]], c.articles[pairs[i][1]]) }
	})
	for i, pair := range pairs {
		c.known[pair] = odds[i]
	}
	return pairs, err
}

func (c *clustering) root(a int32) int32 {
	for c.clusters[a].into != a {
		a = c.clusters[a].into
	}
	return a
}

// merge takes the strongest link first. A link whose clusters have grown since
// it was weighed is weighed anew, and waits its turn again.
func (c *clustering) merge(ctx context.Context, pairs [][2]int32, least float32, chance func(Odds) float32) []int {
	var queue links
	for _, pair := range pairs {
		if strength := chance(c.known[pair]); strength >= least {
			queue = append(queue, link{pair[0], pair[1], 2, strength})
		}
	}
	heap.Init(&queue)
	for len(queue) > 0 && ctx.Err() == nil {
		l := heap.Pop(&queue).(link)
		a, b := &c.clusters[c.root(l.a)], &c.clusters[c.root(l.b)]
		switch {
		case a == b:
		case a.size+b.size == l.weighedAt:
			join(a, b)
		default:
			if l.weighedAt, l.strength = a.size+b.size, c.linkage(a, b, chance, least); l.strength >= least {
				heap.Push(&queue, l)
			}
		}
	}
	roots := make([]int, len(c.clusters))
	for i := range roots {
		roots[i] = int(c.root(int32(i)))
	}
	return roots
}

// linkage returns the mean chance of two samples, or 0 once it is far from reaching the least.
func (c *clustering) linkage(a, b *cluster, chance func(Odds) float32, least float32) (sum float32) {
	const enough, farBelow = 8, 0.4
	for i, x := range a.sample {
		if seen := float32(i * len(b.sample)); seen >= enough && sum < farBelow*least*seen {
			return 0
		}
		for _, y := range b.sample {
			odds, ok := c.known[pairOf(x, y)]
			if !ok {
				odds = c.model.Compare(c.heap, c.articles[x], c.articles[y])
				c.known[pairOf(x, y)] = odds
			}
			sum += chance(odds)
		}
	}
	return sum / float32(len(a.sample)*len(b.sample))
}

// join keeps the articles with the lowest hashes as the sample, which is then
// a fair one whatever the order of the merges.
func join(a, b *cluster) {
	if a.size < b.size {
		a, b = b, a
	}
	const goldenRatio = 0x9E3779B9
	a.sample = append(a.sample, b.sample...)
	slices.SortFunc(a.sample, func(x, y int32) int { return cmp.Compare(uint32(x+1)*goldenRatio, uint32(y+1)*goldenRatio) })
	a.sample, a.size, b.into = a.sample[:min(len(a.sample), sampled)], a.size+b.size, a.into
}

// A link proposes to merge the clusters of two articles.
type link struct {
	a, b int32
	// weighedAt is how many articles they had then.
	weighedAt int32
	strength  float32
}

// links is a heap with the strongest link on top.
type links []link

func (l links) Len() int           { return len(l) }
func (l links) Less(i, j int) bool { return l[i].strength > l[j].strength }
func (l links) Swap(i, j int)      { l[i], l[j] = l[j], l[i] }
func (l *links) Push(x any)        { *l = append(*l, x.(link)) }
func (l *links) Pop() any {
	last := (*l)[len(*l)-1]
	*l = (*l)[:len(*l)-1]
	return last
}
