package stages_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"msum.example/msum/stages"
)

type layers = []stages.Layer

// giving returns a step that returns fixed layers.
func giving(given stages.Layers, needs layers, gives ...stages.Layer) stages.Step {
	return stages.Step{Stage: stages.New(stages.Spec{Name: string(gives[0]), Needs: needs, Gives: gives},
		func(context.Context, *stages.Set, stages.Options) (stages.Layers, error) { return given, nil })}
}

func span(start, end int) stages.Span { return stages.Span{Start: start, End: end} }

// run runs steps after one that finds the two sentences of "Él ran.\nShe sat down."
func run(t *testing.T, steps ...stages.Step) (stages.Set, error) {
	t.Helper()
	sentences := stages.Layers{Sentences: []stages.Sentence{{Span: span(0, 8)}, {Span: span(9, 22)}}}
	pipeline, err := stages.Pipeline{}.Then(append([]stages.Step{giving(sentences, nil, stages.LayerSentences)}, steps...)...)
	if err != nil {
		return stages.Set{}, err
	}
	return pipeline.Run(t.Context(), stages.Set{
		Request: stages.Request{Limit: stages.Limit{Unit: stages.UnitWords, Size: 4}, Query: "who ran"},
		Layers:  stages.Layers{Documents: []stages.Document{{Text: "Él ran.\nShe sat down."}}},
	})
}

func TestInvalidLayersAreRefused(t *testing.T) {
	for _, test := range []struct {
		layer stages.Layer
		given stages.Layers
		want  string
	}{
		{stages.LayerSentences, stages.Layers{Sentences: []stages.Sentence{{Span: span(1, 8)}}}, "not whole characters"},
		{stages.LayerSentences, stages.Layers{Sentences: []stages.Sentence{{Span: span(0, 12)}}}, "cross a paragraph"},
		{stages.LayerEligible, stages.Layers{Eligible: []bool{true}}, "1 entries for 2 sentences"},
		{stages.LayerWords, stages.Layers{}, "missing"},
		{stages.LayerWords, stages.Layers{Words: &stages.Words{First: []int32{0, 1, 1}, Start: []int32{9}, End: []int32{12}}}, "outside"},
		{stages.LayerForms, stages.Layers{Forms: [][]stages.Form{{{span(9, 12)}}, nil}}, "of sentence 0"},
		{stages.LayerDates, stages.Layers{Dates: []stages.Date{{End: 3, From: "May", To: "May"}}}, "not a day"},
		{stages.LayerVectors, stages.Layers{Vectors: &stages.Vectors{Values: []float32{1, 1}}}, "not vectors of 0 dimensions"},
		{stages.LayerVectors, stages.Layers{Vectors: &stages.Vectors{Dimensions: 2, Values: []float32{1, 0}}}, "1 vectors for 2 sentences"},
		{stages.LayerVectors, stages.Layers{Vectors: &stages.Vectors{Dimensions: 2, Values: []float32{0, 0, 3, 4}}}, "length 5"},
		{stages.LayerGraph, stages.Layers{Graph: &stages.Graph{A: []int32{0}, B: []int32{2}, Weight: []float32{1}}}, "edge 0"},
		{stages.LayerClusters, stages.Layers{Clusters: []stages.Cluster{{Sentences: []int{0}}, {Sentences: []int{0}}}}, "listed twice"},
		{stages.LayerRanks, stages.Layers{Ranks: []float64{1, math.NaN()}}, "NaN"},
		{stages.LayerPicks, stages.Layers{Picks: []stages.Line{{Sentence: 2}}}, "names sentence 2"},
		{stages.LayerSummary, stages.Layers{Summary: []stages.Line{{Sentence: 0}, {Sentence: 1}}}, "5 words, and the limit is 4"},
	} {
		_, err := run(t, giving(test.given, nil, test.layer))
		if step, ok := errors.AsType[*stages.StepError](err); !ok || step.Position != 2 || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want a fault of step 2 with %q", test.layer, err, test.want)
		}
	}
}

func TestGivingALayerAnewDropsWhatCameFromIt(t *testing.T) {
	clusters := giving(stages.Layers{Clusters: []stages.Cluster{{Sentences: []int{0}}}}, nil, stages.LayerClusters)
	ranks := giving(stages.Layers{Ranks: []float64{1, 0}}, layers{stages.LayerClusters}, stages.LayerRanks)
	picks := giving(stages.Layers{Picks: []stages.Line{{}}}, layers{stages.LayerRanks}, stages.LayerPicks)
	mask := giving(stages.Layers{Eligible: []bool{true, true}}, nil, stages.LayerEligible)

	set, err := run(t, clusters, ranks, picks, mask, clusters)
	if err != nil || set.Ranks != nil || set.Picks != nil || set.Eligible == nil || set.Clusters == nil {
		t.Errorf("got %+v, %v", set.Layers, err)
	}
	_, err = run(t, clusters, ranks, clusters, picks)
	if missing, ok := errors.AsType[*stages.MissingError](err); !ok || missing.Layer != stages.LayerRanks {
		t.Errorf("got %v, want ranks missing", err)
	}
}

func TestAStageSeesOnlyWhatItDeclared(t *testing.T) {
	spec := stages.Spec{Name: "nosy", Uses: layers{stages.LayerRanks}, Gives: layers{stages.LayerPicks}}
	set, err := run(t, stages.Step{Stage: stages.New(spec, func(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
		if set.Sentences != nil || set.Documents[0].Text != "" || set.Request.Query != "" {
			t.Errorf("saw %+v", set)
		}
		return stages.Layers{Ranks: []float64{1, 2}, Notes: []string{"hello"}}, nil
	})})
	if err != nil || set.Ranks != nil || len(set.Notes) != 1 {
		t.Errorf("got %+v, %v", set.Layers, err)
	}
}

func TestAPanicIsAnErrorOfItsStep(t *testing.T) {
	_, err := run(t, stages.Step{Stage: stages.New(stages.Spec{Name: "bad", Gives: layers{stages.LayerPicks}},
		func(context.Context, *stages.Set, stages.Options) (stages.Layers, error) { panic("oops") })})
	if err == nil || err.Error() != "step 2 (bad): the stage panicked: oops" {
		t.Errorf("got %v", err)
	}
}

func ExampleSpec_Resolve() {
	spec := stages.Spec{Name: "rank", Options: []stages.Option{
		{Name: "by", Default: "Size", Choices: []string{"Size", "Weight"}},
		{Name: "depth", Default: 2, Integer: true, Range: []float64{1, 9}},
	}}
	fmt.Println(spec.Resolve(map[string]any{"by": "weight"}))
	for _, wrong := range []map[string]any{{"depth": 1.5}, {"depth": 10}, {"dept": 1}} {
		_, err := spec.Resolve(wrong)
		fmt.Println(err)
	}
	// Output:
	// map[by:Weight depth:2] <nil>
	// option "depth" of "rank" cannot be 1.5; write a whole number
	// option "depth" of "rank" cannot be 10; write a number from 1 to 9
	// "rank" has no option "dept"; did you mean "depth"?
}
