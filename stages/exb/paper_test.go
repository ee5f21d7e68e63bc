package exb

import (
	"fmt"
	"slices"
	"testing"

	"msum.example/msum/stages"
)

func TestFeaturesOfSection5(t *testing.T) {
	// They share 2 of 8 words, and are the first and second of their document.
	set := newSet(t, 100, "river rose 2 metres\nriver rose 5 km 9 miles")
	set.Names = []stages.Name{{Sentence: 0}, {Sentence: 1}}
	set.Dates = []stages.Date{{Sentence: 0}}
	for feature, want := range map[string]string{
		"length":       "0-1:0.458", // (2/8 + 4/6) / 2
		"position":     "0-1:0.375",
		"names":        "0-1:0.625",
		"measurements": "0-1:0.375",
		"times":        "",
	} {
		if got := edgesOf(run(t, graphStage(), set, with{feature: true, "feature_weight": 1}).Graph); got != want {
			t.Errorf("%s: got %q, want %q", feature, got, want)
		}
	}
}

func pickedBy(t *testing.T, set *stages.Set, options with) (sentences []int) {
	t.Helper()
	for _, line := range run(t, selectStage(), set, options).Picks {
		sentences = append(sentences, line.Sentence)
	}
	return sentences
}

func TestTies(t *testing.T) {
	set := newSet(t, 100, lines("a", 1, 1, 1, 1), lines("b", 1, 1, 1, 1))
	set.Graph = &stages.Graph{}
	orders := map[string]string{}
	for _, ties := range []string{"leads", "text", "random"} {
		set.Ranks = run(t, frankStage(), set, with{"ties": ties}).Ranks
		orders[fmt.Sprint(pickedBy(t, set, nil))] = ties
	}
	if len(orders) != 3 || orders["[0 4 1 5 2 6 3 7]"] != "leads" || orders["[0 1 2 3 4 5 6 7]"] != "text" {
		t.Errorf("got %v", orders)
	}
}

func TestSelectWithoutDepartures(t *testing.T) {
	twins := newSet(t, 100, "same words", "same words")
	twins.Ranks = []float64{1, 1}
	if ours, papers := pickedBy(t, twins, nil), pickedBy(t, twins, with{"repeats": true}); len(ours) != 1 || len(papers) != 2 {
		t.Errorf("got %v, and %v with repeats", ours, papers)
	}
	// The first group's best sentence leaves no room for the second group.
	set := newSet(t, 6, lines("a", 6, 3), lines("b", 3))
	set.Ranks = []float64{2, 1, 1}
	onePerDocument(set)
	if ours, papers := pickedBy(t, set, nil), pickedBy(t, set, with{"stand_ins": 1}); !slices.Equal(ours, []int{1, 2}) || papers[0] != 0 {
		t.Errorf("got %v, and %v without stand-ins", ours, papers)
	}
	if got := run(t, filterStage(), newSet(t, 100, `"All of it is a quote."`), with{"lenient": false}); got.Eligible[0] {
		t.Error("a strict filter kept a quotation")
	}
}
