package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/stages"
)

const pathsWanted = "a folder of articles on one event, some files, or - for standard input"

func newSummarizeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "msum [flags] PATH...",
		Short: "Summarize news articles on one event; every word traces to a source",
		Example: `  msum articles/
  msum --config mse2005.yaml --words 50 --format json articles/`,
		Args: needs(pathsWanted, 1, math.MaxInt),
		RunE: func(cmd *cobra.Command, paths []string) error {
			format, err := formatOf(cmd)
			if err != nil {
				return err
			}
			run := func(s *msum.Summarizer, ctx context.Context, in *msum.Input) (*msum.Result, error) {
				in.TextOnly = format.TextOnly()
				return s.Summarize(ctx, in)
			}
			return summarize(cmd, paths, run, format.Present)
		},
	}
	addConfigFlags(cmd)
	addFormatFlag(cmd)
	addPerspectivesFlag(cmd)
	addKnownFlag(cmd)
	return cmd
}

func newInspectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "inspect [flags] PATH...",
		Short: "Print every layer of a run as JSON",
		Args:  needs(pathsWanted, 1, math.MaxInt),
		RunE: func(cmd *cobra.Command, paths []string) error {
			explain := func(s *msum.Summarizer, ctx context.Context, in *msum.Input) (*msum.Result, error) {
				in.Explain = true
				return s.Inspect(ctx, in)
			}
			return summarize(cmd, paths, explain, func(_ context.Context, w io.Writer, _ *msum.Summarizer, r *msum.Result) error {
				return report.WriteInspection(w, r)
			})
		},
	}
	addConfigFlags(cmd)
	addKnownFlag(cmd)
	return cmd
}

type method func(*msum.Summarizer, context.Context, *msum.Input) (*msum.Result, error)

func summarize(cmd *cobra.Command, paths []string, run method, write func(context.Context, io.Writer, *msum.Summarizer, *msum.Result) error) error {
	return withSummarizer(cmd, func(s *msum.Summarizer) error {
		in, err := readInput(cmd, s, paths, repeated(cmd, "known"))
		if err != nil {
			return err
		}
		lost := tellSkipped(cmd.ErrOrStderr(), "", in.Skipped)
		if len(in.Documents) == 0 {
			return fmt.Errorf("%s: %w; give %s", strings.Join(paths, ", "), msum.ErrNoDocuments, pathsWanted)
		}
		result, err := run(s, cmd.Context(), in)
		if err != nil {
			return err
		}
		tell(cmd.ErrOrStderr(), "route %s: %s", result.Route, result.RouteReason)
		for _, note := range result.Notes {
			tell(cmd.ErrOrStderr(), "%s", note)
		}
		tellTranslated(cmd.ErrOrStderr(), result)
		offerTranslation(cmd.ErrOrStderr(), s.Config(), result)
		if result.Incomplete() {
			lost = errReported
		}
		return cmp.Or(write(cmd.Context(), cmd.OutOrStdout(), s, result), lost)
	})
}

// readInput reads a set and what is known. An interrupt does not wait for it,
// since a read of standard input cannot be cancelled.
func readInput(cmd *cobra.Command, s *msum.Summarizer, paths, known []string) (*msum.Input, error) {
	var in *msum.Input
	done := make(chan error, 1)
	go func() {
		var err error
		if in, err = msum.ReadFeeds(cmd.Context(), s.Config(), repeated(cmd, "feeds"), paths...); err == nil {
			in.Known, err = knownOf(cmd, s, known)
		}
		done <- err
	}()
	select {
	case err := <-done:
		return in, err
	case <-cmd.Context().Done():
		return nil, context.Cause(cmd.Context())
	}
}

func addFormatFlag(cmd *cobra.Command) {
	cmd.Flags().StringP("format", "f", "text", "output `format`: "+strings.Join(report.Names(), ", "))
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(report.Names(), cobra.ShellCompDirectiveNoFileComp))
}

func formatOf(cmd *cobra.Command) (report.Format, error) {
	name, _ := cmd.Flags().GetString("format")
	format, err := report.Named(name)
	if err != nil {
		return format, usageError{err}
	}
	return format, nil
}

func addPerspectivesFlag(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.String("perspectives", "", "tell what English and other reports share and what each has alone; or split by a document `FIELD`")
	flags.Lookup("perspectives").NoOptDefVal = msum.ByOrigin
	markSettings(flags, "perspectives")
}

func addKnownFlag(cmd *cobra.Command) {
	cmd.Flags().StringArray("known", nil, "tell only what is new since the articles or JSON result at `PATH` (repeatable)")
}

func knownOf(cmd *cobra.Command, s *msum.Summarizer, paths []string) ([]stages.Document, error) {
	known, err := msum.ReadKnown(cmd.Context(), s.Config(), paths...)
	if err != nil {
		return nil, fmt.Errorf("--known: %w", err)
	}
	return known, nil
}
