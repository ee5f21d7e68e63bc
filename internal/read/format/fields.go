package format

import (
	"slices"
	"strings"
	"sync"

	"msum.example/msum/internal/read/body"
)

// usualNames lists, for each field, the names that columns, keys, elements
// and header lines give it, as FoldName spells them, the best first.
var usualNames = [...]struct{ field, names string }{
	{"text", "text fulltext articletext articlebody bodytext maintext storytext contenttext encoded body content contenthtml articlecontent article story " +
		"document texte texto contenu contenido inhalt"},
	{"title", "title headline articletitle webtitle hl1 subject titre título titulo titular titel titolo titlu titulek 标题 العنوان"},
	{"date", "date published datepublished datepublish publishedat publisheddate publishdate publicationdate pubdate webpublicationdate datetime issued " +
		"publishedon posted timestamp fecha datum 日期 التاريخ created createdat seendate updated updatedat dateupdated datemodified lastmodified modified"},
	{"id", "id docid docno documentid articleid storiesid accessionno guid"},
	{"language", "language lang baselanguage langue idioma sprache"},
	{"origin", "origin"},
	{"source", "source sourcename outlet publisher publication newspaper medianame feed feedtitle fuente quelle 来源 sourcedomain domain mediaurl"},
	{"url", "url link articleurl weburl permalink externalurl"},
	{teaser, "description summary abstract leadparagraph standfirst trailtext snippet excerpt"},
}

// teaser is the role of what stands in for a missing text. It is no field of its own.
const teaser = "teaser"

// FieldNames returns the fields that Options.Columns may name.
func FieldNames() []string {
	var names []string
	for _, usual := range usualNames[:len(usualNames)-1] {
		names = append(names, usual.field)
	}
	return names
}

// A role is the field that a name stands for. The lowest rank wins the field.
type role struct {
	field string
	rank  int
}

func (r role) isText() bool { return r.field == "text" || r.field == teaser }

var roles = sync.OnceValue(func() map[string]role {
	roles := map[string]role{}
	for _, usual := range usualNames {
		for i, name := range strings.Fields(usual.names) {
			roles[name] = role{usual.field, i + 1}
		}
	}
	return roles
})

// FoldName makes "Published At" and "published_at" the same.
func FoldName(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" _-.:*\t\n\u00a0\ufeff", r) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

func (o *Options) roleOf(name string) role {
	name = FoldName(name)
	for _, usual := range usualNames {
		if column, ok := o.Columns[usual.field]; ok && FoldName(column) == name {
			return role{field: usual.field}
		}
	}
	return roles()[name]
}

// A Value is a named value of a record.
type Value struct{ Name, Text string }

// slot returns where the article keeps a field other than its text.
func (a *Article) slot(field string) *string {
	switch field {
	case "title":
		return &a.Title
	case "date":
		return &a.Date
	case "id":
		return &a.ID
	case "language":
		return &a.Language
	case "origin":
		return &a.Origin
	case "source":
		return &a.Source
	case "url":
		return &a.URL
	}
	return nil
}

// SetField keeps a value among the article's other fields, unless it has one of that name.
func (a *Article) SetField(name, value string) {
	name, value = strings.ToLower(body.Clean(name)), body.Clean(value)
	if name == "" || value == "" || a.Fields[name] != "" {
		return
	}
	if a.Fields == nil {
		a.Fields = map[string]string{}
	}
	a.Fields[name] = value
}

// Updated returns when the article says that it was last changed: a date named "updated", or by a later name in its list.
func (a *Article) Updated() (latest string) {
	for name, value := range a.Fields {
		if r := roles()[FoldName(name)]; r.field == "date" && r.rank >= roles()["updated"].rank {
			latest = max(latest, value)
		}
	}
	return latest
}

// texts are the values of a record that could be its text.
type texts struct {
	body, teaser       Value
	hasBody, hasTeaser bool // even if they are empty
}

// assign gives each empty field the value with the best name, and keeps the rest as other fields.
func (a *Article) assign(values []Value, o *Options) (t texts) {
	type ranked struct {
		role
		Value
	}
	all := make([]ranked, len(values))
	for i, v := range values {
		all[i] = ranked{o.roleOf(v.Name), v}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return a.rank - b.rank })
	for _, v := range all {
		slot := a.slot(v.field)
		if v.isText() && (v.rank == 0 || o.Columns["text"] == "") {
			text, has := &t.body, &t.hasBody
			if v.field == teaser {
				text, has = &t.teaser, &t.hasTeaser
			}
			if slot, *has = &text.Text, true; text.Text == "" {
				text.Name = v.Name
			}
		}
		if slot != nil && *slot == "" {
			*slot = strings.TrimSpace(v.Text)
		} else {
			a.SetField(v.Name, v.Text)
		}
	}
	keep(&a.Saved, a.Fields["date_download"])
	return t
}

// UnixLines ends every line with "\n". Text that has passed twice through
// Windows has two returns before it.
func UnixLines(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	for _, end := range [...]string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}
