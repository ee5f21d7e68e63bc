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
	"msum.example/msum/internal/read"
)

func newBatchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "batch CORPUS --out DIR | batch -",
		Short: "Summarize every set of a corpus, or a stream of sets in JSON Lines",
		Long: `Summarize every set of a corpus, a folder of sets, into DIR/<set>.txt.
A second run does only the sets that are unfinished or whose input or settings changed.
It replaces no file that you wrote or edited.

With -, read {"id", "documents", "query"} a line and write a JSON result a line, in order.`,
		Args: needs("a corpus, which is a folder of sets, or - for JSON Lines on standard input", 1, 1),
		RunE: func(cmd *cobra.Command, arguments []string) error { return runBatch(cmd, arguments[0]) },
	}
	cmd.Flags().StringP("out", "o", "", "write the summaries to this `folder`")
	addConfigFlags(cmd)
	addFormatFlag(cmd)
	addPerspectivesFlag(cmd)
	addKnownFlag(cmd)
	return cmd
}

func runBatch(cmd *cobra.Command, corpus string) error {
	out, _ := cmd.Flags().GetString("out")
	format, err := formatOf(cmd)
	switch {
	case err != nil:
		return err
	case corpus == "-" && (out != "" || cmd.Flags().Changed("format") && format.Name != "json"):
		return usageError{errors.New("batch - writes JSON Lines to standard output; remove --out and --format")}
	case corpus != "-" && out == "":
		return usageError{errors.New("say where the summaries go with --out DIR")}
	}
	return withSummarizer(cmd, func(s *msum.Summarizer) error {
		known, err := knownOf(cmd, s)
		if err != nil {
			return err
		}
		t := &tally{messages: cmd.ErrOrStderr(), routes: map[string]int{}}
		b := &batch.Batch{Summarizer: s, Known: known, Done: t.add}
		if corpus == "-" {
			return t.finish(b.Stream(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout()))
		}
		sets, err := setsOf(corpus, out)
		if err != nil {
			return err
		}
		tellLooseFiles(cmd.ErrOrStderr(), corpus, out, sets)
		bar := newProgress(cmd.ErrOrStderr(), len(sets))
		t.messages = bar
		b.Done = func(outcome batch.Outcome) {
			t.add(outcome)
			bar.advance()
		}
		err = b.Folder(cmd.Context(), sets, out, format)
		bar.finish()
		t.messages = cmd.ErrOrStderr()
		return t.finish(err)
	})
}

// setsOf lists a corpus, leaving out the output folder if it lies there.
func setsOf(corpus, out string) ([]read.Member, error) {
	sets, err := read.Corpus(corpus)
	return slices.DeleteFunc(sets, func(set read.Member) bool { return isSameFile(set.Path, out) }), err
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// tellLooseFiles names the files of a corpus that lie beside its sets, other
// than their summaries.
func tellLooseFiles(w io.Writer, corpus, out string, sets []read.Member) {
	isSet := map[string]bool{}
	for _, set := range sets {
		isSet[set.Name] = true
	}
	holdsSummaries := isSameFile(corpus, out)
	entries, _ := os.ReadDir(corpus) // It has just been listed.
	for _, entry := range entries {
		name := entry.Name()
		isSummary := holdsSummaries && isSet[strings.TrimSuffix(name, filepath.Ext(name))]
		if !isSet[name] && !isSummary && !entry.IsDir() && !strings.HasPrefix(name, ".") {
			tell(w, "skipped %s: it is in no set; to have it summarized, move it into a folder of its own", filepath.Join(corpus, name))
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
