package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/cmd/internal/tune"
	"msum.example/msum/config"
	"msum.example/msum/score"
)

func newTuneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tune CORPUS...",
		Short: "Search a grid of settings, and write the config that scores best",
		Long: `Try every point of the config's grid on the corpora, and write a config that routes
each band of English share to its best point.

With --out the report goes to standard output. Without it the config does, and the
report goes to standard error.`,
		Example: `  msum tune corpus --config mse2005 --stem --out tuned.yaml
  msum tune corpus --config mine.yaml --grid steps.rank.use=rank,mine --grid steps.rank.with.decay=0.5,0.9`,
		Args: needs("one or more corpora with references", 1, math.MaxInt),
		RunE: runTune,
	}
	flags := cmd.Flags()
	flags.StringArray("grid", nil, "try these values in place of the config's grid, as `KEY=V1,V2` (repeatable)")
	flags.StringP("metric", "m", string(score.RougeSU4), "the `metric` to maximize")
	flags.StringSlice("bands", []string{"0.5"}, "the English `shares` that part the bands, or none")
	flags.Int("folds", 5, "cross-validate over `N` folds of topics")
	flags.IntSlice("mix", nil, "build mixes with these `numbers` of machine translations, as in 3,5,7")
	flags.String("save-mixes", "", "also write the mixes as corpora into this new `folder`")
	flags.StringP("out", "o", "", "write the tuned config to this `file`")
	flags.StringP("format", "f", "text", "the report's `format`: text or json")
	flags.Int("top", 5, "list the best `N` points of each band")
	addScoringFlags(cmd)
	return cmd
}

func runTune(cmd *cobra.Command, corpora []string) (err error) {
	c, err := loadConfig(cmd)
	if err != nil {
		return err
	}
	search := &tune.Search{}
	if search.Settings, err = scoringSettings(cmd, c); err != nil {
		return err
	}
	if err := cmp.Or(readSearchFlags(cmd, search), readGrid(cmd, c, search), checkTuneOutputs(cmd, search)); err != nil {
		return usageError{err}
	}
	if search.Corpora, err = listCorpora(cmd, corpora, search.Reading); err != nil {
		return err
	}
	// Built-in stages run in this process, which is faster and changes no byte.
	if search.Base, err = msum.New(cmd.Context(), c); err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, search.Base.Close()) }()

	w := newWatcher(cmd, search.Corpora)
	search.Done = w.done
	result, err := search.Run(cmd.Context())
	if w.finish(); err != nil {
		return err
	}
	for _, note := range result.Notes {
		tell(cmd.ErrOrStderr(), "%s", note)
	}
	return cmp.Or(writeTuned(cmd, result), w.lost)
}

func readSearchFlags(cmd *cobra.Command, search *tune.Search) (err error) {
	flags := cmd.Flags()
	metric, _ := flags.GetString("metric")
	if search.RankedBy, err = score.ParseMetric(metric); err != nil {
		return err
	}
	if search.Folds, _ = flags.GetInt("folds"); search.Folds < 2 {
		return errors.New("cross-validation needs two folds; raise --folds")
	}
	for _, text := range repeated(cmd, "bands") {
		if strings.EqualFold(text, "none") {
			continue
		}
		share, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || !(share >= 0 && share < 1) {
			return fmt.Errorf("--bands cannot hold %q; write shares below 1, such as 0.3,0.6, or none", text)
		}
		search.Bounds = append(search.Bounds, share)
	}
	search.Bounds = slices.Compact(slices.Sorted(slices.Values(search.Bounds)))
	counts, _ := flags.GetIntSlice("mix")
	if search.Mixer.Counts = slices.Compact(slices.Sorted(slices.Values(counts))); len(counts) > 0 && slices.Min(counts) < 0 {
		return errors.New("--mix counts machine translations; write 0 or more")
	}
	search.Mixer.Folder, _ = flags.GetString("save-mixes")
	return nil
}

func readGrid(cmd *cobra.Command, c *config.Config, search *tune.Search) error {
	search.Grid = tune.Grid{Values: c.Grid, Source: c.Name, Folder: filepath.Dir(c.Name)}
	if cmd.Flags().Changed("grid") {
		search.Grid = tune.Grid{Values: map[string][]any{}, Source: "--grid"}
	}
	for _, pair := range repeated(cmd, "grid") {
		key, list, ok := strings.Cut(pair, "=")
		if !strings.HasPrefix(list, "[") {
			list = "[" + list + "]"
		}
		parsed, _ := config.ParseValue(list)
		values, isList := parsed.([]any)
		if !ok || !isList {
			return fmt.Errorf("--grid %q is not KEY=V1,V2; write one such as steps.rank.with.by=ImRk1,ImRk2", pair)
		}
		key = strings.ToLower(key)
		search.Grid.Values[key] = append(search.Grid.Values[key], values...)
	}
	return nil
}

// checkTuneOutputs refuses before the search what would fail or overwrite after it.
func checkTuneOutputs(cmd *cobra.Command, search *tune.Search) error {
	if format, _ := cmd.Flags().GetString("format"); !strings.EqualFold(format, "text") && !strings.EqualFold(format, "json") {
		return fmt.Errorf("there is no format %q; use text or json", format)
	}
	out, _ := cmd.Flags().GetString("out")
	if _, err := os.Stat(filepath.Dir(out)); err != nil {
		return fmt.Errorf("%s: its folder does not exist; make it, or give --out another file", out)
	}
	if info, err := os.Stat(out); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file; give --out one such as tuned.yaml", out)
	}
	if folder := search.Mixer.Folder; folder != "" {
		if entries, _ := os.ReadDir(folder); len(entries) > 0 || len(search.Mixer.Counts) == 0 {
			return errors.New("--save-mixes needs --mix, and a folder that is new or empty")
		}
	}
	return nil
}

func writeTuned(cmd *cobra.Command, result *tune.Report) error {
	out, _ := cmd.Flags().GetString("out")
	tuned, err := result.Config(out)
	if err != nil {
		return err
	}
	reportTo := cmd.OutOrStdout()
	if out != "" {
		err = writeOutput("--out", out, tuned)
	} else {
		reportTo = cmd.ErrOrStderr()
		_, err = cmd.OutOrStdout().Write(tuned)
	}
	if format, _ := cmd.Flags().GetString("format"); strings.EqualFold(format, "json") {
		return cmp.Or(err, report.WriteJSON(reportTo, result))
	}
	top, _ := cmd.Flags().GetInt("top")
	_, unwritten := fmt.Fprint(reportTo, result.Text(top))
	return cmp.Or(err, unwritten)
}
