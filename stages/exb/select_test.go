package exb

import (
	"slices"
	"testing"

	"msum.example/msum/stages"
)

// picked ranks the sentences in the order of the text, unless the set has ranks.
func picked(t *testing.T, set *stages.Set, options with) (sentences []int) {
	t.Helper()
	for s := len(set.Ranks); s < len(set.Sentences); s++ {
		set.Ranks = append(set.Ranks, -float64(s))
	}
	for _, line := range run(t, selectStage(), set, options).Picks {
		sentences = append(sentences, line.Sentence)
	}
	return sentences
}

func TestSelectWithoutGroups(t *testing.T) {
	set := newSet(t, 11, lines("x", 2, 5, 6, 7, 4, 3))
	set.Ranks, set.Eligible[5] = []float64{-3, 2, 0.5, 0.1, 9, 10}, false
	// 4 and 1 fit. 2 is the one to truncate, 3 is too long as well, and 0 fills the limit.
	if got, want := picked(t, set, nil), []int{4, 1, 2, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGroupsShareTheLimit(t *testing.T) {
	for name, c := range map[string]struct {
		words   int
		texts   []string
		options with
		want    []int
	}{
		// After one each, the larger group is due at 1.5/6, 2.5/6, 3.5/6, the other at 1.5/2.
		"by size":               {5, []string{lines("x", 1, 1), lines("y", 1, 1, 1, 1, 1, 1)}, with{"share": "size"}, []int{2, 0, 3, 4, 5}},
		"equally":               {5, []string{lines("x", 1, 1), lines("y", 1, 1, 1, 1, 1, 1)}, nil, []int{2, 0, 3, 1, 4}},
		"a stand-in makes room": {10, []string{lines("x", 9, 4), lines("y", 3), lines("z", 3)}, nil, []int{1, 2, 3}},
		"the last is truncated": {10, []string{lines("x", 9, 4), lines("y", 3), lines("z", 8)}, nil, []int{1, 2, 3}},
		"no room for all":       {5, []string{lines("x", 4), lines("y", 5, 4), lines("z", 4)}, nil, []int{1}},
	} {
		set := newSet(t, c.words, c.texts...)
		onePerDocument(set)
		if got := picked(t, set, c.options); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestRepeats(t *testing.T) {
	set := newSet(t, 100,
		"Floodwater closed the harbour bridge in Varna",
		"Floodwater closed the harbour bridge in Varna",
		"Floodwater shut the harbour bridge in Varna", // 4 of 5 content words
		"Rents doubled in the Varna region")           // 1 of 4
	if got, want := picked(t, set, nil), []int{0, 2, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := picked(t, set, with{"remove_duplicates": true}), []int{0, 3}; !slices.Equal(got, want) {
		t.Errorf("without near-duplicates: got %v, want %v", got, want)
	}
}
