package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"msum.example/msum/cmd/internal/evaluate"
	"msum.example/msum/internal/base/atomicfile"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/score"
)

func newEvalCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval CORPUS SYSTEM...",
		Short: "Score and compare systems against a corpus's references",
		Long: `Score systems against references. A corpus is a folder of sets, each with docs and refs,
or a data set in JSON Lines with a set a row. A system is

  a file       with a summary a line, in the order of the sets
  a folder     that holds <set>.txt; {corpus} in its path stands for each corpus's name
  a config     or a preset, run on each set; ",KEY=VALUE" after it changes a setting
  oracle       the best choice of whole sentences: the extractive ceiling

and NAME= before it names it. A missing or empty summary is reported and scores zero.`,
		Example: `  msum eval corpus out/mine out/theirs --stem --words 100
  msum eval test.jsonl mine.txt default openings --rouge-score --stem --format latex
  msum eval corpus run10=mse2005 run12=mse2005,pipeline=config1 oracle --plot scores.svg
  msum eval news/en --corpus news/fr 'systems/{corpus}/*' --grades grades.csv`,
		Args: needs("a corpus, then files or folders of summaries, configs or oracle", 1, math.MaxInt),
		RunE: runEval,
	}
	flags := cmd.Flags()
	flags.StringSliceP("metric", "m", nil, "score only these `metrics`, and rank by the first (default all, by rouge-2)")
	flags.StringArray("corpus", nil, "a further corpus at this `path` (repeatable)")
	flags.Bool("pool", false, "take the corpora as one; sets that share a name are averaged as one topic")
	flags.String("baseline", "", "test the other systems against the one of this `name` (default the first)")
	flags.String("test", string(evaluate.TTest), "the paired `test`: t or permutation")
	flags.String("pyramids", "", "add pyramid scores from this `file` of content units")
	flags.String("grades", "", "add human grades from this CSV or TSV `file`")
	flags.String("grade-column", "grade", "the `heading` of the grades")
	flags.StringP("format", "f", "text", "output `format`: "+strings.Join(evaluate.Formats(), ", "))
	flags.StringSlice("table", nil, "print these `tables`: "+strings.Join(evaluate.TableNames(), ", "))
	flags.String("plot", "", "also draw the scores and their intervals into this SVG `file`")
	addScoringFlags(cmd)
	flags.Lookup("words").Usage = "cut summaries and references at `N` words, which is also the limit of configs"
	flags.Lookup("bytes").Usage = "cut summaries and references at `N` bytes, which is also the limit of configs"
	return cmd
}

func runEval(cmd *cobra.Command, arguments []string) (err error) {
	flags := cmd.Flags()
	format, _ := flags.GetString("format")
	output := evaluate.Output{Format: strings.ToLower(format), Tables: repeated(cmd, "table")}
	plot, _ := flags.GetString("plot")
	if plot != "" && !strings.HasSuffix(strings.ToLower(plot), ".svg") {
		return usageError{errors.New("the plot is an SVG image; give --plot a name that ends in .svg")}
	}
	if err := output.Check(); err != nil {
		return usageError{err}
	}
	e := &evaluate.Evaluation{}
	maker, err := newSystemMaker(cmd, e)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, maker.close()) }()
	if e.Settings, err = scoringSettings(cmd, maker.plain); err != nil {
		return err
	}
	if err := cmp.Or(addJudges(cmd, e), chooseMetrics(e, repeated(cmd, "metric"))); err != nil {
		return err
	}
	if e.Corpora, err = listCorpora(cmd, slices.Concat(arguments[:1], repeated(cmd, "corpus")), e.Reading); err != nil {
		return err
	}
	if err := maker.addAll(arguments[1:]); err != nil {
		return err
	}
	if err := readTestFlags(cmd, e); err != nil {
		return usageError{err}
	}

	w := newWatcher(cmd, e.Corpora)
	e.Done = w.done
	report, err := e.Run(cmd.Context())
	if w.finish(); err != nil {
		return err
	}
	for _, note := range report.Notes {
		tell(cmd.ErrOrStderr(), "%s", note)
	}
	if report.Failed {
		w.lost = errReported
	}
	if err = output.Write(cmd.OutOrStdout(), report); err == nil && plot != "" {
		err = writeOutput("--plot", plot, []byte(report.Plot()))
	}
	return cmp.Or(err, w.lost)
}

func readTestFlags(cmd *cobra.Command, e *evaluate.Evaluation) (err error) {
	flags := cmd.Flags()
	e.Pool, _ = flags.GetBool("pool")
	var names []string
	for _, system := range e.Systems {
		names = append(names, system.Name)
	}
	if e.Baseline, _ = flags.GetString("baseline"); e.Baseline != "" && !slices.Contains(names, e.Baseline) {
		return fmt.Errorf("--baseline: no system is named %q; %s", e.Baseline, suggest.Remedy(e.Baseline, names))
	}
	test, _ := flags.GetString("test")
	e.Test, err = evaluate.ParseTest(test)
	return err
}

func writeOutput(flag, path string, data []byte) error {
	if err := atomicfile.Write(path, data, 0o666); err != nil {
		return fmt.Errorf("%s: %w; give %s a file that you can write", path, cmp.Or(errors.Unwrap(err), err), flag)
	}
	return nil
}

func addJudges(cmd *cobra.Command, e *evaluate.Evaluation) error {
	if path, _ := cmd.Flags().GetString("pyramids"); path != "" {
		judge, err := evaluate.ReadPyramids(path, e.Reading)
		if err != nil {
			return err
		}
		e.Judges = append(e.Judges, judge)
	}
	if path, _ := cmd.Flags().GetString("grades"); path != "" {
		column, _ := cmd.Flags().GetString("grade-column")
		judge, err := evaluate.ReadGrades(path, column, e.Reading)
		if err != nil {
			return err
		}
		e.Judges = append(e.Judges, judge)
	}
	return nil
}

// chooseMetrics reads the names of metrics, among which "rouge" means all of that family.
func chooseMetrics(e *evaluate.Evaluation, names []string) error {
	usual := score.Metrics()
	if e.Options.RougeScore {
		usual = []score.Metric{score.Rouge1, score.Rouge2, score.RougeL, score.RougeLsum}
	}
	if len(names) == 0 {
		e.Metrics, e.RankedBy = usual, score.Rouge2
	}
	for _, name := range names {
		metric := score.Metric(strings.ToLower(strings.TrimSpace(name)))
		var computed []score.Metric
		switch metric {
		case evaluate.Pyramid, evaluate.Grade:
			if !slices.ContainsFunc(e.Judges, func(judge evaluate.Ratings) bool { return judge.Metric == metric }) {
				return usageError{fmt.Errorf("the metric %s comes from a file; name it with --%[1]ss", metric)}
			}
		case "rouge":
			metric, computed = score.Rouge2, slices.DeleteFunc(slices.Clone(usual), func(m score.Metric) bool { return !m.IsRouge() })
		default:
			var err error
			if metric, err = score.ParseMetric(name); err != nil {
				return usageError{err}
			}
			computed = []score.Metric{metric}
		}
		e.RankedBy = cmp.Or(e.RankedBy, metric)
		e.Metrics = append(e.Metrics, slices.DeleteFunc(computed, func(m score.Metric) bool { return slices.Contains(e.Metrics, m) })...)
	}
	return nil
}
