package evidence

import (
	"slices"
	"testing"

	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/stages"
)

func firstPick(t *testing.T, stage stages.Stage, set *stages.Set) stages.Line {
	t.Helper()
	given, err := stage.Run(t.Context(), set, nil)
	if err != nil {
		t.Fatal(err)
	}
	return given.Picks[0]
}

func TestSupportReplacesEarlierEvidence(t *testing.T) {
	set := samples.Set(t,
		"The landslide in Elden killed 14 people, police said.",
		"Fourteen people were killed by the landslide in Elden.",
		"The landslide in Elden killed 17 people, police said.",
		"The landslide in Elden has cut the road to the coast.")
	set.Picks = []stages.Line{{Agree: []int{2, 3}}}
	line := firstPick(t, supportStage(), set)
	if !slices.Equal(line.Agree, []int{1}) || len(line.Differ) != 1 || set.Text(stages.Span{Document: 2, Start: line.Differ[0].Start, End: line.Differ[0].End}) != "17" {
		t.Errorf("got %+v", line)
	}
}

func TestOnlyAMatchThatStatesTheLineCorroborates(t *testing.T) {
	const arrested = "Le capitaine, Henrik Dalmose, a été arrêté par la police dans le port de Tessin."
	set := samples.Set(t,
		"The captain, Henrik Dalmose, was arrested by police in the port of Tessin.",
		"Le capitaine, Henrik Dalmose, n'a pas été arrêté par la police dans le port de Tessin.", arrested, arrested)
	set.Picks, set.Sources = []stages.Line{{}}, []int{0, 1, 2, 2}
	set.Matches = &stages.Graph{A: []int32{0}, B: []int32{1}}
	if line := firstPick(t, corroborateStage(), set); line.Agree != nil || line.Partition != "" {
		t.Errorf("with a denial: %+v", line)
	}
	set.Matches = &stages.Graph{A: []int32{0, 0, 0}, B: []int32{1, 2, 3}}
	if line := firstPick(t, corroborateStage(), set); !slices.Equal(line.Agree, []int{2}) || line.Partition != stages.Both {
		t.Errorf("with a report and its copy: %+v", line)
	}
}
