package main

import (
	"github.com/spf13/cobra"

	"msum.example/msum/cmd/internal/corpus"
	"msum.example/msum/cmd/internal/evaluate"
	"msum.example/msum/config"
	"msum.example/msum/internal/read"
)

// addScoringFlags adds the flags that eval and tune share.
func addScoringFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.String("measure", "recall", "compare by this `measure`: recall, precision or f")
	flags.Bool("stem", false, "stem English words, as ROUGE-1.5.5 -m does")
	flags.Bool("ascii", false, "split words at every character outside a-z and 0-9, as ROUGE-1.5.5 does")
	flags.Bool("rouge-score", false, "give the values of Google's rouge-score package, and compare by f")
	flags.Bool("updates", false, "set x-B tells what is new since x-A; only the later sets are scored")
	flags.Uint64("seed", 1, "the `number` that fixes random draws")
	addConfigFlags(cmd)
}

// scoringSettings reads those flags. Texts are cut only at a limit that a flag gives.
func scoringSettings(cmd *cobra.Command, c *config.Config) (s evaluate.Settings, err error) {
	flags := cmd.Flags()
	s.Reading = c.Reading()
	s.Options.Stem, _ = flags.GetBool("stem")
	s.Options.ASCII, _ = flags.GetBool("ascii")
	s.Options.RougeScore, _ = flags.GetBool("rouge-score")
	s.Options.Words, _ = flags.GetInt("words")
	s.Options.Bytes, _ = flags.GetInt("bytes")
	s.Seed, _ = flags.GetUint64("seed")
	measure, _ := flags.GetString("measure")
	if s.Options.RougeScore && !flags.Changed("measure") {
		measure = "f"
	}
	if s.Measure, err = evaluate.ParseMeasure(measure); err != nil {
		return s, usageError{err}
	}
	return s, nil
}

func listCorpora(cmd *cobra.Command, paths []string, reading read.Options) ([]*corpus.Corpus, error) {
	updates, _ := cmd.Flags().GetBool("updates")
	return evaluate.ListCorpora(paths, reading, updates)
}

// A watcher shows the progress through corpora, and tells of each set's problems.
type watcher struct {
	*progress
	lost error
}

func newWatcher(cmd *cobra.Command, corpora []*corpus.Corpus) *watcher {
	sets := 0
	for _, c := range corpora {
		sets += c.Len()
	}
	return &watcher{progress: newProgress(cmd.ErrOrStderr(), sets)}
}

func (w *watcher) done(problems []evaluate.Problem) {
	for _, problem := range problems {
		if tell(w, "%s", problem.Text); problem.Failed {
			w.lost = errReported
		}
	}
	w.advance()
}
