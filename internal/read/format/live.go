package format

import (
	"slices"
	"strings"
	"time"

	"golang.org/x/net/html/atom"

	"msum.example/msum/internal/read/body"
)

// A Post is one entry of a live blog.
type Post struct {
	Time string
	body.Text
}

// longestBlog is how far apart a live blog's posts may be. Times further apart date other things.
const longestBlog = 4 * 24 * time.Hour

// findPosts returns the posts of a live blog, and the run at which they start.
func (p *outline) findPosts(headline int, o *Options) (posts []Post, start int) {
	if len(p.meta.times) < 2 {
		return nil, 0
	}
	stamps, shown := p.stamps(), p.shown(0)
	boxes := p.postBoxes(headline, stamps, shown)
	if boxes == nil {
		return nil, 0
	}
	for _, i := range boxes {
		stamp := p.meta.times[stamps[i]-1]
		var runs []run
		for at := p.boxes[i].first; at < p.boxes[i].last; at++ {
			r := p.runs[at]
			if _, length := body.Clock(r.text); at == stamp.run {
				r.text = strings.TrimSpace(r.text[length:])
			}
			if r.text != "" && shown[r.box] && !p.isPointer(r) && (r.worth() > 0 || at != stamp.run && (r.heading != 0 || p.isSentence(r))) {
				runs = append(runs, r)
			}
		}
		if text := body.Build(p.paragraphs(runs, o), body.Page, true); text.Text != "" {
			posts = append(posts, Post{stamp.value, text})
		}
	}
	return posts, p.boxes[boxes[0]].first
}

// postBoxes returns the like boxes, each with a time of day, that share most of the page's prose, or nil.
func (p *outline) postBoxes(headline int, stamps []int, shown []bool) []int {
	// Pages wrap their posts in batches, so cousins count together.
	type family struct {
		grandparent int
		tag         atom.Atom
	}
	members, totals, worth := map[family][]int{}, map[family]int{}, p.worths()
	var best family
	for i, b := range p.boxes {
		if i > 0 && shown[i] && stamps[i] > 0 && worth[i] > 0 && !b.holds(headline) {
			f := family{p.boxes[b.parent].parent, b.tag}
			if members[f], totals[f] = append(members[f], i), totals[f]+worth[i]; len(members[f]) > 1 && totals[f] > totals[best] {
				best = f
			}
		}
	}
	var instants []time.Time
	for _, i := range members[best] {
		// An article beside teasers is no live blog, nor are two articles.
		if b := p.boxes[i]; 4*worth[i] > 3*totals[best] || slices.ContainsFunc(p.runs[b.first:b.last], func(r run) bool { return r.heading == atom.H1 }) {
			return nil
		}
		instants = append(instants, p.meta.times[stamps[i]-1].instant())
	}
	if slices.SortFunc(instants, time.Time.Compare); instants == nil || 2*totals[best] < slices.Max(worth) || instants[len(instants)-1].Sub(instants[0]) > longestBlog {
		return nil
	}
	return members[best]
}

// liveBlog makes an article of posts, and of the sentences between the headline and the run at which they start.
func (p *outline) liveBlog(a *Article, posts []Post, headline, start int, o *Options) *Article {
	a.Posts = posts
	if headline >= 0 {
		shown := p.shown(0)
		above := slices.DeleteFunc(slices.Clone(p.runs[headline:max(headline, start)]), func(r run) bool { return !shown[r.box] || r.worth() <= 0 })
		a.setBody(p.paragraphs(above, o), body.Page, o)
		a.Title = p.runs[headline].text
	}
	keep(&a.Title, p.meta.headline())
	return a
}

// stamps returns, for each box, one more than the position of its first time of day, or 0.
// A box with more than a post has, when it appeared and when it was changed, gets 0 too.
func (p *outline) stamps() []int {
	stamps, counts := make([]int, len(p.boxes)), make([]int, len(p.boxes))
	for i, t := range p.meta.times {
		if t.instant().IsZero() {
			continue
		}
		for box := t.box; box > 0 && counts[box] <= 2; box = p.boxes[box].parent {
			switch counts[box]++; {
			case counts[box] == 1:
				stamps[box] = i + 1
			case counts[box] > 2 || p.partsPosts(box, p.meta.times[stamps[box]-1], t):
				stamps[box], counts[box] = 0, 3
				for above := p.boxes[box].parent; above > 0; above = p.boxes[above].parent {
					stamps[above], counts[above] = 0, 3
				}
			}
		}
	}
	return stamps
}

// partsPosts reports whether two times in a box have prose between them and after them.
func (p *outline) partsPosts(box int, first, second pageTime) bool {
	prose := func(from, to int) bool {
		return from < to && slices.ContainsFunc(p.runs[from:to], func(r run) bool { return r.worth() > 0 })
	}
	return prose(first.run, second.run) && (prose(second.run, p.boxes[box].last) || prose(p.boxes[box].first, first.run))
}

// instant returns the time if it has a day and a clock, without regard to its zone.
func (t pageTime) instant() time.Time {
	const layout = "2006-01-02T15:04"
	instant, _ := time.Parse(layout, strings.Replace(t.value[:min(len(t.value), len(layout))], " ", "T", 1))
	return instant
}

// linkedPosts returns the posts that a page lists in its linked data.
func (m *pageMeta) linkedPosts(o *Options) (posts []Post) {
	for _, update := range m.updates {
		entry, _ := update.(map[string]any)
		text, _ := entry["articleBody"].(string)
		published, _ := entry["datePublished"].(string)
		if a := (&Article{}); a.SetText(text, o) == nil && a.Text.Text != "" && published != "" {
			posts = append(posts, Post{published, a.Text})
		}
	}
	return posts
}
