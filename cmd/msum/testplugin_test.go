package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"msum.example/msum/plugins"
	"msum.example/msum/stages"
)

// testPlugin ranks later sentences higher, or fails in the way that its option says.
func testPlugin() {
	plugins.Serve(stages.New(stages.Spec{
		Name: "latest", Doc: "Ranks later sentences higher.",
		Needs:   []stages.Layer{stages.LayerSentences},
		Gives:   []stages.Layer{stages.LayerRanks},
		Options: []stages.Option{{Name: "fault", Doc: "how to fail", Default: "none"}},
	}, func(_ context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
		ranks := make([]float64, len(set.Sentences))
		for i := range ranks {
			ranks[i] = float64(i)
		}
		switch options.String("fault") {
		case "crash":
			fmt.Fprintln(os.NewFile(2, "stderr"), "out of cheese")
			os.Exit(3)
		case "crash-on-small":
			crashOnSmall(set)
		case "hang":
			_ = os.WriteFile("hanging", fmt.Append(nil, os.Getpid()), 0o600)
			time.Sleep(time.Hour)
		case "short":
			ranks = ranks[:1]
		case "error":
			return stages.Layers{}, errors.New("no model at hand")
		}
		return stages.Layers{Ranks: ranks}, nil
	}))
}

// crashOnSmall crashes on a small set while it holds a larger one. The file
// "held" shows that it has had such a one, which then passes.
func crashOnSmall(set *stages.Set) {
	_, notYet := os.Stat("held")
	if len(set.Documents) < 5 {
		for ; notYet != nil; _, notYet = os.Stat("held") {
			time.Sleep(time.Millisecond)
		}
		os.Exit(3)
	}
	if notYet != nil && os.WriteFile("held", nil, 0o600) == nil {
		time.Sleep(time.Hour)
	}
}
