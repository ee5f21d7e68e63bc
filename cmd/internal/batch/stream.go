package batch

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/articles"
	"msum.example/msum/cmd/internal/corpus"
	"msum.example/msum/internal/base/panics"
)

// A record is a line of output: a result or an error, under the input's id. It
// depends on its line alone, so the parts of a stream give the whole's records.
type record struct {
	ID json.RawMessage `json:"id"`
	*msum.Result
	Error string `json:"error,omitempty"`
}

type answer struct {
	Outcome
	data []byte
}

// Stream reads a set a line, as {id, documents, query?} or as a data set's row, and
// writes a record a line in the same order, each as soon as it is ready.
func (b *Batch) Stream(ctx context.Context, in io.Reader, out io.Writer) error {
	return Ordered(ctx, corpus.Lines(in, corpus.LineLimit(b.Summarizer.Config().Reading())), b.answer, func(a answer) error {
		b.Done(a.Outcome)
		_, err := out.Write(a.data)
		return err
	})
}

func (b *Batch) answer(ctx context.Context, l corpus.Line) answer {
	var r record
	a := answer{Outcome: Outcome{Set: fmt.Sprint("line ", l.Number)}}
	if a.Err = l.Err; a.Err == nil {
		a.Err = b.summarizeLine(ctx, l, &r, &a.Outcome)
	}
	if a.Err != nil {
		r.ID, r.Error = idOf([]byte(l.Data)), a.Err.Error()
	}
	if r.ID != nil {
		a.Set += fmt.Sprintf(" (%s)", strings.Trim(string(r.ID), `"`))
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	a.Err = errors.Join(a.Err, encoder.Encode(r))
	a.data = data.Bytes()
	return a
}

func (b *Batch) summarizeLine(ctx context.Context, l corpus.Line, r *record, outcome *Outcome) (err error) {
	defer panics.Catch(&err)
	in, err := b.inputOf(ctx, l, r)
	if err != nil {
		return err
	}
	in.Known, outcome.Skipped = b.Known, in.Skipped
	if r.Result, err = b.Summarizer.Summarize(ctx, in); err != nil {
		return err
	}
	if outcome.Route, outcome.Incomplete = r.Route, r.Incomplete(); outcome.Incomplete {
		outcome.Notes = r.Notes
	}
	return nil
}

// inputOf reads a line's set, and gives r its id.
func (b *Batch) inputOf(ctx context.Context, l corpus.Line, r *record) (*msum.Input, error) {
	c := b.Summarizer.Config()
	if l.IsRow(c.Columns) {
		r.ID = l.RawID(c.Columns)
		return l.Input(ctx, c)
	}
	data := []byte(l.Data)
	if err := articles.CheckCount(data, articles.Limit(c)); err != nil {
		return nil, err
	}
	var request struct {
		ID        json.RawMessage `json:"id"`
		Documents []msum.Article  `json:"documents"`
		Query     string          `json:"query"`
	}
	err := json.Unmarshal(data, &request)
	if r.ID = request.ID; err != nil || len(request.Documents) == 0 {
		return nil, fmt.Errorf(`%w; write {"id": "a", "documents": [{"text": "..."}]} on one line`, cmp.Or(err, msum.ErrNoDocuments))
	}
	in, err := msum.FromArticles(c, request.Documents...)
	if err == nil {
		in.Query = request.Query
	}
	return in, err
}

// idOf finds the id in as much of a broken line as can be read.
func idOf(data []byte) json.RawMessage {
	var whole struct{ ID json.RawMessage }
	if json.Unmarshal(data, &whole) == nil { // A Decoder would copy the documents twice.
		return whole.ID
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil
	}
	for {
		var value json.RawMessage
		key, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			return nil
		}
		if key == "id" {
			return value
		}
	}
}
