package read

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"msum.example/msum/internal/read/body"
	"msum.example/msum/internal/read/format"
	"msum.example/msum/internal/text/dates"
)

// postsOf returns a live blog as one document for each post, after one for any
// text above them. It returns nil for any other article.
func postsOf(blog version, a *format.Article) (documents []version) {
	posts := a.Posts
	if posts == nil {
		blog.Text, blog.Headings, posts = cutClockedPosts(&blog)
	}
	if posts != nil && blog.Text != "" {
		documents = append(documents, blog)
		documents[0].Updated = "" // which is the time of the last post, not of this text
	}
	for i, post := range posts {
		v := blog
		v.Name, v.Text, v.Headings, v.Updated = fmt.Sprintf("%s#%d", blog.Name, len(posts)-i), post.Text.Text, post.Headings, ""
		if date, err := dates.ParseField(post.Time, "", dates.Unknown); err == nil {
			v.Date = strings.Clone(date)
		}
		v.id += "#" + v.Date
		documents = append(documents, v)
	}
	return documents
}

// cutClockedPosts finds the posts in a text where lines such as "16:40" open
// them, the newest first. A timeline of an event runs the other way.
func cutClockedPosts(blog *version) (above string, headings []int, posts []format.Post) {
	const fewestPosts, day = 3, 24 * time.Hour
	type stamp struct {
		line, text int
		clock      time.Duration
	}
	var stamps []stamp
	at := 0
	for line := range strings.Lines(blog.Text) {
		if clock, length := body.Clock(line); length > 0 {
			stamps = append(stamps, stamp{at, at + length, clock})
		}
		at += len(line)
	}
	if len(stamps) < fewestPosts || blog.Date == "" {
		return blog.Text, blog.Headings, nil
	}
	// The blog is dated by its oldest post. It may run past one midnight.
	for i := len(stamps) - 2; i >= 0; i-- {
		for stamps[i].clock < stamps[i+1].clock {
			stamps[i].clock += day
		}
	}
	if stamps[0].clock-stamps[len(stamps)-1].clock >= day {
		return blog.Text, blog.Headings, nil
	}
	section := func(start, end int) body.Text {
		t := body.Text{Text: strings.TrimSuffix(blog.Text[start:end], "\n")}
		first, _ := slices.BinarySearch(blog.Headings, start)
		last, _ := slices.BinarySearch(blog.Headings, end)
		for _, heading := range blog.Headings[first:last] {
			t.Headings = append(t.Headings, heading-start)
		}
		return t
	}
	midnight, _ := blog.Day()
	zone := blog.Date[min(len(blog.Date), len("2006-01-02T15:04:05")):]
	for i, s := range stamps {
		end := len(blog.Text)
		if i+1 < len(stamps) {
			end = stamps[i+1].line
		}
		if text := section(s.text, end); text.Text != "" {
			posts = append(posts, format.Post{Time: midnight.Add(s.clock).Format("2006-01-02T15:04:05") + zone, Text: text})
		}
	}
	if posts == nil {
		return blog.Text, blog.Headings, nil
	}
	top := section(0, stamps[0].line)
	return top.Text, top.Headings, posts
}
