package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/batch"
	"msum.example/msum/cmd/internal/corpus"
)

func newBatchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "batch CORPUS --out DIR | batch -",
		Short: "Summarize every set of a corpus, or a stream of sets in JSON Lines",
		Long: `Summarize every set of a corpus, a folder of sets or a data set in JSON Lines, into DIR/<set>.txt.
A second run does only the sets that are unfinished or whose input or settings changed.
It replaces no file that you wrote or edited.

With -, read {"id", "documents", "query"} a line and write a JSON result a line, in order.
A data set without --out gives the same.`,
		Args: needs("a corpus, which is a folder of sets or a data set, or - for JSON Lines on standard input", 1, 1),
		RunE: func(cmd *cobra.Command, arguments []string) error { return runBatch(cmd, arguments[0]) },
	}
	cmd.Flags().StringP("out", "o", "", "write the summaries to this `folder`")
	addConfigFlags(cmd)
	addFormatFlag(cmd)
	addPerspectivesFlag(cmd)
	addKnownFlag(cmd)
	return cmd
}

func runBatch(cmd *cobra.Command, path string) error {
	out, _ := cmd.Flags().GetString("out")
	format, err := formatOf(cmd)
	switch wantsFiles := cmd.Flags().Changed("format") && format.Name != "json"; {
	case err != nil:
		return err
	case path == "-" && (out != "" || wantsFiles):
		return usageError{errors.New("batch - writes JSON Lines to standard output; remove --out and --format")}
	case path != "-" && out == "" && (!corpus.IsDataSet(path) || wantsFiles):
		return usageError{errors.New("say where the summaries go with --out DIR")}
	}
	return withSummarizer(cmd, func(s *msum.Summarizer) error {
		known, err := knownOf(cmd, s, repeated(cmd, "known"))
		if err != nil {
			return err
		}
		t := &tally{messages: cmd.ErrOrStderr(), routes: map[string]int{}}
		b := &batch.Batch{Summarizer: s, Known: known, Done: t.add}
		if out == "" {
			return t.finish(stream(cmd, b, path))
		}
		sets, err := corpus.Open(path, s.Config().Reading(), false)
		if err != nil {
			return err
		}
		sets.LeaveOut(func(set corpus.Set) bool { return set.Folder != "" && isSameFile(set.Folder, out) })
		if !corpus.IsDataSet(path) {
			tellLooseFiles(cmd.ErrOrStderr(), path, out, sets)
		}
		bar := newProgress(cmd.ErrOrStderr(), sets.Len())
		t.messages = bar
		b.Done = func(outcome batch.Outcome) {
			t.add(outcome)
			bar.advance()
		}
		err = b.Folder(cmd.Context(), sets.Sets(), out, format)
		bar.finish()
		t.messages = cmd.ErrOrStderr()
		return t.finish(err)
	})
}

// stream writes a JSON result for each line of standard input or of a data set.
func stream(cmd *cobra.Command, b *batch.Batch, path string) error {
	if path == "-" {
		return b.Stream(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
	}
	file, err := corpus.OpenDataSet(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return b.Stream(cmd.Context(), file, cmd.OutOrStdout())
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// tellLooseFiles names the files of a corpus that lie beside its sets, other
// than their summaries.
func tellLooseFiles(w io.Writer, path, out string, sets *corpus.Corpus) {
	isSet := map[string]bool{}
	for set := range sets.Sets() {
		isSet[set.Name] = true
	}
	holdsSummaries := isSameFile(path, out)
	entries, _ := os.ReadDir(path) // It has just been listed.
	for _, entry := range entries {
		name := entry.Name()
		isSummary := holdsSummaries && isSet[strings.TrimSuffix(name, filepath.Ext(name))]
		if !isSet[name] && !isSummary && !entry.IsDir() && !strings.HasPrefix(name, ".") {
			tell(w, "skipped %s: it is in no set; to have it summarized, move it into a folder of its own", filepath.Join(path, name))
		}
	}
}

// A tally tells the user of each set's faults and notes, and counts the sets.
type tally struct {
	messages           io.Writer
	routes             map[string]int
	sets, kept, failed int
	lost               error
}

func (t *tally) add(outcome batch.Outcome) {
	t.sets++
	if err := tellSkipped(t.messages, outcome.Set+": ", outcome.Skipped); err != nil {
		t.lost = err
	}
	for _, note := range outcome.Notes {
		tell(t.messages, "%s: %s", outcome.Set, note)
	}
	if outcome.Incomplete {
		t.lost = errReported
	}
	switch {
	case outcome.Err != nil:
		tell(t.messages, "%s: %v", outcome.Set, outcome.Err)
		t.failed, t.lost = t.failed+1, errReported
	case outcome.Kept:
		t.kept++
	default:
		t.routes[outcome.Route]++
	}
}

func (t *tally) finish(err error) error {
	if err != nil {
		return err
	}
	var parts []string
	for _, route := range slices.Sorted(maps.Keys(t.routes)) {
		parts = append(parts, fmt.Sprintf("%d by route %s", t.routes[route], route))
	}
	if t.kept > 0 {
		parts = append(parts, fmt.Sprintf("%d done already", t.kept))
	}
	tell(t.messages, "sets: %s", strings.Join(append(parts, fmt.Sprintf("%d failed", t.failed)), ", "))
	return t.lost
}
