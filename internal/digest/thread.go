package digest

import (
	"cmp"
	"context"
	"encoding/hex"
	"slices"
	"strings"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/compare/events"
	"msum.example/msum/stages"
)

// mostEarlier bounds the earlier headlines of a thread that a story lists, and that a memory keeps.
const mostEarlier = 10

// A Headline is one that the reader was shown on a day, which may be unknown.
type Headline struct{ Day, Text string }

// A link joins a story to a known document of its thread.
type link struct {
	known int
	events.Odds
}

// sureness leans on the odds of one event. Those are cautious, since a wrong
// merge spoils a summary, and a wrong link costs less.
func (l link) sureness() float32 { return l.Thread + 3*l.Event }

// isSure asks more of a thread than a merge does, since a link is the best of many.
func (l link) isSure() bool {
	// Higher values call a turn of events new, and lower ones call a like event old.
	const leastThread, leastSureness = 0.86, 0.95
	return l.Thread >= leastThread || l.sureness() >= leastSureness
}

// linkKnown links each story to the known documents of its thread.
func (h *Heap) linkKnown(ctx context.Context) error {
	first := len(h.set.Documents)
	among := make([]int, len(h.set.Request.Known))
	for k := range among {
		among[k] = first + k
	}
	return h.compare(ctx, h.groups, among, func(i, other int, odds events.Odds) {
		if g, l := h.groups[i], (link{other - first, odds}); l.isSure() {
			g.links = append(g.links, l)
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
	finder := h.described.Finder(among)
	return parallel.For(ctx, len(groups), func() func(int) {
		search := finder.Search()
		return func(i int) {
			story := h.described.Profile(groups[i].Articles...)
			for _, other := range search.Near(story) {
				visit(i, other, events.Shipped().Compare(h.described, story, h.described.Profile(other)))
			}
		}
	})
}

// surestLinks puts each story's surest link first, and returns the surest of each of today's threads.
func (h *Heap) surestLinks() map[int]link {
	surest := map[int]link{}
	for _, g := range h.groups {
		slices.SortStableFunc(g.links, func(a, b link) int { return cmp.Compare(b.sureness(), a.sureness()) })
		if len(g.links) > 0 && g.links[0].sureness() > surest[g.thread].sureness() {
			surest[g.thread] = g.links[0]
		}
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
