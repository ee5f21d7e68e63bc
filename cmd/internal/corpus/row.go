package corpus

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/read/format"
)

// separator parts the articles of a row of Multi-News (Fabbri et al. 2019).
const separator = "|||||"

// respell undoes the marks that Multi-News's own files have for line breaks and for the separator.
var respell = strings.NewReplacer("NEWLINE_CHAR", "\n", "story_separator_special_tag", separator)

func (l Line) isObject() bool { return l.keys != nil }

// IsRow reports whether a line needs more than a plain list under "documents" to be read.
func (l Line) IsRow(columns map[string]string) bool {
	_, err := l.keys.Field("documents", nil)
	return len(columns) > 0 || err == nil && !strings.HasPrefix(l.keys.Value("documents"), "[")
}

// RawID returns the JSON of the row's id, or nil.
func (l Line) RawID(columns map[string]string) json.RawMessage {
	if id, _ := l.keys.Field("id", columns); json.Valid([]byte(id)) {
		return json.RawMessage(id)
	}
	return nil
}

func (l Line) id(columns map[string]string) string {
	return strings.TrimSpace(format.JSONText(string(l.RawID(columns))))
}

func (l Line) row() (format.Row, error) {
	if l.Err != nil {
		return nil, l.Err
	}
	if err := format.CheckJSON(l.Data); err != nil {
		return nil, fmt.Errorf("%w; mend or remove the row", err)
	}
	if l.isObject() {
		return l.keys, nil
	}
	return nil, errors.New(`a row is a JSON object such as {"articles": [...], "summary": "..."}; mend or remove this one`)
}

func (l Line) locate(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", l.Number, err)
}

func (l Line) references(columns map[string]string) ([]string, error) {
	row, err := l.row()
	if err != nil {
		return nil, err
	}
	value, err := row.Field("summary", columns)
	texts := slices.DeleteFunc(format.JSONTexts(value), func(text string) bool { return strings.TrimSpace(text) == "" })
	if err == nil && len(texts) == 0 {
		err = errors.New("its summary is empty; fill it in, or remove the row")
	}
	return texts, err
}

// Input reads the line as a row of a data set. Its documents are a list of
// texts or articles, one article, or one text with the separator between them.
func (l Line) Input(ctx context.Context, c *config.Config) (in *msum.Input, err error) {
	row, err := l.row()
	if err != nil {
		return nil, err
	}
	own := *c
	own.Columns = map[string]string{}
	maps.Copy(own.Columns, c.Columns)
	delete(own.Columns, "id") // That is the row's.
	// The column of the text is a key of each article, unless the row itself has it.
	documents := row.Value(c.Columns["text"])
	if documents != "" && c.Columns["documents"] == "" {
		delete(own.Columns, "text")
	} else if documents, err = row.Field("documents", c.Columns); err != nil {
		return nil, err
	}
	if documents[0] == '[' && !format.HasDates(documents) {
		own.Columns["date"] = cmp.Or(c.Columns["date"], "time") // As in WCEP (Gholipour Ghalandari et al. 2020).
	}
	if documents[0] == '"' {
		in, err = msum.FromArticles(&own, split(format.JSONText(documents))...)
	} else {
		in, err = msum.FromFiles(ctx, &own, msum.File{Name: "documents.json", Data: []byte(documents)})
	}
	if err != nil {
		return nil, err
	}
	// Where nothing was lost, as with WCEP's own kind of origin, every row would have the same remark.
	in.Skipped = slices.DeleteFunc(in.Skipped, func(skip msum.Skip) bool { return !skip.Failed })
	query, _ := row.Field("query", c.Columns) // A row needs none.
	in.Query = format.JSONText(query)
	return in, nil
}

func split(text string) (articles []msum.Article) {
	for part := range strings.SplitSeq(respell.Replace(text), separator) {
		if part = strings.TrimSpace(part); part != "" {
			articles = append(articles, msum.Article{Text: part})
		}
	}
	return articles
}
