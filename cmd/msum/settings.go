package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/stages/translate"
)

// settingKey is the annotation of a flag that is a shorthand for --set.
const settingKey = "setting"

// addConfigFlags adds the flags that choose and change a config.
func addConfigFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringP("config", "c", "", "config `file`, or a preset: "+strings.Join(config.Presets(), ", "))
	flags.StringArray("set", nil, "change one setting, as `KEY=VALUE` (repeatable)")
	flags.String("pipeline", "", "run the pipeline of this `name`, and skip the routes")
	flags.Int("words", 0, "at most `N` words (default 100)")
	flags.Int("chars", 0, "at most `N` characters")
	flags.Int("bytes", 0, "at most `N` bytes")
	flags.String("query", "", "focus on this `text`")
	flags.String("output-lang", "", "language `code` of the summary of a mixed set")
	markSettings(flags, "pipeline", "words", "chars", "bytes", "query", "output-lang")
	addRemoteFlags(cmd)
	addReadingFlags(cmd)
	_ = cmd.RegisterFlagCompletionFunc("config", cobra.FixedCompletions(config.Presets(), cobra.ShellCompDirectiveDefault))
}

// addRemoteFlags adds the flags that switch on the stages which may call a server.
func addRemoteFlags(cmd *cobra.Command) {
	cmd.Flags().String("edit", "", "let the language model at this OpenAI-compatible `[MODEL=]ADDRESS` choose the lines")
	cmd.Flags().String("translate", "", "translate other languages with this `translator`: "+strings.Join(translate.Translators(), ", "))
	_ = cmd.RegisterFlagCompletionFunc("translate", cobra.FixedCompletions(translate.Translators(), cobra.ShellCompDirectiveNoFileComp))
}

// addReadingFlags adds the flags that say what files cannot say themselves.
func addReadingFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.String("lang", "", "language `code` of every document")
	flags.String("encoding", "", "encoding `name` of files that are not Unicode")
	flags.Bool("lines", false, "take each line as one sentence")
	flags.String("date-order", "", "read dates like 03/04/2024 in this `order`: dmy or mdy")
	flags.StringArray("column", nil, "the column that holds a field, as `FIELD=NAME` (repeatable)")
	markSettings(flags, "lang", "encoding", "lines", "date-order")
}

// isReadingFlag reports whether addReadingFlags adds a flag.
func isReadingFlag(name string) bool {
	var reader cobra.Command
	addReadingFlags(&reader)
	return reader.Flags().Lookup(name) != nil
}

func markSettings(flags *pflag.FlagSet, names ...string) {
	for _, name := range names {
		_ = flags.SetAnnotation(name, settingKey, []string{strings.ReplaceAll(name, "-", "_")})
	}
}

// loadConfig resolves the config that a command's flags describe.
func loadConfig(cmd *cobra.Command) (*config.Config, error) {
	name, _ := cmd.Flags().GetString("config")
	return config.LoadLayers(name, os.Environ(), repeated(cmd, "set"), append(shorthandsOf(cmd), editorSettings(cmd)...))
}

// loadOneOfMany resolves one of a command's several configs, with its flags laid
// over it. An editor goes only to those that have the step.
func loadOneOfMany(cmd *cobra.Command, name string, load func(name string, environ, sets, flags []string) (*config.Config, error)) (*config.Config, error) {
	c, err := load(name, os.Environ(), repeated(cmd, "set"), shorthandsOf(cmd))
	if err != nil || editorSettings(cmd) == nil {
		return c, err
	}
	for _, pipeline := range c.Pipelines {
		if slices.ContainsFunc(pipeline.Steps, func(step config.Step) bool { return step.ID == "edit" }) {
			return c.With(editorSettings(cmd)...)
		}
	}
	return c, nil
}

// editorSettings returns those that --edit stands for.
func editorSettings(cmd *cobra.Command) (settings []string) {
	editor, _ := cmd.Flags().GetString("edit")
	if editor == "" {
		return nil
	}
	if model, address, ok := strings.Cut(editor, "="); ok && !strings.Contains(model, "://") {
		settings, editor = []string{"steps.edit.with.model=" + strconv.Quote(model)}, address
	}
	return append(settings, "steps.edit.skip=false", "steps.edit.with.endpoint="+editor)
}

// shorthandsOf returns the settings that a command's flags stand for.
func shorthandsOf(cmd *cobra.Command) []string {
	shorthands := settingsOf(cmd, func(string) bool { return true })
	if by, _ := cmd.Flags().GetString("translate"); by != "" {
		shorthands = append(shorthands, "steps.translate.skip=false", "steps.translate.with.by="+by)
	}
	return shorthands
}

// settingsOf returns the settings that --column and the wanted marked flags stand for.
func settingsOf(cmd *cobra.Command, wanted func(flag string) bool) (settings []string) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if key := flag.Annotations[settingKey]; key != nil && wanted(flag.Name) {
			settings = append(settings, key[0]+"="+flag.Value.String())
		}
	})
	for _, column := range repeated(cmd, "column") {
		settings = append(settings, "columns."+column)
	}
	return settings
}

// repeated returns the values of a repeatable flag, if the command has it.
func repeated(cmd *cobra.Command, name string) []string {
	if flag := cmd.Flags().Lookup(name); flag != nil {
		return flag.Value.(pflag.SliceValue).GetSlice()
	}
	return nil
}

// withSummarizer runs work with the Summarizer that a command's flags describe.
func withSummarizer(cmd *cobra.Command, work func(*msum.Summarizer) error) error {
	c, err := loadConfig(cmd)
	if err != nil {
		return err
	}
	executable, err := os.Executable()
	if err != nil {
		return err
	}
	s, err := msum.New(cmd.Context(), c, msum.WithExecutable(executable))
	if err != nil {
		return err
	}
	return cmp.Or(work(s), s.Close())
}

// needs returns a check that a command has from least to most arguments.
func needs(what string, least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, arguments []string) error {
		if len(arguments) < least || len(arguments) > most {
			return usageError{fmt.Errorf("give %s; see %s --help", what, cmd.CommandPath())}
		}
		return nil
	}
}

// explainFlagError suggests the nearest flag for an unknown one.
func explainFlagError(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return usageError{fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())}
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return usageError{fmt.Errorf("%w; %s", err, suggest.Remedy("--"+unknown.GetSpecifiedName(), names))}
}
