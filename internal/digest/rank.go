package digest

import (
	"cmp"
	"math"
	"slices"
	"time"
)

const (
	// halfAge is how much older than the heap's news a story is when its sources count half.
	halfAge = 48 * time.Hour
	// threadShare is what a thread's other sources count for its main story.
	// Without it, a big event that is told from many angles would rank low.
	// More promotes a field's routine reports.
	threadShare = 0.25
)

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
	freshness := func(g *Group) float64 {
		then, dated := h.instantAt(recent, g.Fresh)
		if !dated {
			then = usual
		}
		return 1 / (1 + float64(max(0, now.Sub(then)))/float64(halfAge))
	}
	threads := map[string][]*Group{}
	for _, g := range h.groups {
		sources := g.Sources
		if len(g.Stale) > 0 {
			sources = h.freshSources(g)
		}
		g.weight, threads[g.Thread] = float64(sources)*freshness(g), append(threads[g.Thread], g)
	}
	for _, stories := range threads {
		if len(stories) > 1 {
			main := slices.MaxFunc(stories, func(a, b *Group) int { return cmp.Compare(a.weight, b.weight) })
			others := h.freshSources(stories...) - h.freshSources(main)
			main.weight += float64(threadShare * float64(others) * freshness(main))
			h.putSequelFirst(main, stories)
		}
	}
	slices.SortStableFunc(h.groups, func(a, b *Group) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), b.Sources-a.Sources, len(b.Articles)-len(a.Articles), cmp.Compare(b.To, a.To))
	})
}

// putSequelFirst ranks a thread's latest story above its main one, if that had
// ended by an earlier day. So a search is never shown without its outcome.
func (h *Heap) putSequelFirst(main *Group, stories []*Group) {
	latest := slices.MaxFunc(stories, func(a, b *Group) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.weight, b.weight)) })
	language := h.set.Documents[main.Articles[0]].Language
	isLegible := func(d int) bool { return h.set.Documents[d].Language == language }
	if main.To != "" && latest.From > main.To && slices.ContainsFunc(latest.Fresh, isLegible) {
		latest.weight = math.Nextafter(main.weight, math.Inf(1))
	}
}

// freshSources counts the independent sources of some stories' unread articles.
func (h *Heap) freshSources(stories ...*Group) int {
	var articles []int
	for _, g := range stories {
		articles = append(articles, g.Fresh...)
	}
	return countSources(h.set, articles)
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
