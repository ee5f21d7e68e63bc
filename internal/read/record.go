package read

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"msum.example/msum/internal/read/format"
)

// A Record is a JSON Lines document. Its Text is all body.
type Record struct {
	ID       string            `json:"id,omitempty"`
	Text     string            `json:"text"`
	Title    string            `json:"title,omitempty"`
	Date     string            `json:"date,omitempty"`
	Language string            `json:"language,omitempty"`
	Origin   string            `json:"origin,omitempty"`
	Source   string            `json:"source,omitempty"`
	URL      string            `json:"url,omitempty"`
	Fields   map[string]string `json:"fields,omitempty"`
}

// UnmarshalJSON takes a record as a JSON Lines file may have it: with the
// usual other names in any letter case, with numbers, or as a bare text.
func (r *Record) UnmarshalJSON(data []byte) error {
	values, err := format.JSONValues(string(data), DefaultLimits().Nesting)
	if err != nil {
		return err
	}
	var a format.Article
	text, err := a.TakeRecord(values, &format.Options{})
	if _, harmless := errors.AsType[format.PassedOver](err); err != nil && !harmless {
		return errors.New(`a document has no "text"; put the article in that field`)
	}
	*r = Record{a.ID, text, a.Title, a.Date, a.Language, a.Origin, a.Source, a.URL, a.Fields}
	return nil
}

// Records reads documents that are already in memory. One without an id is
// named by its position, as "documents#2".
func Records(records []Record, o Options) (*Set, error) {
	r, err := newReader(o)
	if err != nil {
		return nil, err
	}
	s := &source{name: "documents"}
	parts := make([]format.Part, len(records))
	for i, record := range records {
		parts[i].Name = cmp.Or(record.ID, fmt.Sprintf("%s#%d", s.name, i+1))
		parts[i].Parse = func() (*format.Article, error) { return record.article(r.formats) }
	}
	if len(parts) == 0 {
		return nil, noDocuments(nil)
	}
	return r.collect([]result{r.readParts(context.Background(), s, parts)}, nil)
}

func (r *Record) article(o *format.Options) (*format.Article, error) {
	a := &format.Article{ID: r.ID, Title: r.Title, Date: r.Date, Language: r.Language, Origin: r.Origin, Source: r.Source, URL: r.URL, Record: true}
	for _, name := range slices.Sorted(maps.Keys(r.Fields)) {
		a.SetField(name, r.Fields[name])
	}
	return a, a.SetText(r.Text, o)
}
