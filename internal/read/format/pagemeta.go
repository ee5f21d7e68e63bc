package format

import (
	"cmp"
	"encoding/json"
	"strings"

	"golang.org/x/net/html/atom"
)

// jsonLD stands for the name of a script that holds schema.org data.
const jsonLD = "script+ld"

// pageMeta holds what a page says about itself.
type pageMeta struct {
	// values has the first value of each property, by lower-case name.
	values map[string]string
	times  []pageTime
	// updates are the posts of a live blog in the linked data.
	updates []any
}

// A pageTime is a time element, and the run and the box that it is in.
type pageTime struct {
	value    string
	run, box int
}

func (m *pageMeta) set(name, value string) {
	name, value = strings.ToLower(name), strings.TrimSpace(value)
	if name == "" || value == "" || m.values[name] != "" {
		return
	}
	if m.values == nil {
		m.values = map[string]string{}
	}
	m.values[name] = value
}

func (m *pageMeta) first(names ...string) string {
	for _, name := range names {
		if value := m.values[name]; value != "" {
			return value
		}
	}
	return ""
}

func (m *pageMeta) element(e element, at pageTime, hidden bool) {
	switch e.tag {
	case atom.Html:
		m.set("<html>", cmp.Or(e.attribute("lang"), e.attribute("xml:lang")))
	case atom.Meta:
		for _, key := range [...]string{"property", "name", "itemprop", "http-equiv"} {
			m.set(e.attribute(key), e.attribute("content"))
		}
	case atom.Link:
		if strings.EqualFold(e.attribute("rel"), "canonical") {
			m.set("canonical", e.attribute("href"))
		}
	case atom.Time:
		if at.value = e.attribute("datetime"); at.value != "" && !hidden {
			m.times = append(m.times, at)
		}
	}
	if name := e.attribute("itemprop"); name != "" && !hidden {
		for _, date := range [...]string{"datePublished", "dateModified"} {
			if strings.Contains(name, date) {
				m.set(date, cmp.Or(e.attribute("datetime"), e.attribute("content")))
			}
		}
	}
}

// comment reads the mark that a browser leaves in a page that it saves.
func (m *pageMeta) comment(text string) {
	if _, mark, ok := strings.Cut(text, "saved from url=("); ok {
		_, address, _ := strings.Cut(strings.TrimSuffix(mark, "-->"), ")")
		m.set("saved from", address)
	}
}

func (m *pageMeta) text(name, text string) {
	if name != jsonLD {
		m.set("<title>", text)
		return
	}
	// Templates leave raw line breaks in strings, and comments or a semicolon around the value.
	text = strings.Replace(text, "<![CDATA[", "", 1)
	text = strings.NewReplacer("\n", " ", "\t", " ").Replace(text[max(0, strings.IndexAny(text, "{[")):])
	var data any
	if json.NewDecoder(strings.NewReader(text)).Decode(&data) == nil {
		m.linkedData(data)
	}
}

// linkedData reads the schema.org description of an article.
func (m *pageMeta) linkedData(data any) {
	switch v := data.(type) {
	case []any:
		for _, item := range v {
			m.linkedData(item)
		}
	case map[string]any:
		if v["headline"] != nil || v["articleBody"] != nil || v["datePublished"] != nil && v["@type"] != "WebSite" {
			for _, name := range [...]string{"headline", "datePublished", "dateModified", "inLanguage", "articleBody", "articleSection", "@type"} {
				value, _ := v[name].(string)
				m.set(name, unescape(value))
			}
			publisher, _ := v["publisher"].(map[string]any)
			name, _ := publisher["name"].(string)
			m.set("publisher name", name)
		}
		if updates, _ := v["liveBlogUpdate"].([]any); m.updates == nil {
			m.updates = updates
		}
		for _, name := range [...]string{"@graph", "mainEntity", "mainEntityOfPage"} {
			m.linkedData(v[name])
		}
	}
}

func (m *pageMeta) fill(a *Article) {
	keep(&a.Language, m.first("<html>", "inlanguage", "content-language", "dc.language", "og:locale"))
	a.SiteLanguage = true
	keep(&a.Source, m.site())
	keep(&a.Date, m.first("article:published_time", "datepublished", "og:article:published_time", "parsely-pub-date", "dc.date.issued",
		"dcterms.issued", "pubdate", "publishdate", "publish-date", "publish_date", "publication_date", "dc.date", "dcterms.date", "date"))
	for _, name := range [...]string{"canonical", "og:url", "saved from"} {
		if hasPrefixFold(m.values[name], "http") {
			keep(&a.URL, m.values[name])
		}
	}
	a.SetField("author", m.values["author"])
	a.SetField("updated", m.first("article:modified_time", "datemodified", "og:updated_time"))
	a.SetField("section", m.first("article:section", "articlesection"))
	a.SetField("type", m.values["@type"])
}

func (m *pageMeta) site() string {
	_, suffix := cutSite(m.values["<title>"])
	if !strings.Contains(m.values["<title>"], " | ") {
		suffix = "" // after a dash, the headline may go on
	}
	return cmp.Or(m.first("og:site_name", "publisher name"), suffix)
}

// headline returns the page's title without the name of its site.
func (m *pageMeta) headline() string {
	title := m.first("og:title", "headline", "twitter:title", "<title>")
	if before, suffix := cutSite(title); strings.EqualFold(suffix, m.site()) || title == m.values["<title>"] && len(suffix) < len(before) && strings.Count(suffix, " ") < 4 {
		return before
	}
	return title
}

// cutSite splits "Dike holds | Coast Wire" at its last separator.
func cutSite(title string) (before, suffix string) {
	for _, separator := range [...]string{" | ", " – ", " — ", " - ", " · ", " :: "} {
		if i := strings.LastIndex(title, separator); i > 0 {
			return title[:i], strings.TrimSpace(title[i+len(separator):])
		}
	}
	return title, ""
}

// timeWithin returns the first time element near the start or at the end of
// runs[first:last]. One in between dates an event, not the report.
func (m *pageMeta) timeWithin(runs []run, first, last int) string {
	for _, t := range m.times {
		near := first-2 <= t.run && t.run < min(first+frontRuns, last) || t.run == last-1
		if near && (t.run >= len(runs) || runs[t.run].worth() <= 0 || len(runs[t.run].text) <= dateWidth) {
			return t.value
		}
	}
	return ""
}
