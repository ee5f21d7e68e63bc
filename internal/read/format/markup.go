package format

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"msum.example/msum/internal/read/body"
)

// fieldParagraphs returns the paragraphs of a field, which may be plain text or HTML.
func fieldParagraphs(text string, o *Options) ([]body.Block, error) {
	if strings.HasPrefix(text, "<s>") && strings.HasSuffix(text, "</s>") { // a corpus marks its sentences so
		text = strings.NewReplacer("<s>", "", "</s>", "\n\n").Replace(text)
	}
	markup, found := asMarkup(text)
	if !found {
		text = unescape(text)
		if markup, found = asMarkup(text); !found {
			return o.unwrap(body.Lines(text)), nil
		}
	}
	lower := strings.ToLower(markup)
	page, err := parseHTML(markup, !strings.Contains(lower, "</p>") && !strings.Contains(lower, "<p>") && !strings.Contains(lower, "<br"), o)
	if err != nil {
		return nil, err
	}
	shown := page.shown(0)
	extra := func(r run) bool { return !shown[r.box] || page.isPointer(r) }
	if slices.ContainsFunc(page.runs, func(r run) bool { return !extra(r) }) {
		page.runs = slices.DeleteFunc(page.runs, extra)
	}
	return page.paragraphs(page.runs, o), nil
}

// asMarkup reports whether s has HTML tags, as against "x < y",
// "<jo@example.org>" or "a <script> tag". It escapes those that are only mentioned.
func asMarkup(s string) (markup string, found bool) {
	if !strings.Contains(s, "<") {
		return s, false
	}
	closed := map[string]bool{}
	for rest := s; rest != ""; {
		var tag string
		if _, tag, rest = nextTag(rest); strings.HasPrefix(tag, "/") {
			closed[tagName(tag)] = true
		}
	}
	var b strings.Builder
	for rest := s; rest != ""; {
		_, tag, after := nextTag(rest)
		piece, name := rest[:len(rest)-len(after)], tagName(tag)
		if rest = after; tag == "" {
			b.WriteString(piece)
			continue
		}
		before := piece[:len(piece)-len(tag)-len("<>")]
		if !closed[name] && isMention(before, tag) {
			b.WriteString(before + "&lt;" + tag + ">")
			continue
		}
		b.WriteString(piece)
		found = found || isHTMLElement(name)
	}
	return b.String(), found
}

func tagName(tag string) string {
	name, _, _ := strings.Cut(strings.Trim(tag, "/ "), " ")
	return strings.ToLower(name)
}

// isMention reports whether a tag that is never closed stands in a sentence as a word does.
func isMention(before, tag string) bool {
	switch a := atom.Lookup([]byte(tagName(tag))); {
	case a == atom.Script || a == atom.Style || a == atom.Title || a == atom.Textarea || a == atom.Iframe || a == atom.Plaintext:
		return true // as markup, it would swallow all that follows
	case a == atom.Br || strings.Contains(tag, "=") || strings.HasSuffix(tag, "/"):
		return false
	}
	return before != "" && strings.ContainsAny(before[len(before)-1:], " \"'(") && !body.Closed(before) && strings.TrimSpace(before) != ""
}
