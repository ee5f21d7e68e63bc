package format

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// An element is a start tag.
type element struct {
	name       string
	tag        atom.Atom
	attributes []html.Attribute
}

func (e element) attribute(key string) string {
	value, _ := e.lookup(key)
	return value
}

func (e element) lookup(key string) (string, bool) {
	for _, a := range e.attributes {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

// matters reports whether an attribute is worth keeping.
func matters(key []byte) bool {
	switch string(key) {
	case "class", "id", "role", "itemprop", "style", "hidden", "aria-hidden", "aria-modal", "href", "lang", "xml:lang", "content", "media", "data-testid", "data-component":
		return true
	}
	return false
}

// A hint is what markup says of an element.
type hint uint8

const (
	neutral hint = iota
	// story is an element that the page marks as the article's body.
	story
	// furniture is probably not the article, though a page may name a wrapper so.
	furniture
	// discussion is readers' comments, which are often longer than the article.
	discussion
	// unseen is never the article.
	unseen
)

// classHints holds the words by which pages name their parts.
var classHints = sync.OnceValue(func() map[string]hint {
	hints := map[string]hint{}
	for hint, words := range map[hint]string{
		furniture: "ad ads advert advertisement advertising adslot affiliate banner bio breadcrumb breadcrumbs byline caption captions carousel consent cookie cookies " +
			"copyright credit credits cta disclaimer donate footer gallery gdpr login masthead menu modal nav navbar navigation newsletter outbrain " +
			"pager pagination popular popup promo promotion recirc recirculation recommendations recommended related share sharedaddy sharing sidebar signup slideshow " +
			"social sponsor sponsored subscribe subscription taboola tags teaser teasers toolbar trending widget",
		discussion: "comment comments commentlist disqus replies",
	} {
		for word := range strings.FieldsSeq(words) {
			hints[word] = hint
		}
	}
	return hints
})

func (e element) hint(block bool) hint {
	switch e.tag {
	case atom.Script, atom.Style, atom.Title, atom.Noscript, atom.Template, atom.Svg, atom.Iframe, atom.Object, atom.Video, atom.Audio, atom.Canvas,
		atom.Nav, atom.Figcaption, atom.Figure, atom.Caption, atom.Dialog, atom.Button, atom.Select, atom.Textarea, atom.Label, atom.Rt, atom.Rp, atom.Del, atom.S, atom.Strike:
		return unseen
	case atom.Aside, atom.Footer, atom.Header, atom.Form:
		return furniture
	case atom.Html, atom.Body:
		return neutral
	}
	if e.hidden() {
		return unseen
	}
	names := e.attribute("class") + " " + e.attribute("id") + " " + e.attribute("data-testid") + " " + e.attribute("data-component")
	if isEmbeddedPost(names) {
		return unseen
	}
	if !block {
		if isHoverCard(names) || strings.Contains(names, "caption") || strings.Contains(names, "credit") || e.tag == atom.Sup && strings.Contains(names, "ref") {
			return unseen
		}
		return neutral
	}
	if strings.Contains(e.attribute("itemprop"), "articleBody") {
		return story
	}
	switch e.attribute("role") {
	case "navigation", "menu", "menubar", "search", "dialog", "alertdialog":
		return unseen
	case "banner", "complementary", "contentinfo":
		return furniture
	}
	return classHint(names)
}

// classHint looks up the words of names such as "related-links" and "ShareBar".
func classHint(names string) hint {
	found := neutral
	for name := range strings.FieldsSeq(names) {
		// These tell of the article, and do not name the element.
		if prefix, _, _ := strings.Cut(name, "-"); slices.Contains([]string{"has", "no", "with", "tag", "category"}, prefix) {
			continue
		}
		start := 0
		for i, r := range name + " " {
			if unicode.IsLower(r) || unicode.IsUpper(r) && (i == start || !unicode.IsLower(rune(name[i-1]))) {
				continue
			}
			if start < i {
				found = max(found, classHints()[strings.ToLower(name[start:i])])
			}
			if start = i; !unicode.IsUpper(r) {
				start++
			}
		}
	}
	return found
}

func isBlock(tag atom.Atom) bool {
	switch tag {
	case atom.Address, atom.Article, atom.Aside, atom.Blockquote, atom.Body, atom.Center, atom.Dd, atom.Details, atom.Div, atom.Dl, atom.Dt, atom.Fieldset,
		atom.Figcaption, atom.Figure, atom.Footer, atom.Form, atom.Header, atom.Hgroup, atom.Hr, atom.Li, atom.Main, atom.Nav, atom.Ol, atom.P, atom.Pre,
		atom.Section, atom.Table, atom.Tbody, atom.Td, atom.Th, atom.Tr, atom.Ul:
		return true
	}
	return isHeading(tag)
}

func isHeading(tag atom.Atom) bool {
	return tag == atom.H1 || tag == atom.H2 || tag == atom.H3 || tag == atom.H4 || tag == atom.H5 || tag == atom.H6
}

func isVoid(tag atom.Atom) bool {
	switch tag {
	case atom.Area, atom.Base, atom.Br, atom.Col, atom.Embed, atom.Hr, atom.Img, atom.Input, atom.Link, atom.Meta, atom.Param, atom.Source, atom.Track, atom.Wbr:
		return true
	}
	return false
}

func isFormatting(tag atom.Atom) bool {
	switch tag {
	case atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.Nobr, atom.S, atom.Strike, atom.Del, atom.Small, atom.Strong, atom.Sub, atom.Sup, atom.Tt, atom.U:
		return true
	}
	return false
}

func isHTMLElement(name string) bool {
	switch tag := atom.Lookup([]byte(name)); tag {
	case atom.A, atom.Span, atom.Html, atom.Head, atom.Title, atom.Script, atom.Style, atom.Iframe, atom.Img, atom.Br, atom.Meta:
		return true
	default:
		return isBlock(tag) || isFormatting(tag)
	}
}
