package batch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/internal/base/atomicfile"
	"msum.example/msum/internal/base/panics"
	"msum.example/msum/internal/read"
	"msum.example/msum/stages"
)

// A Batch holds what all of its sets share.
type Batch struct {
	Summarizer *msum.Summarizer
	Known      []stages.Document
	// Done is told of each set, in order and by one goroutine.
	Done func(Outcome)
}

// An Outcome says what became of one set.
type Outcome struct {
	Set     string
	Route   string
	Skipped []msum.Skip
	Notes   []string
	// Kept means that an earlier run had done the same work.
	Kept bool
	// Incomplete means that a step failed on a document, so the next run tries again.
	Incomplete bool
	Err        error
}

// Folder summarizes each set into a file of its own in out. It passes over the
// sets that an earlier run finished from the same input and settings.
func (b *Batch) Folder(ctx context.Context, sets []read.Member, out string, format report.Format) (err error) {
	journal, err := openJournal(out, b.Summarizer.Signature(), b.Known)
	if err != nil {
		return fmt.Errorf("%w; give --out a folder that you can write to", err)
	}
	defer func() { err = errors.Join(err, journal.close()) }()
	work := func(ctx context.Context, set read.Member) Outcome {
		outcome := Outcome{Set: set.Name}
		name := set.Name + format.Extension
		if outcome.Err = b.summarizeInto(ctx, set, journal, name, format, &outcome); outcome.Err != nil && ctx.Err() == nil {
			journal.withdraw(name)
		}
		return outcome
	}
	return Ordered(ctx, slices.Values(sets), work, func(outcome Outcome) error {
		b.Done(outcome)
		return nil
	})
}

func (b *Batch) summarizeInto(ctx context.Context, set read.Member, journal *journal, name string, format report.Format, outcome *Outcome) (err error) {
	defer panics.Catch(&err)
	in, err := msum.Read(ctx, b.Summarizer.Config(), set.Path)
	if err != nil {
		return err
	}
	in.Known, outcome.Skipped = b.Known, in.Skipped
	key := journal.key(in)
	if outcome.Kept = journal.holds(name, key); outcome.Kept {
		return nil
	}
	result, err := b.Summarizer.Summarize(ctx, in)
	if err != nil {
		return err
	}
	outcome.Route, outcome.Notes, outcome.Incomplete = result.Route, result.Notes, result.Incomplete()
	var output bytes.Buffer
	if err := format.Present(ctx, &output, b.Summarizer, result); err != nil {
		return err
	}
	if outcome.Incomplete {
		key = "incomplete"
	}
	// The entry comes first, so that a kill leaves no finished file without one.
	// An entry without its file counts for nothing.
	if err := journal.record(name, key, output.Bytes()); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(journal.folder, name), output.Bytes(), 0o666)
}
