package columbia

import (
	"slices"
	"testing"

	"msum.example/msum/stages"
)

func TestOrder(t *testing.T) {
	// Cluster 0 is one sentence, 1 to 4 are mixed, 5 and 6 English, and 7 is
	// machine-translated with a foreign sentence. They rank in that order,
	// each by its last sentence.
	set := setOf("a", "a", "mt:a", "a", "mt:a", "a", "mt:a", "a", "mt:a", "a", "a", "a", "a", "mt:a", "a")
	set.Documents[14].Origin = stages.Foreign
	set.Clusters = clustersOf([]int{0}, []int{1, 2}, []int{3, 4}, []int{5, 6}, []int{7, 8}, []int{9, 10}, []int{11, 12}, []int{13, 14})
	set.Ranks = []float64{-1, -20, -2, -19, -3, -18, -4, -17, -5, -16, -6, -15, -7, -14, -8}
	for by, want := range map[string][]int{
		"ClOrd1": {0, 1, 2, 3, 4, 5, 6, 7},
		"ClOrd2": {1, 5, 7, 2, 6, 3, 4, 0},
		// Mixed are due at 1/8, 3/8, 5/8 and 7/8, English at 2/8 and 6/8, and the last at 4/8.
		"ClOrd3": {1, 5, 2, 7, 3, 6, 4, 0},
	} {
		if got := run(t, set, orderStage(), with{"by": by}).Order; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", by, got, want)
		}
	}
	// As an English cluster, 0 is due at 1/6, and moves the other two to 3/6 and 5/6.
	want := []int{1, 0, 2, 5, 7, 3, 6, 4}
	if got := run(t, set, orderStage(), with{"by": "ClOrd3", "singletons_last": false}).Order; !slices.Equal(got, want) {
		t.Errorf("as in the paper: got %v, want %v", got, want)
	}
}
