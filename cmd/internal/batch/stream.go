package batch

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/articles"
	"msum.example/msum/internal/base/panics"
	"msum.example/msum/internal/read"
)

// A line is one line of a stream, or the reason that it could not be read.
type line struct {
	number int
	data   []byte
	err    error
}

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

// Stream reads a set a line as {id, documents, query?}, and writes a record a
// line in the same order, each as soon as it is ready.
func (b *Batch) Stream(ctx context.Context, in io.Reader, out io.Writer) error {
	limit := cmp.Or(b.Summarizer.Config().Limits.FileBytes, int(read.DefaultLimits().FileBytes))
	return Ordered(ctx, lines(in, limit), b.answer, func(a answer) error {
		b.Done(a.Outcome)
		_, err := out.Write(a.data)
		return err
	})
}

func (b *Batch) answer(ctx context.Context, l line) answer {
	var r record
	a := answer{Outcome: Outcome{Set: fmt.Sprint("line ", l.number)}}
	if a.Err = l.err; a.Err == nil {
		a.Err = b.summarizeLine(ctx, l.data, &r, &a.Outcome)
	}
	if a.Err != nil {
		r.ID, r.Error = idOf(l.data), a.Err.Error()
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

func (b *Batch) summarizeLine(ctx context.Context, data []byte, r *record, outcome *Outcome) (err error) {
	defer panics.Catch(&err)
	if err := articles.CheckCount(data, articles.Limit(b.Summarizer.Config())); err != nil {
		return err
	}
	var request struct {
		ID        json.RawMessage `json:"id"`
		Documents []msum.Article  `json:"documents"`
		Query     string          `json:"query"`
	}
	err = json.Unmarshal(data, &request)
	if r.ID = request.ID; err != nil || len(request.Documents) == 0 {
		return fmt.Errorf(`%w; write {"id": "a", "documents": [{"text": "..."}]} on one line`, cmp.Or(err, msum.ErrNoDocuments))
	}
	in, err := msum.FromArticles(b.Summarizer.Config(), request.Documents...)
	if err != nil {
		return err
	}
	in.Query, in.Known, outcome.Skipped = request.Query, b.Known, in.Skipped
	if r.Result, err = b.Summarizer.Summarize(ctx, in); err != nil {
		return err
	}
	if outcome.Route, outcome.Incomplete = r.Route, r.Incomplete(); outcome.Incomplete {
		outcome.Notes = r.Notes
	}
	return nil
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

// lines yields the lines that are not blank. One longer than limit is cut, and carries an error.
func lines(in io.Reader, limit int) iter.Seq[line] {
	return func(yield func(line) bool) {
		reader := bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), 1<<16)
		for number, ended := 1, false; !ended; number++ {
			l := line{number: number}
			var parts [][]byte // Growing one slice would leave four times its size as garbage.
			err := bufio.ErrBufferFull
			for size := 0; errors.Is(err, bufio.ErrBufferFull); {
				var part []byte
				part, err = reader.ReadSlice('\n')
				if size += len(part); size <= limit {
					parts = append(parts, bytes.Clone(part))
				} else {
					l.err = fmt.Errorf("it is longer than %d bytes; split the set, or raise limits.file_bytes", limit)
				}
			}
			l.data = bytes.Join(parts, nil)
			if ended = err != nil; ended && !errors.Is(err, io.EOF) {
				l.err = err
			}
			if l.err == nil && !utf8.Valid(l.data) {
				l.err = errors.New("it is not UTF-8; convert the input, as JSON requires")
			}
			if (l.err != nil || len(bytes.TrimSpace(l.data)) > 0) && !yield(l) {
				return
			}
		}
	}
}
