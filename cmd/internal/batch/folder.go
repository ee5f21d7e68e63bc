package batch

import (
	"bytes"
	"context"
	"errors"
	"iter"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/corpus"
	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/internal/base/panics"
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
func (b *Batch) Folder(ctx context.Context, sets iter.Seq[corpus.Set], out string, format report.Format) (err error) {
	folder, err := openOutput(out)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, folder.close()) }()
	run := &folderRun{b, folder, format, settingsOf(b)}
	return Ordered(ctx, sets, run.do, func(outcome Outcome) error {
		b.Done(outcome)
		return nil
	})
}

type folderRun struct {
	*Batch
	folder   *outputFolder
	format   report.Format
	settings []byte
}

func (r *folderRun) do(ctx context.Context, set corpus.Set) Outcome {
	outcome := Outcome{Set: set.Name}
	name := set.Name + r.format.Extension
	earlier := r.folder.look(name)
	if outcome.Err = r.summarize(ctx, set, name, earlier, &outcome); outcome.Err != nil && earlier.key != "" {
		outcome.Notes = append(outcome.Notes, earlier.path+" is kept from an earlier run, and may be out of date")
	}
	return outcome
}

// backupSuffix follows the name of a whole summary that an incomplete one has replaced.
const backupSuffix = ".bak"

func (r *folderRun) summarize(ctx context.Context, set corpus.Set, name string, earlier file, outcome *Outcome) (err error) {
	defer panics.Catch(&err)
	in, err := set.Read(ctx, r.Summarizer.Config())
	if err != nil {
		return err
	}
	in.Known, outcome.Skipped = r.Known, in.Skipped
	key := keyOf(r.settings, in)
	edited := earlier.data != nil && earlier.key == "" && r.folder.journal.lastKey(name) == key
	if edited {
		outcome.Notes = []string{earlier.path + " was edited, and is left as it is"}
	}
	if outcome.Kept = edited || earlier.key == key; outcome.Kept {
		return nil
	}
	in.TextOnly = r.format.TextOnly()
	result, err := r.Summarizer.Summarize(ctx, in)
	if err != nil {
		return err
	}
	outcome.Route, outcome.Notes, outcome.Incomplete = result.Route, result.Notes, result.Incomplete()
	var output bytes.Buffer
	if err := r.format.Present(ctx, &output, r.Summarizer, result); err != nil {
		return err
	}
	if outcome.Incomplete {
		key = incomplete
	}
	if earlier.key != "" && isWhole(earlier.key) && !isWhole(key) && !bytes.Equal(earlier.data, output.Bytes()) {
		if err := r.folder.write(name+backupSuffix, earlier.key, earlier.data); err != nil {
			return err
		}
		outcome.Notes = append(outcome.Notes, "the summary lacks some documents, so the earlier one is kept as "+earlier.path+backupSuffix)
	}
	return r.folder.write(name, key, output.Bytes())
}
