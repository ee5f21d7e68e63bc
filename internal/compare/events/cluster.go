package events

import (
	"cmp"
	"context"
	"slices"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/base/sparse"
)

const (
	// A round takes the links within slack of its strongest. Less follows the order of strength more closely, in more rounds.
	slack = 0.1
	// A link is dropped once its chance of a thread is under hopeless times the threshold.
	hopeless = 0.02
)

// A Grouping gives each article one that stands for its event, and one that stands for its thread.
type Grouping struct{ Event, Thread []int }

// A Grouper merges articles into events, and events into threads.
type Grouper struct {
	*Model
	// Two groups merge if their chance reaches Threshold.
	Threshold float32
	// Watch, if set, is shown each comparison, so that a model can be fitted to the choices that it meets.
	Watch func(a, b *Profile, ofThreads bool)
}

// Group merges the likeliest groups first, and compares each new group as a
// whole with its neighbours. Only groups that hold neighbouring articles are
// compared, so the work grows with the number of articles and not of pairs.
func (g Grouper) Group(ctx context.Context, h *Heap) (grouping Grouping, err error) {
	c := &clustering{Grouper: g, heap: h, groups: make([]*Profile, len(h.profiles)), into: make([]int32, len(h.profiles))}
	for a := range h.profiles {
		c.groups[a], c.into[a] = &h.profiles[a], int32(a)
	}
	if err = c.linkNeighbours(ctx); err != nil {
		return grouping, err
	}
	if grouping.Event, err = c.merge(ctx); err != nil {
		return grouping, err
	}
	c.ofThreads = true
	c.show(c.links)
	grouping.Thread, err = c.merge(ctx)
	return grouping, err
}

// A clustering names each group by one of its articles.
type clustering struct {
	Grouper
	heap   *Heap
	groups []*Profile
	// into holds the group that took each in, or else itself.
	into []int32
	// links are those that are weighed, and unweighed those of groups that have just grown.
	links, unweighed []link
	ofThreads        bool
}

// A link joins two groups, the lower first.
type link struct {
	a, b int32
	Odds
}

func (c *clustering) propose(a, b int32) {
	if a != b {
		c.unweighed = append(c.unweighed, link{a: min(a, b), b: max(a, b)})
	}
}

func (c *clustering) linkNeighbours(ctx context.Context) error {
	f := c.heap.all
	abroad := make([][]sparse.Entry, len(f.articles))
	err := parallel.For(ctx, len(abroad), func() func(int) {
		return func(position int) {
			abroad[position] = f.nearInMeaning(c.groups[f.articles[position]], int32(position))
		}
	})
	for position, a := range f.articles {
		for _, near := range append(abroad[position], c.heap.alike[position]...) {
			c.propose(int32(a), int32(f.articles[near.Term]))
		}
	}
	return err
}

// merge runs rounds until no link is strong enough, and returns the group of each article.
func (c *clustering) merge(ctx context.Context) ([]int, error) {
	for {
		if err := c.weigh(ctx); err != nil {
			return nil, err
		}
		takers, taken := c.choose()
		if len(takers) == 0 {
			break
		}
		if err := c.join(ctx, takers, taken); err != nil {
			return nil, err
		}
	}
	roots := make([]int, len(c.into))
	for i, root := range c.into {
		for c.into[root] != root {
			root = c.into[root]
		}
		roots[i] = int(root)
	}
	return roots, nil
}

func byGroups(x, y link) int {
	return cmp.Compare(int64(x.a)<<32|int64(x.b), int64(y.a)<<32|int64(y.b))
}

func (c *clustering) weigh(ctx context.Context) error {
	slices.SortFunc(c.unweighed, byGroups)
	links := slices.Compact(c.unweighed)
	c.show(links)
	err := parallel.For(ctx, len(links), func() func(int) {
		return func(i int) { links[i].Odds = c.Compare(c.heap, c.groups[links[i].a], c.groups[links[i].b]) }
	})
	c.links = append(c.links, slices.DeleteFunc(links, func(l link) bool { return l.Thread < hopeless*c.Threshold })...)
	c.unweighed = c.unweighed[:0]
	return err
}

func (c *clustering) show(links []link) {
	for i := 0; c.Watch != nil && i < len(links); i++ {
		c.Watch(c.groups[links[i].a], c.groups[links[i].b], c.ofThreads)
	}
}

func (c *clustering) strength(l link) float32 {
	if c.ofThreads {
		return l.Thread
	}
	return l.Event
}

// choose picks a round's merges, the strongest first. A group takes in one
// other, or several that add at most half to its size: its links then still
// hold, and a large story needs few rounds.
func (c *clustering) choose() (takers []int32, taken map[int32][]*Profile) {
	bar := c.Threshold
	for _, l := range c.links {
		bar = max(bar, c.strength(l)-slack)
	}
	var strong []link
	for _, l := range c.links {
		if c.strength(l) >= bar {
			strong = append(strong, l)
		}
	}
	slices.SortFunc(strong, func(x, y link) int { return cmp.Or(cmp.Compare(c.strength(y), c.strength(x)), byGroups(x, y)) })
	taken, gained := map[int32][]*Profile{}, map[int32]int{}
	size := func(group int32) int { return len(c.groups[group].Articles) }
	for _, l := range strong {
		large, small := l.a, l.b
		if size(large) < size(small) {
			large, small = small, large
		}
		if c.into[large] != large || c.into[small] != small || gained[small] > 0 || gained[large] > 0 && 2*(gained[large]+size(small)) > size(large) {
			continue
		}
		if gained[large] == 0 {
			takers = append(takers, large)
		}
		c.into[small], taken[large], gained[large] = large, append(taken[large], c.groups[small]), gained[large]+size(small)
	}
	return takers, taken
}

// join blends the groups that merge, and proposes their links anew.
func (c *clustering) join(ctx context.Context, takers []int32, taken map[int32][]*Profile) error {
	changed := make([]bool, len(c.groups))
	for _, group := range takers {
		changed[group] = true
	}
	c.links = slices.DeleteFunc(c.links, func(l link) bool {
		a, b := c.into[l.a], c.into[l.b]
		if changed[a] || changed[b] {
			c.propose(a, b)
		}
		return changed[a] || changed[b]
	})
	return parallel.For(ctx, len(takers), func() func(int) {
		return func(i int) {
			c.groups[takers[i]] = c.heap.blend(append([]*Profile{c.groups[takers[i]]}, taken[takers[i]]...))
		}
	})
}
