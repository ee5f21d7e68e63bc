// Command msum summarizes news. Run msum --help, or see the README.
package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/plugins"
	"msum.example/msum/stages/catalog"
)

// The exit statuses besides 0.
const (
	exitFailure = 1
	exitUsage   = 2
)

// errReported ends a command whose faults have been told to the user one by one.
var errReported = errors.New("some input failed")

// A usageError is a mistake on the command line.
type usageError struct{ error }

func main() {
	relaxCollector()
	if len(os.Args) == 3 && os.Args[1] == msum.StageCommand {
		for _, stage := range catalog.Stages() {
			if stage.Spec().Name == os.Args[2] {
				plugins.Serve(stage)
				return
			}
		}
	}
	os.Exit(run())
}

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the program at once.
	root, stdout := newRootCommand(), &checkedOutput{to: os.Stdout}
	root.SetOut(stdout)
	failure := root.ExecuteContext(ctx)
	err := cmp.Or(stdout.err, failure)
	if err == nil {
		return 0
	}
	switch {
	case errors.Is(err, errReported):
	case errors.Is(err, msum.ErrNothingFits):
		tell(os.Stderr, "%v with --words or --chars", err)
	case errors.Is(err, msum.ErrNoSentences):
		tell(os.Stderr, "%v; see what was read with msum inspect", err)
	default:
		tell(os.Stderr, "%v", err)
	}
	_, wrongFlag := errors.AsType[usageError](err)
	if _, wrongSetting := errors.AsType[*config.Error](err); wrongFlag || wrongSetting {
		return exitUsage
	}
	return exitFailure
}
