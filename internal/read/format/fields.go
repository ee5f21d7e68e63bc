package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"msum.example/msum/internal/read/body"
)

// usualNames lists, for each field, the names that columns, keys, elements
// and header lines give it, as FoldName spells them, the best first.
var usualNames = [...]struct{ field, names string }{
	{"text", "text fulltext articletext articlebody bodytext maintext contenttext encoded body content contenthtml articlecontent article story " +
		"texte texto contenu contenido inhalt description summary"},
	{"title", "title headline articletitle webtitle hl1 subject titre título titulo titular titel titolo titlu titulek 标题 العنوان"},
	{"date", "date published datepublished publishedat publisheddate publishdate publicationdate pubdate webpublicationdate datetime issued " +
		"publishedon posted timestamp fecha datum 日期 التاريخ created createdat updated"},
	{"id", "id docid docno documentid articleid guid"},
	{"language", "language lang langue idioma sprache"},
	{"origin", "origin"},
	{"source", "source sourcename outlet publisher publication newspaper fuente quelle 来源"},
	{"url", "url link articleurl weburl permalink"},
}

// FieldNames returns the fields that Options.Columns may name.
func FieldNames() []string {
	var names []string
	for _, usual := range usualNames {
		names = append(names, usual.field)
	}
	return names
}

// A role is the field that a name stands for. The lowest rank wins the field.
type role struct {
	field string
	rank  int
}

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

// Assign gives each empty field the value with the best name, and keeps the
// rest as other fields. It returns the text, and whether any name stands for one.
func (a *Article) Assign(values []Value, o *Options) (text string, found bool) {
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
		if v.field == "text" && (v.rank == 0 || o.Columns["text"] == "") {
			slot, found = &text, true
		}
		if slot != nil && *slot == "" {
			*slot = strings.TrimSpace(v.Text)
		} else {
			a.SetField(v.Name, v.Text)
		}
	}
	return text, found
}

// record makes an article of the values of a record.
func record(values []Value, o *Options) (*Article, error) {
	a := &Article{Record: true}
	text, found := a.Assign(values, o)
	if !found {
		return nil, noText(o)
	}
	return a, a.SetText(text, o)
}

func noText(o *Options) error {
	if column := o.Columns["text"]; column != "" {
		return fmt.Errorf("no field or column is named %q; correct --column text=NAME", column)
	}
	return errors.New(`no field or column is named "text", "body" or "content"; name the one with the article, with --column text=NAME`)
}

// SetText makes the body of a record's text, and reduces HTML in that and in the title to text.
func (a *Article) SetText(text string, o *Options) error {
	if int64(len(text)) > o.DocumentBytes {
		return TooLarge(o.DocumentBytes)
	}
	title, err := fieldParagraphs(a.Title, o)
	if err != nil {
		return err
	}
	a.Title = body.Join(title)
	paragraphs, err := fieldParagraphs(UnixLines(text), o)
	a.setBody(paragraphs, body.Field, o)
	return err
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
