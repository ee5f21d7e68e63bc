package columbia

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"msum.example/msum/stages"
)

// singles makes each sentence a cluster, and keeps their order.
func singles(limit int, sentences ...string) stages.Set {
	set := setOf(sentences...)
	set.Request.Limit.Size = limit
	for i := range sentences {
		set.Clusters, set.Order = append(set.Clusters, stages.Cluster{Sentences: []int{i}}), append(set.Order, i)
	}
	return set
}

// oneCluster puts all the sentences in a cluster.
func oneCluster(limit int, sentences ...string) stages.Set {
	set := singles(limit, sentences...)
	set.Clusters, set.Order = clustersOf(set.Order), []int{0}
	return set
}

func checkPicks(t *testing.T, set stages.Set, options with, want ...int) {
	t.Helper()
	var got []int
	for _, line := range run(t, set, pickStage(), options).Picks {
		got = append(got, line.Sentence)
	}
	if !slices.Equal(got, want) {
		t.Errorf("with %v: picked %v, want %v", options, got, want)
	}
}

func TestSentenceSelection(t *testing.T) {
	// The centroid, and the TF*IDF, is a 3, b 2, c 2, x 1, y 1. Sentence 1 has
	// the highest cosine, 7/√3, and sentence 2 the highest mean, 3.
	set := oneCluster(100, "x y", "a b c", "a", "a b c the")
	set.Clusters[0].Scores = []float32{0.9, 0.9, 0.7, 0.9, 0.7, 0.7}
	for by, want := range map[string]int{"SntSel1": 0, "SntSel2": 1, "SntSel3": 2} {
		checkPicks(t, set, with{"by": by}, want)
	}
}

func TestEngOnly(t *testing.T) {
	set := setOf("mt:a", "a b", "mt:c", "mt:c d")
	set.Clusters, set.Order = clustersOf([]int{0, 1}, []int{2, 3}), []int{0, 1}
	checkPicks(t, set, nil, 0, 2)
	checkPicks(t, set, with{"engonly": true}, 1, 2)
}

func TestPickIsSimplifiedAndPartitioned(t *testing.T) {
	set := oneCluster(100, "a b z", "mt:a b y x")
	set.Forms = [][]stages.Form{{{{End: 3}}}, nil}
	want := []stages.Line{{Sentence: 0, Spans: []stages.Span{{End: 3}}, Partition: stages.Both}}
	if got := run(t, set, pickStage(), nil).Picks; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestClusterGivesASentenceThatFits(t *testing.T) {
	sentences := []string{"a b c d", "a b c d", "a x y"}
	checkPicks(t, oneCluster(4, sentences...), nil, 0)
	checkPicks(t, oneCluster(3, sentences...), nil, 2)
	checkPicks(t, oneCluster(2, sentences...), nil, 0) // a spare
}

func TestLaterFilterIsObeyed(t *testing.T) {
	set := oneCluster(100, "a", "a b")
	set.Eligible = []bool{false, true}
	checkPicks(t, set, nil, 1)
}

func TestRepeatsArePassedOver(t *testing.T) {
	set := singles(100, "a b c d", "a b c x", "a b y z")
	checkPicks(t, set, nil, 0, 2)
	checkPicks(t, set, with{"overlap": 1}, 0, 1, 2)
}

const lead = "Rescuers lifted ninety stranded villagers from rooftops using army helicopters before dawn yesterday."

func TestPoorSentencesDoNotFillTheEnd(t *testing.T) {
	for _, poor := range []string{
		"More to come.",
		"Levee Repairs Postponed Twice By Board",
		"Could the levee have been saved in time?",
		`"Nobody warned the town about those cracks.`,
		"Varnholm (population 85,000 last flooded in 1987.",
		"Mayor [unknown] visited the flooded quarter Tuesday.",
		"crowns in aid would reach every household.",
	} {
		set := singles(24, lead, poor)
		checkPicks(t, set, nil, 0)
		checkPicks(t, set, with{"standalone": false}, 0, 1)
	}
	checkPicks(t, singles(24, lead, `"Nobody warned us _ nobody," Dravec said.`), nil, 0, 1)
}

func TestDanglingPronounsArePassedOver(t *testing.T) {
	for sentence, want := range map[string][]int{
		"He promised every household five thousand crowns.":   {0},
		"Every household gets five thousand crowns, he said.": {0},
		"Selvik promised every household the aid he owed.":    {0, 1},
	} {
		checkPicks(t, singles(24, lead, "+"+sentence), nil, want...)
	}
}

func TestRoughTranslationIsALastResort(t *testing.T) {
	const translated = "mt:flooded the river old Varnholm Tuesday."
	checkPicks(t, oneCluster(10, translated, "The river flooded old Varnholm early on Tuesday."), nil, 1)
	checkPicks(t, oneCluster(10, translated, translated), nil, 0)

	set := setOf(lead, translated, translated)
	set.Request.Limit.Size, set.Clusters, set.Order = 24, clustersOf([]int{0}, []int{1, 2}), []int{0, 1}
	checkPicks(t, set, nil, 0)
}

func TestFragmentsAreBetterThanNothing(t *testing.T) {
	checkPicks(t, singles(100, "Rain fell.", "Shops shut"), nil, 0, 1)
}

func TestPicksAreBounded(t *testing.T) {
	var sentences []string
	for i := range 500 {
		sentences = append(sentences, fmt.Sprintf("A%d b%[1]d c%[1]d d%[1]d e%[1]d f%[1]d g%[1]d.", i))
	}
	// Two fit, and then only the last.
	picks := run(t, singles(20, append(sentences, "Six words fill what is left.")...), pickStage(), nil).Picks
	if len(picks) != 2+spares+1 || picks[len(picks)-1].Sentence != 500 {
		t.Errorf("got %d picks, ending in %+v", len(picks), picks[len(picks)-1])
	}
}
