package plugins

import (
	"context"
	"os"
	"slices"
	"testing"

	"msum.example/msum/stages"
)

// classes gives the classes of the words as ranks, to show which call brought them.
var classes = stages.New(stages.Spec{Name: "classes", Gives: []stages.Layer{stages.LayerRanks}},
	func(_ context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
		ranks := []float64{options.Float("first")}
		for _, class := range set.Words.Classes {
			ranks = append(ranks, float64(class))
		}
		return stages.Layers{Ranks: ranks}, nil
	})

// ServeClasses is for TestMain.
func ServeClasses(build string) {
	if build == "another build" {
		packedRun = func() string { return "RunOther" }
	}
	Serve(classes)
}

func TestOnlyTheSameBuildGetsPackedSets(t *testing.T) {
	own, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	var host Host
	defer host.Close()
	set := &stages.Set{Layers: stages.Layers{Words: &stages.Words{Classes: []uint64{6}}}}
	for build, want := range map[string][]float64{"this build": {0.5, 6}, "another build": {0.5}} {
		stage := host.Start(Command{Name: build, Args: []string{own, build}}).Stage(classes.Spec())
		if given, err := stage.Run(t.Context(), set, stages.Options{"first": 0.5}); err != nil || !slices.Equal(given.Ranks, want) {
			t.Errorf("%s gave %v, %v; want %v", build, given.Ranks, err, want)
		}
	}
}
