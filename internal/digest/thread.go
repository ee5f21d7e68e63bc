package digest

import (
	"cmp"
	"context"
	"encoding/hex"
	"math"
	"slices"
	"strings"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/compare/events"
	"msum.example/msum/stages"
)

const (
	// sampled is how many of a story's articles are compared with known stories.
	sampled = 4
	// mostEarlier bounds the earlier headlines of a thread that a story lists, and that a memory keeps.
	mostEarlier = 10
)

// A Headline is one that the reader was shown on a day, which may be unknown.
type Headline struct{ Day, Text string }

// A link joins a story to a known document of its thread.
type link struct {
	known int
	events.Odds
}

// linkKnown links each story to the known documents of its thread.
func (h *Heap) linkKnown(ctx context.Context) error {
	first := len(h.set.Documents)
	among := make([]int, len(h.set.Request.Known))
	for k := range among {
		among[k] = first + k
	}
	return h.compare(ctx, h.groups, among, func(i, other int, odds events.Odds) {
		if g := h.groups[i]; odds.Thread >= events.Threshold {
			g.links = append(g.links, link{other - first, odds})
		}
	})
}

// compare gives the odds of each story with the nearest among some documents, of which
// the known ones are numbered after the heap's. It visits several stories at once.
func (h *Heap) compare(ctx context.Context, groups []*Group, among []int, visit func(group, other int, odds events.Odds)) (err error) {
	if h.described == nil {
		if h.described, err = events.Describe(ctx, h.set, h.set.Request.Known); err != nil {
			return err
		}
	}
	var sought []int
	starts := make([]int, len(groups)+1)
	for i, g := range groups {
		for n := range min(sampled, len(g.Articles)) {
			sought = append(sought, g.Articles[n*len(g.Articles)/min(sampled, len(g.Articles))])
		}
		starts[i+1] = len(sought)
	}
	neighbours, err := h.described.Finder(among).Neighbours(ctx, sought)
	if err != nil {
		return err
	}
	return parallel.For(ctx, len(groups), func() func(int) {
		return func(i int) {
			near := slices.Concat(neighbours[starts[i]:starts[i+1]]...)
			slices.Sort(near)
			for _, other := range slices.Compact(near) {
				visit(i, other, events.Shipped().Mean(h.described, sought[starts[i]:starts[i+1]], other))
			}
		}
	})
}

// isSure asks more of a link than of a merge, since it is the best of many and
// not a mean: the more is known, the likelier that some of it looks alike.
func (h *Heap) isSure(l link) bool {
	// Higher values call a turn of events new, and lower ones call a like event old.
	const least, few, byLog = 0.65, 100, 0.12
	return float64(l.Event+l.Thread) >= least+byLog*math.Log(max(1, float64(len(h.set.Request.Known))/few))
}

// keepSureLinks drops the links of today's threads that have no sure one, and
// returns the surest of each other thread.
func (h *Heap) keepSureLinks() map[int]link {
	bySureness := func(a, b link) int { return cmp.Compare(b.Thread+b.Event, a.Thread+a.Event) }
	surest := map[int]link{}
	for _, g := range h.groups {
		slices.SortStableFunc(g.links, bySureness)
		if at := slices.IndexFunc(g.links, h.isSure); at >= 0 && bySureness(g.links[at], surest[g.thread]) < 0 {
			surest[g.thread] = g.links[at]
		}
	}
	for _, g := range h.groups {
		best, isKnown := surest[g.thread]
		g.links = slices.DeleteFunc(g.links, func(l link) bool { return !h.isSure(l) && (!isKnown || l.known != best.known) })
	}
	return surest
}

// nameThreads gives the stories of each thread one id. Those that are linked
// to a known story take the id of the one that their thread is surest of.
func (h *Heap) nameThreads(surest map[int]link) {
	known, names := h.set.Request.Known, map[int]string{}
	for _, g := range h.groups {
		if names[g.thread] == "" {
			d := &h.set.Documents[g.Articles[0]]
			names[g.thread] = threadID(d.Name + d.Date + d.Headline + h.lead(g.Articles[0]))
		}
	}
	earlier := map[string][]Headline{}
	for k := range known {
		if thread := known[k].Fields[threadField]; thread != "" {
			earlier[thread] = append(earlier[thread], headlinesOf(&known[k])...)
		}
	}
	for thread, headlines := range earlier {
		earlier[thread] = latest(headlines)
	}
	for _, g := range h.groups {
		g.Thread = names[g.thread]
		if len(g.links) == 0 {
			continue
		}
		followed := &known[surest[g.thread].known]
		g.Thread = cmp.Or(followed.Fields[threadField], threadID(followed.Name+followed.Text))
		own := headlinesOf(&known[g.links[0].known])
		g.Follows, g.Earlier = &own[len(own)-1], earlier[g.Thread]
	}
}

func threadID(text string) string {
	id := fingerprintOf(text)
	return hex.EncodeToString(id[:])
}

// headlinesOf returns those of a known document, the latest last. Where it has none, its first words stand in.
func headlinesOf(known *stages.Document) (headlines []Headline) {
	for _, line := range lines(known.Fields[headlinesField]) {
		day, text, _ := strings.Cut(line, " ")
		headlines = append(headlines, Headline{day, text})
	}
	if headlines == nil {
		opening, _, _ := strings.Cut(known.Text, "\n")
		headlines = []Headline{{known.DayText(), cmp.Or(known.Headline, shorten(opening))}}
	}
	return headlines
}

// latest returns the last few distinct headlines, by day.
func latest(headlines []Headline) []Headline {
	slices.SortStableFunc(headlines, func(a, b Headline) int { return cmp.Compare(a.Day, b.Day) })
	headlines = distinctBy(headlines, func(h Headline) string { return h.Text })
	return headlines[max(0, len(headlines)-mostEarlier):]
}
