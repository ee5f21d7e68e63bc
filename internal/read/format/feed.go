package format

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// feedFields holds what a feed says of all its items.
type feedFields struct {
	title, language, built string
	// suffixed means that every title ends in " - " and the name of its outlet.
	suffixed bool
}

// note looks at an element that has ended, the last of path.
func (f *feedFields) note(path []*node) {
	keep(&f.language, path[0].attribute("lang"))
	if len(path) < 2 {
		return
	}
	if n, parent := path[len(path)-1], path[len(path)-2]; parent.name == "channel" || parent.name == "feed" {
		switch n.name {
		case "title":
			keep(&f.title, unescape(n.content()))
		case "language":
			keep(&f.language, n.content())
		case "lastbuilddate", "updated", "pubdate":
			keep(&f.built, n.content())
		}
	}
}

// article reads an RSS item or an Atom entry.
func (f *feedFields) article(item *node, o *Options) (*Article, error) {
	values := []Value{{"description", ""}, {"lang", item.attribute("lang")}}
	var media []Value
	for _, c := range item.children {
		value := c.content()
		switch {
		case c.name == "":
			continue
		case strings.Contains(c.space, "mrss"), c.space == "media", strings.Contains(c.space, "itunes"):
			media = appendMedia(media, c)
			continue
		case c.name == "link" && value == "":
			if relation := c.attribute("rel"); relation == "" || relation == "alternate" {
				value = c.attribute("href")
			}
		case c.name == "source":
			value = cmp.Or(c.child("title").content(), value)
		case c.name == "author":
			value = cmp.Or(c.child("name").content(), value)
		case c.attribute("type") == "text":
			value = plainAsHTML(value)
		case o.roleOf(c.name).isText():
			value = innerHTML(c)
		case o.roleOf(c.name).field == "" && isProse(value):
			continue // in a feed, that is never the article
		}
		if c.name == "summary" {
			c.name = "description" // and never a reference
		}
		values = append(values, Value{c.name, value})
	}
	for _, v := range media {
		isOwn := func(own Value) bool {
			return own.Text != "" && (own.Name == v.Name || v.Name != "title" && o.roleOf(own.Name).isText())
		}
		if !slices.ContainsFunc(values, isOwn) {
			values = append(values, v)
		}
	}
	return f.record(values, o)
}

// appendMedia appends what Media RSS and podcasts say of an item. A picture's description is only its caption.
func appendMedia(values []Value, n *node) []Value {
	switch n.name {
	case "title":
		return append(values, Value{"title", n.content()})
	case "description", "summary":
		return append(values, Value{"description", n.content()})
	}
	if n.name == "group" || n.name == "content" && n.attribute("medium") != "image" && !strings.HasPrefix(n.attribute("type"), "image") {
		for _, c := range n.children {
			values = appendMedia(values, c)
		}
	}
	return values
}

// record makes an article of a feed's item, with the feed's fields for those that it lacks.
func (f feedFields) record(values []Value, o *Options) (*Article, error) {
	a, err := (&Article{Record: true, suffixed: f.suffixed}).fromValues(values, o)
	if err != nil {
		return nil, err
	}
	a.cutFooter(f.title)
	a.SiteLanguage = a.Language == ""
	keep(&a.Source, f.title)
	keep(&a.Language, f.language)
	keep(&a.Saved, f.built)
	return a, nil
}

// cutFooter removes a last line that only names the item and its feed, as blogs
// add in any language: "The post TITLE appeared first on FEED."
func (a *Article) cutFooter(feed string) {
	const mostOtherBytes = 60
	end := strings.LastIndexByte(a.Text.Text, '\n')
	if last := a.Text.Text[end+1:]; end > 0 && feed != "" && a.Title != "" && len(last) <= len(a.Title)+len(feed)+mostOtherBytes {
		if _, after, found := strings.Cut(letters(last), letters(a.Title)); found && strings.Contains(after, letters(feed)) {
			a.Text.Text = a.Text.Text[:end]
			a.Headings = slices.DeleteFunc(a.Headings, func(at int) bool { return at > end })
		}
	}
}

// plainAsHTML protects a text that is stated to be plain from being read as markup.
func plainAsHTML(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	return "<span>" + strings.ReplaceAll(text, "<", "&lt;") + "</span>"
}

// innerHTML returns the content of an element as HTML, whether the feed has
// escaped it or holds it as elements.
func innerHTML(n *node) string {
	var b strings.Builder
	var write func(*node)
	write = func(parent *node) {
		for _, c := range parent.children {
			switch {
			case c.name != "":
				b.WriteString("<" + c.name + ">")
				write(c)
				b.WriteString("</" + c.name + ">")
			case parent == n:
				b.WriteString(c.text)
			default:
				b.WriteString(html.EscapeString(unescape(c.text)))
			}
		}
	}
	write(n)
	return b.String()
}
