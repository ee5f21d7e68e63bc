// Command bench times an msum executable beside any peers, and prints one
// Markdown table. Run go run ./cmd/bench -h, or see docs/performance.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"msum.example/msum/cmd/internal/table"
)

// A bench holds the settings of a run, and a folder for what it generates.
type bench struct {
	msum                         string
	peer, clusterer, rougeScore  []string
	corpus, heap, mixed, english string
	runs, sets, articles         int
	patience                     time.Duration
	scratch                      string
	corpora                      map[string][]set
}

func main() {
	var err error
	if len(os.Args) > 2 && os.Args[1] == meterCommand {
		err = meter(os.Args[2:])
	} else {
		err = run(os.Args[1:])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(arguments []string) error {
	b := &bench{corpora: map[string][]set{}}
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	flags.StringVar(&b.corpus, "corpus", "testdata/corpus", "a `folder` of sets")
	flags.StringVar(&b.msum, "msum", "", "the `executable` to time (default: built from this module)")
	flags.StringVar(&b.heap, "heap", "testdata/outlets.jsonl", "a JSON Lines `file` of articles to digest")
	flags.StringVar(&b.mixed, "mixed", "", "a `folder` of sets in mixed languages")
	flags.StringVar(&b.english, "english", "", "a `folder` of the same sets in English")
	peer := flags.String("peer", "", "a summarizer's `command`, split at spaces, which is given a plain text file a set")
	clusterer := flags.String("clusterer", "", "a clustering peer's `command`, which is given the heap")
	rougeScore := flags.String("rouge-score", "", "the `command` of Google's rouge-score, such as \"python3 -m rouge_score.rouge\"")
	rows := flags.String("rows", strings.Join(groupNames(), ","), "the `groups` of rows to measure")
	flags.IntVar(&b.runs, "runs", 5, "how many runs each median is of")
	flags.DurationVar(&b.patience, "patience", 12*time.Second, "begin no further run of a comparison after this `time`")
	flags.IntVar(&b.sets, "sets", 200, "how many sets a batch has at least; the corpus is repeated to reach it")
	flags.IntVar(&b.articles, "articles", 500, "the size of the large set")
	_ = flags.Parse(arguments) // It exits on an error.
	if flags.NArg() > 0 || min(b.runs, b.sets, b.articles) < 1 {
		return errors.New("give only flags, and counts of 1 or more; see -h")
	}
	if (b.mixed == "") != (b.english == "") {
		return errors.New("give both -mixed and -english, or neither")
	}
	b.peer, b.clusterer, b.rougeScore = strings.Fields(*peer), strings.Fields(*clusterer), strings.Fields(*rougeScore)
	for _, name := range list(*rows) {
		if !slices.Contains(groupNames(), name) {
			return fmt.Errorf("there are no rows %q; choose from %s", name, strings.Join(groupNames(), ", "))
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	t, err := b.measureRows(ctx, list(*rows))
	if err == nil {
		fmt.Print(table.Markdown([]table.Table{t}, nil))
	}
	return err
}

func list(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

func (b *bench) measureRows(ctx context.Context, chosen []string) (t table.Table, err error) {
	if b.scratch, err = os.MkdirTemp("", "msum-bench"); err != nil {
		return t, err
	}
	defer func() { err = cmp.Or(err, os.RemoveAll(b.scratch)) }()
	if b.msum == "" {
		b.msum = filepath.Join(b.scratch, "msum")
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", b.msum, "msum.example/msum/cmd/msum").CombinedOutput(); err != nil {
			return t, fmt.Errorf("building msum: %w\n%s", err, output)
		}
	}
	t.Title = fmt.Sprintf("%s, medians of up to %d runs on %d cores (%s/%s)", filepath.Base(b.corpus), b.runs, runtime.NumCPU(), runtime.GOOS, runtime.GOARCH)
	t.Headings = []string{"Work", "msum", "Against", "Its figure", "Ratio"}
	for _, group := range groups() {
		if !slices.Contains(chosen, group.name) {
			continue
		}
		fmt.Fprintln(os.Stderr, "measuring", group.name)
		rows, err := group.measure(b, ctx)
		if err != nil {
			return t, err
		}
		for _, r := range rows {
			t.Add(r.cells()...)
		}
	}
	return t, nil
}
