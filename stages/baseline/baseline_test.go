package baseline

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"msum.example/msum/stages"
	"msum.example/msum/stages/text"
)

func runAll(t *testing.T, set stages.Set, with map[string]any, names ...string) stages.Set {
	t.Helper()
	all := slices.Concat(Stages(), text.Stages())
	var steps []stages.Step
	for _, name := range names {
		steps = append(steps, stages.Step{Stage: all[slices.IndexFunc(all, func(s stages.Stage) bool { return s.Spec().Name == name })], With: with})
	}
	pipeline, err := stages.Pipeline{}.Then(steps...)
	if err == nil {
		set, err = pipeline.Run(t.Context(), set)
	}
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestPicks(t *testing.T) {
	documents := []stages.Document{
		{Language: "en", Text: "Nobody dated this."},
		{Language: "en", Date: "2024-03-01", Headline: "Rain\nahead", Text: "Forecast\nRain is due. Bring boots.", Headings: []int{0}},
		{Language: "en", Date: "2024-03-02", Headline: "River floods", Text: "The river burst its banks. Bring boots."},
	}
	lead, headlines := []string{"segment", "lead"}, []string{"headlines", "headlines", "segment", "openings"}
	for _, c := range []struct {
		steps []string
		words int
		want  []string
	}{
		{lead, 100, []string{"The river burst its banks.", "Bring boots.", "Rain is due.", "Nobody dated this."}},
		{lead, 6, []string{"The river burst its banks.", "Bring boots."}},
		{lead, 2, []string{"The river burst its banks.", "Bring boots.", "Rain is due."}},
		{headlines, 100, []string{"River floods", "Rain ahead", "The river burst its banks.", "Rain is due.", "Nobody dated this.", "Bring boots."}},
	} {
		set := stages.Set{Request: stages.Request{Limit: stages.Limit{Unit: stages.UnitWords, Size: c.words}}}
		set.Documents = documents
		set = runAll(t, set, nil, c.steps...)
		var got []string
		for _, line := range set.Picks {
			got = append(got, set.Spell(line))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v at %d words: got %q, want %q", c.steps, c.words, got, c.want)
		}
	}
	if d := documents[1]; d.Headings[0] != 0 || d.Text[0] != 'F' {
		t.Errorf("the input was changed to %+v", d)
	}
}

// In the chain 0-1-2 with self-links and weights w, an end has the score
// e = 0.15 + 0.85 (e/(1+w) + m w/(1+2w)), where m = 3 - 2e.
func TestLexRank(t *testing.T) {
	set := &stages.Set{Layers: stages.Layers{
		Sentences: make([]stages.Sentence, 3),
		Graph:     &stages.Graph{A: []int32{0, 1}, B: []int32{1, 2}, Weight: []float32{0.5, 0.5}},
	}}
	for continuous, end := range map[bool]float64{false: 0.8759, true: 0.9175} {
		got, err := lexRank(t.Context(), set, stages.Options{"continuous": continuous})
		if err != nil || !slices.EqualFunc(got.Ranks, []float64{end, 3 - 2*end, end}, func(a, b float64) bool { return math.Abs(a-b) < 0.002 }) {
			t.Errorf("continuous %v: got %v and %v, want ends of %v", continuous, got.Ranks, err, end)
		}
	}
}

func ExampleStages() {
	for _, stage := range Stages() {
		fmt.Println(stage.Spec().Name, stage.Spec().Gives)
	}
	// Output:
	// lead [picks]
	// headlines [documents]
	// openings [picks]
	// lexrank [ranks]
	// uniform [ranks]
}

func TestUniformRanksAllAlike(t *testing.T) {
	set := &stages.Set{Layers: stages.Layers{Sentences: make([]stages.Sentence, 3)}}
	if got, err := uniformStage().Run(t.Context(), set, nil); err != nil || !slices.Equal(got.Ranks, []float64{0, 0, 0}) {
		t.Errorf("got %v, %v", got.Ranks, err)
	}
}
