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
// They are like boxes, each with a time of day, that hold most of the page's prose.
func (p *outline) findPosts(headline int, o *Options) (posts []Post, start int) {
	if len(p.meta.times) < 2 {
		return nil, 0
	}
	stamps, shown, worth := p.stamps(), p.shown(0), p.worths()
	type series struct {
		depth int
		tag   atom.Atom
	}
	members, totals := map[series][]int{}, map[series]int{}
	var best series
	for i, b := range p.boxes {
		if i > 0 && shown[i] && stamps[i] > 0 && worth[i] > 0 && !b.holds(headline) {
			// Pages wrap their posts in batches, so those of one depth count together.
			s := series{p.depth(i), b.tag}
			if members[s], totals[s] = append(members[s], i), totals[s]+worth[i]; len(members[s]) > 1 && (best.tag == 0 || totals[s] > totals[best]) {
				best = s
			}
		}
	}
	var instants []time.Time
	for _, i := range members[best] {
		instants = append(instants, p.meta.times[stamps[i]-1].instant())
	}
	if len(instants) < 2 || 2*totals[best] < slices.Max(worth) || slices.MaxFunc(instants, time.Time.Compare).Sub(slices.MinFunc(instants, time.Time.Compare)) > longestBlog {
		return nil, 0
	}
	for _, i := range members[best] {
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
	return posts, p.boxes[members[best][0]].first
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

func (p *outline) depth(box int) (n int) {
	for ; box > 0; box = p.boxes[box].parent {
		n++
	}
	return n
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
