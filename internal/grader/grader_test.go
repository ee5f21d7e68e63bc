package grader

import (
	"encoding/json"
	"slices"
	"testing"

	"msum.example/msum/internal/salience"
	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/stages"
)

// The sentences of the sample, by position.
const (
	event = iota
	cause
	colour
	retold
	arrest
	leaning
)

func sample(t *testing.T) *stages.Set {
	t.Helper()
	set := samples.Set(t,
		"2024-03-04|A road bridge collapsed into the river at Elden on Monday, killing nine people, police said. "+
			"Engineers said rusted cables had caused the collapse of the Elden bridge. A dog barked on the bank.",
		"2024-03-04|Nine people were killed on Monday when a road bridge at Elden fell into the river, officials said. "+
			"Police arrested Orlo Venn, the inspector who had declared the Elden bridge safe in May. He denies any fault in the bridge collapse.")
	model, err := salience.Load("")
	if err != nil {
		t.Fatal(err)
	}
	set.Concepts = &model.Estimate(set).Chances
	return set
}

func TestTheShippedModelHasTodaysFeatures(t *testing.T) {
	var file File
	if err := json.Unmarshal(shipped, &file); err != nil {
		t.Fatal(err)
	}
	features := Describe(sample(t), []int{event, cause})
	pairNames := features.Pairs([]float32{0, 0}, func(int, int, []float32) {})
	named := func(row Row, name string) bool { return row.Feature == name }
	stepNames, _ := new(Step).Features()
	if !slices.EqualFunc(file.Steps, stepNames, named) || !slices.EqualFunc(file.Lines, features.LineNames, named) || !slices.EqualFunc(file.Pairs, pairNames, named) {
		t.Error("model.json was fitted to other features; run go generate")
	}
}

func TestGradesOrderLinesAsAnEditorWould(t *testing.T) {
	grades := Shipped().Grade(t.Context(), sample(t), UsualDemands())
	g := grades.Lines
	repeats := func(a, b int32) float32 {
		for e, chance := range grades.Repeats.Weight {
			if grades.Repeats.A[e] == a && grades.Repeats.B[e] == b {
				return chance
			}
		}
		return 0
	}
	for name, pair := range map[string][2]float32{
		"the event leads, not its cause":            {g[event].Lead, g[cause].Lead},
		"a cause is worth more than colour":         {g[cause].Worth, g[colour].Worth},
		"a pronoun is better after its sentence":    {g[leaning].Following, g[leaning].Worth},
		"a retelling repeats, and an arrest is new": {repeats(event, retold), repeats(event, arrest)},
	} {
		if pair[0] < 1.5*pair[1] {
			t.Errorf("%s: got %v", name, pair)
		}
	}
}

func TestAStepIsWorseForEachFault(t *testing.T) {
	reader, sound := Shipped().NewReader(), Step{Grade: 0.6, Fresh: 1, Reports: 5, Stays: true}
	for name, spoil := range map[string]func(*Step){
		"a low grade":          func(s *Step) { s.Grade = 0.2 },
		"a likely repeat":      func(s *Step) { s.Fresh = 0.4 },
		"another report":       func(s *Step) { s.Stays = false },
		"out of order":         func(s *Step) { s.Climbs = true },
		"back in time":         func(s *Step) { s.GoesBack = true },
		"a cut":                func(s *Step) { s.Cut = true },
		"an unexplained name":  func(s *Step) { s.Unmet = 1 },
		"a link with no other": func(s *Step) { s.Links = true },
	} {
		spoiled := sound
		if spoil(&spoiled); reader.Passes(&spoiled) > reader.Passes(&sound)-0.05 {
			t.Errorf("%s: %.2f against %.2f", name, reader.Passes(&spoiled), reader.Passes(&sound))
		}
	}
}

func TestWithNoDemandsAllLinesAreAlike(t *testing.T) {
	grades := Shipped().Grade(t.Context(), sample(t), Demands{})
	if slices.ContainsFunc(grades.Lines, func(g stages.Grade) bool { return g.Worth != 1 || g.Following != 1 }) || grades.Repeats.A != nil {
		t.Errorf("got %+v", grades)
	}
}
