package format

import (
	"cmp"
	"slices"
	"strings"

	"msum.example/msum/internal/read/body"
)

// splitXML reads RSS, Atom, a list of articles, or one article with sections.
func splitXML(text string, o *Options) []Part {
	// Items are parsed as they are found, so they are counted first.
	if len(text) > int(o.DocumentBytes) && max(strings.Count(text, "</item>"), strings.Count(text, "</entry>")) > o.Documents {
		return []Part{failed(0, TooMany(o.Documents))}
	}
	list := partList{text: text, o: o}
	r := xmlReader{text: text, o: o}
	var feed *feedFields
	r.take = func(path []*node) (bool, error) {
		root, n := path[0], path[len(path)-1]
		if feed == nil && (root.name == "rss" || root.name == "feed" || root.name == "rdf") {
			feed = &feedFields{}
		}
		var a *Article
		var err error
		switch {
		case feed != nil && (n.name == "item" || n.name == "entry"):
			a, err = feed.article(n, o)
		case feed != nil:
			feed.note(path)
			return false, nil
		case isListed(path, o):
			a, err = xmlArticle(n, o)
		default:
			return false, nil
		}
		if !list.add(n.start, n.start, func() (*Article, error) { return a, err }) {
			return false, TooMany(o.Documents)
		}
		return true, nil
	}
	top, err := r.parse()
	switch {
	case err != nil:
		list.fail(r.offset, err)
	case feed == nil && len(list.parts) == 0:
		return whole(func() (*Article, error) {
			root := slices.IndexFunc(top.children, func(n *node) bool { return n.name != "" })
			if root < 0 || slices.ContainsFunc(top.children[root+1:], func(n *node) bool { return n.name != "" }) {
				return xmlArticle(top, o)
			}
			return xmlArticle(top.children[root], o)
		})
	}
	return list.parts
}

// isListed reports whether the last element of a path is one article of a list.
// Deeper than the root's children, a row or an item may be part of a text.
func isListed(path []*node, o *Options) bool {
	n, above := path[len(path)-1], path[:len(path)-1]
	if len(above) == 0 || !isArticleElement(n.name) || len(above) > 1 && slices.Contains([]string{"row", "page"}, n.name) {
		return false
	}
	return !slices.ContainsFunc(above, func(n *node) bool {
		return isArticleElement(n.name) || n != path[0] && (xmlKind(n.name) != "" || n.name == "list" || o.roleOf(n.name).field == "text")
	})
}

func isArticleElement(name string) bool {
	switch name {
	case "article", "doc", "document", "item", "entry", "record", "row", "story", "newsitem", "page", "post":
		return true
	}
	return false
}

// xmlArticle reads an article whose elements name its fields, sections and
// paragraphs. A summary or an abstract is not part of the body: in MultiLing's
// files it is the reference.
func xmlArticle(n *node, o *Options) (*Article, error) {
	w := xmlWalker{o: o}
	for _, a := range n.attributes {
		w.values = append(w.values, Value{a.Name.Local, a.Value})
	}
	w.visit(n, false)
	w.flush()
	a := &Article{}
	t := a.assign(w.values, o)
	if text := cmp.Or(t.body.Text, t.teaser.Text); len(w.paragraphs) == 0 || o.Columns["text"] != "" && text != "" {
		return a, a.SetText(text, o)
	}
	a.SetField(t.teaser.Name, t.teaser.Text)
	a.setBody(w.paragraphs, body.Page, o)
	return a, w.err
}

type xmlWalker struct {
	o          *Options
	values     []Value
	paragraphs []body.Block
	pending    strings.Builder
	titled     bool
	err        error
}

func (w *xmlWalker) flush() {
	paragraphs, err := fieldParagraphs(w.pending.String(), w.o)
	w.paragraphs, w.err = append(w.paragraphs, paragraphs...), cmp.Or(w.err, err)
	w.pending.Reset()
}

// visit reads the children of n. Within the body, any element is text; outside, a short one is a field.
func (w *xmlWalker) visit(n *node, inBody bool) {
	for _, c := range n.children {
		r := w.o.roleOf(c.name)
		switch kind := xmlKind(c.name); {
		case c.name == "":
			w.pending.WriteString(c.text)
		case kind == "aside" || r.field != "" && r.rank == 0:
			if !r.isText() || r.rank == 0 || c.name == "description" {
				w.values = append(w.values, Value{c.name, c.content()})
			}
		case (r.field == "title" || c.name == "h1") && !w.titled && n.name != "section" && len(w.paragraphs) == 0:
			w.values, w.titled = append(w.values, Value{"title", c.content()}), true
		case kind == "heading" && c.child("p").name == "" && c.child("title").name == "":
			w.heading(c.content())
		case kind == "block" || r.field == "text":
			w.heading(cmp.Or(c.attribute("title"), c.attribute("header"), c.attribute("heading")))
			w.visit(c, true)
			w.flush()
		case inBody:
			w.visit(c, true)
		case slices.ContainsFunc(c.children, func(n *node) bool { return n.name != "" }):
			w.visit(c, false)
		default:
			w.values = append(w.values, Value{c.name, c.content()})
		}
	}
}

func (w *xmlWalker) heading(text string) {
	w.flush()
	if text != "" {
		w.paragraphs = append(w.paragraphs, body.Block{Text: unescape(text), Heading: true})
	}
}

func xmlKind(name string) string {
	switch name {
	case "summary", "abstract", "description", "byline", "author", "dateline", "caption", "figure", "media", "table", "references", "script", "style":
		return "aside"
	case "title", "header", "heading", "head", "subhead", "subtitle", "sectiontitle", "h", "h1", "h2", "h3", "h4", "h5", "h6", "hl2":
		return "heading"
	case "p", "para", "paragraph", "s", "sentence", "seg", "li", "br", "div", "section", "sec", "subsection", "chapter", "body.content", "leadparagraph":
		return "block"
	}
	return ""
}
