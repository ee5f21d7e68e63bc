package exb

import (
	"cmp"
	"slices"

	"msum.example/msum/stages"
)

// shareLimit returns the sentences of all groups in the order to pick them.
// Each group lists its own from the best down.
//
// Section 4.1 says only that every cluster is represented. So each gives one
// sentence first, the largest cluster first. Further turns go round the
// groups, or by the Sainte-Laguë rule, under which a group's share follows its
// number of sentences.
func shareLimit(set *stages.Set, groups [][]int, bySize bool, standIns int) []int {
	if len(groups) == 1 {
		return groups[0]
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return len(b) - len(a) })
	makeRoomForAll(set, groups, standIns)

	type turn struct {
		sentence, group int
		due             float64
	}
	turns := make([]turn, 0, len(set.Sentences))
	for g, group := range groups {
		for k, s := range group {
			due := float64(k)
			if bySize && k > 0 {
				due = (due + 0.5) / float64(len(group))
			}
			turns = append(turns, turn{s, g, due})
		}
	}
	slices.SortFunc(turns, func(a, b turn) int { return cmp.Or(cmp.Compare(a.due, b.due), a.group-b.group) })
	order := make([]int, len(turns))
	for i, t := range turns {
		order[i] = t.sentence
	}
	return order
}

// makeRoomForAll moves shorter sentences to the front of their groups, where
// the best ones would crowd a group out and shorter ones would not. Each group
// in turn gets its best sentence that leaves room for the groups after it. If
// no whole sentence of the last group fits, it gets what is left, truncated.
func makeRoomForAll(set *stages.Set, groups [][]int, standIns int) {
	costs, spare := make([][]int, len(groups)), capacity(set)
	for g, group := range groups {
		for _, s := range group[:min(standIns, len(group))] {
			costs[g] = append(costs[g], cost(set, s))
		}
		shortest := slices.Min(costs[g])
		if shortest > spare && g < len(groups)-1 {
			return
		}
		spare -= shortest
	}
	if spare < 0 {
		groups, spare = groups[:len(groups)-1], 0
	}
	for g, group := range groups {
		spare += slices.Min(costs[g])
		k := slices.IndexFunc(costs[g], func(c int) bool { return c <= spare })
		spare -= costs[g][k]
		chosen := group[k]
		copy(group[1:], group[:k])
		group[0] = chosen
	}
}
