package cross_test

import (
	"reflect"
	"slices"
	"testing"

	"msum.example/msum/stages"
	"msum.example/msum/stages/catalog"
)

func pipelineOf(t testing.TB, names ...string) stages.Pipeline {
	t.Helper()
	all := catalog.Stages()
	var pipeline stages.Pipeline
	for _, name := range names {
		step := stages.Step{Stage: all[slices.IndexFunc(all, func(s stages.Stage) bool { return s.Spec().Name == name })]}
		if name == "segment" {
			step.With = map[string]any{"foreign": "keep"}
		}
		var err error
		if pipeline, err = pipeline.Then(step); err != nil {
			t.Fatal(err)
		}
	}
	return pipeline
}

func run(t testing.TB, documents []stages.Document, names ...string) stages.Set {
	t.Helper()
	set := stages.Set{Request: stages.Request{Limit: stages.Limit{Unit: stages.UnitWords, Size: 100}}}
	set.Documents = documents
	set, err := pipelineOf(t, names...).Run(t.Context(), set)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

const (
	english = `A ferry sank near the island of Korvala on Monday, killing 14 passengers.
The captain, Henrik Dalmose, was arrested by police in the port of Tessin.
A bakery nearby handed out fresh rolls.
The harbour master inspected twelve lifeboats.`
	french = `Un ferry a coulé lundi près de l'île de Korvala, tuant 14 passagers.
Le capitaine, Henrik Dalmose, a été arrêté par la police dans le port de Tessin.
Le gouvernement a promis une enquête.`
	arabic = `اعتقلت الشرطة القبطان هنريك دالموس في ميناء تيسين يوم الاثنين.`
)

func ferry() []stages.Document {
	return []stages.Document{
		{Name: "a", Language: "fr", Origin: stages.Foreign, Text: french},
		{Name: "b", Language: "en", Origin: stages.English, Text: english},
		{Name: "c", Language: "ar", Origin: stages.Foreign, Text: arabic},
	}
}

func TestMatch(t *testing.T) {
	set := run(t, ferry(), "segment", "match")
	var got [][2]int32
	for e, a := range set.Matches.A {
		got = append(got, [2]int32{a, set.Matches.B[e]})
	}
	slices.SortFunc(got, func(a, b [2]int32) int { return int(a[0] - b[0]) })
	if want := [][2]int32{{0, 3}, {1, 4}, {4, 7}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEmbedGivesWhatMatchWouldCompute(t *testing.T) {
	alone, after := run(t, ferry(), "segment", "match"), run(t, ferry(), "segment", "embed", "match")
	if alone.Vectors != nil || len(after.Vectors.Values) != after.Vectors.Dimensions*len(after.Sentences) {
		t.Error("only embed should give the layer, with a vector for each sentence")
	}
	if len(after.Matches.A) == 0 || !reflect.DeepEqual(alone.Matches, after.Matches) {
		t.Errorf("got %v after embed, and %v without it", after.Matches, alone.Matches)
	}
}
