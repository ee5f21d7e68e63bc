package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"msum.example/msum"
	"msum.example/msum/stages"
)

const heapWanted = "folders or files of articles, - for standard input, or --feeds"

func newDigestCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "digest [flags] [PATH...]",
		Short: "Group a heap of articles into stories, and summarize each",
		Example: `  msum digest --since 24h --top 10 inbox/
  msum digest --feeds feeds.opml --top 10 --known memory.json --out memory.json --out today.html`,
		Args: func(cmd *cobra.Command, paths []string) error {
			return needs(heapWanted, 1, math.MaxInt)(cmd, append(paths, repeated(cmd, "feeds")...))
		},
		RunE: runDigest,
	}
	addConfigFlags(cmd)
	addFormatFlag(cmd)
	addPerspectivesFlag(cmd)
	addKnownFlag(cmd)
	flags := cmd.Flags()
	flags.StringArray("feeds", nil, "fetch the feeds in this OPML `file` or list of addresses (repeatable)")
	flags.StringArray("out", nil, "write to this `file`, in the format of its extension; it may be the --known one (repeatable)")
	flags.Int("top", 0, "show only the first `N` stories of each section")
	flags.String("since", "", "leave out articles before this `time`: a date, or a span such as 24h or 3d")
	flags.Lookup("query").Usage = "show only the stories that match this `text`, and focus on it"
	flags.Lookup("words").Usage = "at most `N` words a story (default 100)"
	flags.Lookup("known").Usage = "mark stories and tell only what is new since the JSON digest or articles at `PATH` (repeatable)"
	return cmd
}

func runDigest(cmd *cobra.Command, paths []string) error {
	configFile, _ := cmd.Flags().GetString("config")
	outputs, outErr := outputsOf(cmd, slices.Concat(paths, repeated(cmd, "feeds"), []string{configFile}))
	options, err := digestOptionsOf(cmd)
	if err = cmp.Or(outErr, err); err != nil {
		return err
	}
	return withSummarizer(cmd, func(s *msum.Summarizer) error {
		known := slices.DeleteFunc(repeated(cmd, "known"), func(path string) bool { return isFirstDay(path, outputs) })
		in, err := readInput(cmd, s, paths, known)
		if err != nil {
			return err
		}
		if in.Known == nil && cmd.Flags().Changed("known") {
			in.Known = []stages.Document{}
		}
		digest, err := s.Digest(cmd.Context(), in, options)
		if err != nil {
			_ = tellSkipped(cmd.ErrOrStderr(), "", condensed(in.Skipped))
			return err
		}
		lost := tellSkipped(cmd.ErrOrStderr(), "", condensed(digest.Skipped))
		if tellDigest(cmd.ErrOrStderr(), digest); digest.Incomplete() {
			lost = errReported
		}
		for _, o := range outputs {
			if err := o.write(cmd, digest); err != nil {
				return err
			}
		}
		return lost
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

// condensed counts, past the first few, the skips by which no news was lost. A morning's feeds have dozens.
func condensed(skipped []msum.Skip) []msum.Skip {
	const mostHarmless = 3
	harmless := 0
	told := slices.DeleteFunc(slices.Clone(skipped), func(skip msum.Skip) bool {
		if !skip.Failed {
			harmless++
		}
		return !skip.Failed && harmless > mostHarmless
	})
	if harmless > mostHarmless {
		told = append(told, msum.Skip{Name: fmt.Sprint(harmless-mostHarmless, " more"), Reason: "no news was lost; the JSON and the HTML name them"})
	}
	return told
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
