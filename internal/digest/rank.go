package digest

import (
	"cmp"
	"slices"
	"time"
)

// halfAge is how much older than the heap's news a story is when its sources count half.
const halfAge = 48 * time.Hour

// rank puts stories with news first, the weightiest first. A story weighs the
// independent sources of its unread articles, and less as it ages.
func (h *Heap) rank() {
	var all []int
	for _, g := range h.groups {
		all = append(all, g.Articles...)
	}
	// Quantiles keep one wrong date from deciding anything.
	const recent, typical = 0.9, 0.5
	now, _ := h.instantAt(recent, all)
	usual, dated := h.instantAt(typical, all)
	if dated {
		h.today = usual.UTC().Format(time.DateOnly)
	}
	weights := make(map[*Group]float64, len(h.groups))
	for _, g := range h.groups {
		if weights[g] = float64(g.Sources); len(g.Stale) > 0 {
			weights[g] = float64(countSources(h.set, g.Fresh))
		}
		then, dated := h.instantAt(recent, g.Fresh)
		if !dated {
			then = usual
		}
		weights[g] /= 1 + float64(max(0, now.Sub(then)))/float64(halfAge)
	}
	slices.SortStableFunc(h.groups, func(a, b *Group) int {
		return cmp.Or(cmp.Compare(weights[b], weights[a]), b.Sources-a.Sources, len(b.Articles)-len(a.Articles), cmp.Compare(b.To, a.To))
	})
}

// instantAt returns a quantile of the times of some articles, if any is dated.
func (h *Heap) instantAt(quantile float64, articles []int) (time.Time, bool) {
	var instants []time.Time
	for _, d := range articles {
		if instant, dated := h.set.Documents[d].Instant(); dated {
			instants = append(instants, instant)
		}
	}
	if len(instants) == 0 {
		return time.Time{}, false
	}
	slices.SortFunc(instants, time.Time.Compare)
	return instants[int(quantile*float64(len(instants)-1))], true
}

// ByThread moves each ranked story up to the others of its thread.
func ByThread[Story any](ranked []Story, threadOf func(Story) string) {
	places := map[string]int{}
	for i, story := range slices.Backward(ranked) {
		places[threadOf(story)] = i
	}
	slices.SortStableFunc(ranked, func(a, b Story) int { return places[threadOf(a)] - places[threadOf(b)] })
}
