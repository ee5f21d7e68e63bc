package format

import "strings"

// A wrapper is what an object holds, as in {"status": "ok", "articles": [...]}.
type wrapper struct {
	// lists are the members that hold records, or are one.
	lists []jsonMember
	// isRecord means that the object has a text of its own.
	isRecord bool
	isFeed   bool
	feed     feedFields
}

// unwrapJSON finds all the lists of articles in an object. One with a text of
// its own is a record, and holds others only under the name "articles".
func unwrapJSON(object string, level int, o *Options) (w wrapper) {
	var nested []jsonMember
	described := false
	for m := range jsonMembers(object) {
		r := o.roleOf(m.name)
		switch isNested := m.value[0] == '[' || m.value[0] == '{'; {
		case r.field == "text" && (!isNested || !isArticle(strings.TrimLeft(m.value, "["+jsonSpace), o, true)):
			w.isRecord = true
		case isNested:
			nested = append(nested, m)
		case m.name == "version":
			w.isFeed = strings.Contains(m.value, "jsonfeed")
		case r.field == "title":
			w.feed.title, described = jsonText(m.value, "", 0), true
		case r.field == "language":
			w.feed.language = jsonText(m.value, "", 0)
		case r.field == teaser:
			described = true
		}
	}
	for _, m := range nested {
		if (!w.isRecord || m.name == "articles" && strings.Contains(m.value, "{")) && holdsRecords(m, described, level, o) {
			w.lists = append(w.lists, m)
		}
	}
	return w
}

// holdsRecords reports whether a member is a list of articles, an article, or
// a wrapper of either. What a described object holds may be its tags or pictures.
func holdsRecords(m jsonMember, described bool, level int, o *Options) bool {
	first := strings.TrimLeft(m.value, "["+jsonSpace)
	switch FoldName(m.name) {
	case "articles", "documents", "docs", "items", "entries", "results", "stories":
		return m.value[0] == '[' || strings.HasPrefix(first, "{")
	case "data", "response":
		if !described {
			return m.value[0] == '[' || strings.HasPrefix(first, "{")
		}
	case "comments", "replies", "tags", "images", "media", "multimedia", "attachments", "enclosures", "authors", "fields", "blocks", "feed", "meta", "metadata":
		return false
	}
	if !strings.HasPrefix(first, "{") {
		return false
	}
	end, _ := jsonEnd(first)
	if first = first[:end]; isArticle(first, o, described) {
		return true
	}
	return !described && level+1 < wrapping && unwrapJSON(first, level+1, o).lists != nil
}

// isArticle reports whether an object has a text, or else a title and more
// fields. To be sure, it must have both a text and another field.
func isArticle(object string, o *Options, sure bool) bool {
	if !strings.HasPrefix(object, "{") {
		return false
	}
	found := map[string]bool{}
	for m := range jsonMembers(object) {
		found[o.roleOf(m.name).field] = true
	}
	if sure {
		return found["text"] && (found["title"] || found["date"]) || found["title"] && found["date"] && (found["url"] || found[teaser])
	}
	return found["text"] || found["title"] && (found["date"] || found["url"] || found[teaser])
}

// allSuffixed reports whether the first titles of a list all have a dash, as
// NewsAPI's top headlines do before the outlet. In one title, it may precede who spoke.
func allSuffixed(list string) bool {
	const fewest, enough = 5, 20
	n := 0
	for record := range jsonMembers(list) {
		for m := range jsonMembers(record.value) {
			if m.name == "title" && !strings.Contains(m.value, removed) {
				if n++; n == enough || !strings.Contains(m.value, " - ") {
					return strings.Contains(m.value, " - ")
				}
			}
		}
	}
	return n >= fewest
}
