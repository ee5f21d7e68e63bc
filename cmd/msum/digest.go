package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"msum.example/msum"
)

const heapWanted = "folders or files of articles, or - for standard input"

func newDigestCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "digest [flags] PATH...",
		Short: "Group a heap of articles into stories, and summarize each",
		Example: `  msum digest --since 24h --top 10 inbox/
  msum digest --known yesterday.json --format json inbox/ > today.json`,
		Args: needs(heapWanted, 1, math.MaxInt),
		RunE: runDigest,
	}
	addConfigFlags(cmd)
	addFormatFlag(cmd)
	addKnownFlag(cmd)
	flags := cmd.Flags()
	flags.Int("top", 0, "show only the first `N` stories")
	flags.String("since", "", "leave out articles before this `time`: a date, or a span such as 24h or 3d")
	flags.Lookup("query").Usage = "show only the stories that match this `text`, and focus on it"
	flags.Lookup("words").Usage = "at most `N` words a story (default 100)"
	flags.Lookup("known").Usage = "mark stories and tell only what is new since the JSON digest or articles at `PATH` (repeatable)"
	return cmd
}

func runDigest(cmd *cobra.Command, paths []string) error {
	format, formatErr := formatOf(cmd)
	options, err := digestOptionsOf(cmd)
	if err = cmp.Or(formatErr, err); err != nil {
		return err
	}
	return withSummarizer(cmd, func(s *msum.Summarizer) error {
		in, err := readInput(cmd, s, paths)
		if err != nil {
			return err
		}
		lost := tellSkipped(cmd.ErrOrStderr(), "", in.Skipped)
		if len(in.Documents) == 0 {
			return fmt.Errorf("%s: %w; give %s", strings.Join(paths, ", "), msum.ErrNoDocuments, heapWanted)
		}
		digest, err := s.Digest(cmd.Context(), in, options)
		if err != nil {
			return err
		}
		_ = tellSkipped(cmd.ErrOrStderr(), "", digest.Skipped[len(in.Skipped):]) // These held no news.
		if tellDigest(cmd.ErrOrStderr(), digest); digest.Incomplete() {
			lost = errReported
		}
		return cmp.Or(format.WriteDigest(cmd.OutOrStdout(), digest), lost)
	})
}

func digestOptionsOf(cmd *cobra.Command) (o msum.DigestOptions, err error) {
	flags := cmd.Flags()
	if o.Top, _ = flags.GetInt("top"); o.Top < 1 && flags.Changed("top") {
		return o, usageError{errors.New("--top must be 1 or more; leave it out to see every story")}
	}
	if since, _ := flags.GetString("since"); flags.Changed("since") {
		if o.Since, err = msum.ParseSince(since, time.Now()); err != nil {
			return o, usageError{fmt.Errorf("--since: %w", err)}
		}
	}
	return o, nil
}

// mostRemarks on single stories are told. A large heap can have thousands.
const mostRemarks = 10

// tellDigest gives the notes and the failures, each once however many stories have it.
func tellDigest(w io.Writer, d *msum.Digest) {
	for _, note := range d.Notes {
		tell(w, "%s", note)
	}
	seen := map[string]bool{}
	for i, story := range d.Stories {
		if story.Status == msum.StatusUnchanged {
			continue
		}
		remarks := story.Notes
		if story.Failed {
			remarks = []string{story.Problem}
		}
		for _, remark := range remarks {
			if !seen[remark] && len(seen) < mostRemarks {
				tell(w, "story %d: %s", i+1, remark)
			}
			seen[remark] = true
		}
	}
	if more := len(seen) - mostRemarks; more > 0 {
		tell(w, "and %d more; --format json has each story's notes", more)
	}
}
