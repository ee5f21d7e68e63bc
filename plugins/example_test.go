package plugins_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"testing"

	"msum.example/msum/plugins"
	"msum.example/msum/stages"
)

// TestMain lets the test binary be the plugins of the tests.
func TestMain(m *testing.M) {
	switch {
	case os.Getenv("MSUM_PLUGIN") == "":
		m.Run()
	case len(os.Args) > 1:
		plugins.ServeClasses(os.Args[1])
	default:
		ExampleServe()
	}
}

// This is the whole main function of a plugin.
func ExampleServe() {
	plugins.Serve(stages.New(stages.Spec{
		Name:  "longest",
		Doc:   "Ranks long sentences first.",
		Needs: []stages.Layer{stages.LayerSentences},
		Gives: []stages.Layer{stages.LayerRanks},
	}, func(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
		ranks := make([]float64, len(set.Sentences))
		for i, sentence := range set.Sentences {
			ranks[i] = float64(sentence.End - sentence.Start)
		}
		return stages.Layers{Ranks: ranks}, nil
	}))
}

// The command here is this program, which then serves the stage "longest".
func ExampleHost() {
	ctx := context.Background()
	var host plugins.Host
	offered, err := host.Start(plugins.Command{Name: "mine", Args: os.Args[:1]}).Stages(ctx)
	if err != nil {
		log.Fatal(err)
	}
	defer host.Close()
	sentences := []stages.Sentence{{Span: stages.Span{End: 12}}, {Span: stages.Span{Start: 13, End: 43}}}
	given, err := offered[0].Run(ctx, &stages.Set{Layers: stages.Layers{Sentences: sentences}}, nil)
	fmt.Println(offered[0].Spec().Name, given.Ranks, err)
	// Output: longest [12 30] <nil>
}
