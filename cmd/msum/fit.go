package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/fit"
	"msum.example/msum/internal/base/atomicfile"
	"msum.example/msum/internal/salience"
)

func newFitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fit CORPUS... --out MODEL.json",
		Short: "Fit the default pipeline's word weights to your own references",
		Long: `Fit the default pipeline's model to corpora whose sets have a refs folder, and report
ROUGE recall as fitted and cross-validated. Use the model with
--set steps.weigh.with.model=MODEL.json.`,
		Args: cobra.ArbitraryArgs,
		RunE: runFit,
	}
	flags := cmd.Flags()
	flags.StringP("out", "o", "", "write the model to this `file`")
	flags.StringArray("updates", nil, "also a `CORPUS` in which set x-B tells what is new since x-A (repeatable)")
	flags.Uint("folds", 5, "cross-validate in `N` folds, or not at all if 0")
	flags.Bool("from-scratch", false, "start from no weights, not from the shipped model")
	flags.StringP("config", "c", "", "config `file` whose pipeline has a weigh step")
	flags.StringArray("set", nil, "change one setting, as `KEY=VALUE` (repeatable)")
	addReadingFlags(cmd)
	return cmd
}

func runFit(cmd *cobra.Command, paths []string) error {
	var corpora []fit.Corpus
	var names []string
	for i, path := range append(paths, repeated(cmd, "updates")...) {
		corpora = append(corpora, fit.Corpus{Path: path, Updates: i >= len(paths)})
		names = append(names, corpora[i].Name())
	}
	out, _ := cmd.Flags().GetString("out")
	folds, _ := cmd.Flags().GetUint("folds")
	if len(corpora) == 0 || out == "" || folds == 1 {
		return usageError{errors.New("give a corpus with references, --out MODEL.json, and 0 or at least 2 folds; see msum fit --help")}
	}
	prior, err := salience.Load("")
	if err != nil {
		return err
	}
	if scratch, _ := cmd.Flags().GetBool("from-scratch"); scratch {
		prior = &salience.Model{Words: make([]float32, len(prior.Words)), Pairs: make([]float32, len(prior.Pairs))}
	}
	return withSummarizer(cmd, func(s *msum.Summarizer) error {
		ctx := cmd.Context()
		lessons, err := fit.Load(ctx, s, corpora)
		if err != nil {
			return err
		}
		model, err := fit.Fit(ctx, lessons, prior)
		if err != nil {
			return err
		}
		data, err := model.File(names)
		if err = cmp.Or(err, atomicfile.Write(out, data, 0o666)); err != nil {
			return err
		}
		fitted, err := fit.Score(ctx, lessons, model)
		var heldOut []fit.Recall
		if err == nil && folds > 0 {
			heldOut, err = fit.CrossValidate(ctx, lessons, prior, int(folds))
		}
		if err != nil {
			return err
		}
		return writeRecalls(cmd.OutOrStdout(), names, fitted, heldOut)
	})
}

func writeRecalls(w io.Writer, corpora []string, fitted, heldOut []fit.Recall) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "corpus\tfitted R-1\tR-2\tSU4")
	if heldOut != nil {
		fmt.Fprint(table, "\tcross-validated R-1\tR-2\tSU4")
	}
	for i, name := range corpora {
		fmt.Fprintf(table, "\n%s", name)
		for _, recalls := range [][]fit.Recall{fitted, heldOut} {
			if recalls != nil {
				fmt.Fprintf(table, "\t%.2f\t%.2f\t%.2f", 100*recalls[i][0], 100*recalls[i][1], 100*recalls[i][2])
			}
		}
	}
	fmt.Fprintln(table)
	return table.Flush()
}
