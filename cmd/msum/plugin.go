package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"go.yaml.in/yaml/v3"

	"msum.example/msum/cmd/internal/scaffold"
	"msum.example/msum/plugins"
	"msum.example/msum/plugins/conformance"
	"msum.example/msum/stages"
)

func newPluginCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "plugin",
		Short: "Start a plugin of your own, or check one",
		Args:  needs("new or check", 0, 0),
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newPluginNewCommand(), newPluginCheckCommand())
	return cmd
}

func newPluginNewCommand() *cobra.Command {
	var p scaffold.Plugin
	var layer string
	cmd := &cobra.Command{
		Use:     "new [flags] DIR",
		Short:   "Write a working plugin, its test, and a config that uses it",
		Example: "  msum plugin new --lang python --gives ranks mine",
		Args:    needs("a new folder", 1, 1),
		RunE: func(cmd *cobra.Command, arguments []string) error {
			p.Dir, p.Language, p.Layer = arguments[0], strings.ToLower(p.Language), stages.Layer(strings.ToLower(layer))
			if err := p.Check(); err != nil {
				return usageError{err}
			}
			if err := p.Write(); err != nil {
				return err
			}
			file, steps := "stage.py", p.Python()+" -m pip install grpcio\n  "+p.Python()+" -m unittest"
			if p.Language == "go" {
				file, steps = "main.go", "go test\n  go build"
			}
			fmt.Fprintf(cmd.OutOrStdout(), "The stage %s is in %s. In that folder, run:\n  %s\n  msum --config config.yaml ARTICLES\n",
				p.Name(), filepath.Join(p.Dir, file), steps)
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&p.Language, "lang", "python", "the `language`: "+strings.Join(scaffold.Languages(), " or "))
	flags.StringVar(&layer, "gives", string(stages.LayerRanks), "the `layer`: "+strings.Join(scaffold.Layers(), ", "))
	flags.StringVar(&p.Source, "source", "", "for Go, the `folder` of msum's source (default: where msum was built)")
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(scaffold.Languages(), cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("gives", cobra.FixedCompletions(scaffold.Layers(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func newPluginCheckCommand() *cobra.Command {
	var timeout time.Duration
	cmd := &cobra.Command{
		Use:   "check [flags] COMMAND [ARGUMENT...]",
		Short: "Run the conformance suite on a plugin",
		Example: `  msum plugin check ./mine
  msum plugin check --with decay=0.5 python3 stage.py`,
		Args: needs("the command that starts the plugin", 1, math.MaxInt),
		RunE: func(cmd *cobra.Command, command []string) error {
			with, err := optionsOf(repeated(cmd, "with"))
			if err != nil {
				return err
			}
			if info, err := os.Stat(command[0]); err == nil && info.IsDir() || err != nil && strings.Contains(command[0], " ") {
				return usageError{fmt.Errorf("%q is no program; give the plugin's command without quotes, such as: python3 mine/stage.py", command[0])}
			}
			failed := 0
			for result := range conformance.Command(cmd.Context(), plugins.Command{Name: strings.Join(command, " "), Args: command, Timeout: timeout}, with) {
				fmt.Fprintln(cmd.OutOrStdout(), result)
				if result.Err != nil {
					failed++
				}
			}
			if failed > 0 {
				return fmt.Errorf("the plugin failed %d of the checks", failed)
			}
			return nil
		},
	}
	cmd.Flags().SetInterspersed(false) // Flags after the command are the plugin's.
	cmd.Flags().StringArray("with", nil, "set an option of the stage, as `NAME=VALUE` (repeatable)")
	cmd.Flags().DurationVar(&timeout, "timeout", 30*time.Second, "the longest `wait` for the start and for each call")
	return cmd
}

// optionsOf reads NAME=VALUE pairs, each value as YAML, as --set does.
func optionsOf(pairs []string) (map[string]any, error) {
	options := map[string]any{}
	for _, pair := range pairs {
		name, text, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, usageError{fmt.Errorf("--with %q is not NAME=VALUE; write one such as decay=0.5", pair)}
		}
		var value any
		if yaml.Unmarshal([]byte(text), &value) != nil || value == nil {
			value = text
		}
		options[strings.ToLower(name)] = value
	}
	return options, nil
}
