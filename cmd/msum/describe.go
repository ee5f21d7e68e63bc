package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/stages"
)

func newConfigCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "config [flags]",
		Short: "Check a config and print it, resolved, as YAML",
		Args:  needs("no argument, and name the config with --config", 0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withSummarizer(cmd, func(s *msum.Summarizer) error {
				data, err := s.Config().YAML()
				if err == nil {
					_, err = fmt.Fprintf(cmd.OutOrStdout(), "# %s\n%s", s.Signature(), data)
				}
				return err
			})
		},
	}
	addConfigFlags(cmd)
	return cmd
}

func newStagesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stages [flags] [NAME...]",
		Short: "List the stages, with their layers and options",
		Args:  needs("names of stages", 0, math.MaxInt),
		RunE: func(cmd *cobra.Command, names []string) error {
			format, _ := cmd.Flags().GetString("format")
			if format != "text" && format != "json" {
				return usageError{fmt.Errorf("there is no format %q here; use text or json", format)}
			}
			return withSummarizer(cmd, func(s *msum.Summarizer) error {
				specs, err := s.Stages(cmd.Context())
				if err == nil {
					specs, err = only(specs, names)
				}
				if err != nil {
					return err
				}
				if format == "json" {
					return report.WriteJSON(cmd.OutOrStdout(), specs)
				}
				for _, spec := range specs {
					writeSpec(cmd.OutOrStdout(), spec)
				}
				return nil
			})
		},
	}
	cmd.Flags().StringP("config", "c", "", "also list the plugins of this config `file`")
	cmd.Flags().StringArray("set", nil, "change one setting, as `KEY=VALUE` (repeatable)")
	cmd.Flags().StringP("format", "f", "text", "output `format`: text, json")
	return cmd
}

// only returns the named specs, or all of them if none is named.
func only(specs []stages.Spec, names []string) ([]stages.Spec, error) {
	var known []string
	for _, spec := range specs {
		known = append(known, spec.Name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, usageError{fmt.Errorf("there is no stage %q; %s", name, suggest.Remedy(name, known))}
		}
	}
	return slices.DeleteFunc(specs, func(spec stages.Spec) bool { return len(names) > 0 && !slices.Contains(names, spec.Name) }), nil
}

func writeSpec(w io.Writer, spec stages.Spec) {
	fmt.Fprintf(w, "%s: %s\n", spec.Name, spec.Doc)
	writeLayers(w, "needs", spec.Needs)
	writeLayers(w, "uses", spec.Uses)
	writeLayers(w, "gives", spec.Gives)
	for _, option := range spec.Options {
		choices := ""
		if len(option.Choices) > 0 {
			choices = " (" + strings.Join(option.Choices, ", ") + ")"
		}
		fmt.Fprintf(w, "  with   %s: %#v%s; %s\n", option.Name, option.Default, choices, option.Doc)
	}
	fmt.Fprintln(w)
}

func writeLayers(w io.Writer, verb string, layers []stages.Layer) {
	if len(layers) > 0 {
		fmt.Fprintf(w, "  %-6s %s\n", verb, strings.Trim(fmt.Sprint(layers), "[]"))
	}
}
