package exb

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/stages"
)

func edgesOf(g *stages.Graph) string {
	var edges []string
	for e := range g.A {
		edges = append(edges, fmt.Sprintf("%d-%d:%.3f", g.A[e], g.B[e], g.Weight[e]))
	}
	slices.Sort(edges)
	return strings.Join(edges, " ")
}

func vectorsFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "words.vec")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSimilarities(t *testing.T) {
	set := newSet(t, 100, "The river river rose\nThe river fell", "The dam held")
	vectors := vectorsFile(t, "4 2\nriver 1 0\nfell 0 1\ndam 0 2\nheld -1 0\n")
	for _, c := range []struct {
		options with
		want    string
	}{
		{nil, "0-1:0.500"}, // 2 of 4 words; the others share 1 of 5
		{with{"threshold": 0.2}, "0-1:0.500 0-2:0.200 1-2:0.200"},
		{with{"threshold": 0, "remove_stop_words": true}, "0-1:0.333"},
		{with{"similarity": "tf"}, "0-1:0.707 1-2:0.333"}, // 3/√18, 1/3; 1/√18 is too low
		// The weights are a = ln 2 for "the", b = ln 2.5 for "river", else c = ln 4:
		// (a² + 2b²) / √((a² + 4b² + c²)(a² + b² + c²)).
		{with{"similarity": "tfidf"}, "0-1:0.500"},
		// By document, a = ln 2 and b = c = ln 3.
		{with{"similarity": "tfidf", "idf": "documents"}, "0-1:0.667"},
		// The sums are (2, 0), (1, 1) and (-1, 2): 1/√2, a negative, and 1/√10.
		{with{"similarity": "vectors", "vectors": vectors}, "0-1:0.707 1-2:0.316"},
	} {
		if got := run(t, graphStage(), set, c.options); edgesOf(got.Graph) != c.want || got.Notes != nil {
			t.Errorf("%v: got %q and the notes %q, want %q", c.options, edgesOf(got.Graph), got.Notes, c.want)
		}
	}
}

func TestEdgesKeepToGroupsAndEligibleSentences(t *testing.T) {
	const same = "Floodwater closed the harbour bridge in Varna on Monday night\n"
	set := newSet(t, 100, same+same+same, same+same+"Ticket prices rose")
	set.Eligible[1] = false
	onePerDocument(set)
	vectors := vectorsFile(t, "bridge 1 0\nprices 0 1\n")
	for _, similarity := range []string{"jaccard", "tf", "tfidf", "simfinder", "vectors"} {
		g := run(t, graphStage(), set, with{"similarity": similarity, "vectors": vectors}).Graph
		if !slices.Equal(g.A, []int32{0, 3}) || !slices.Equal(g.B, []int32{2, 4}) {
			t.Errorf("%s: got %s, want 0-2 and 3-4", similarity, edgesOf(g))
		}
	}
}

func TestVectorsOfAnotherLanguageAreRefused(t *testing.T) {
	_, err := try(t, graphStage(), newSet(t, 100, "The river rose"), with{"similarity": "vectors", "vectors": vectorsFile(t, "fleuve 1 0\n")})
	if err == nil || !strings.Contains(err.Error(), "none of the words") {
		t.Errorf("got %v", err)
	}
}

func TestVectorsWithNoFile(t *testing.T) {
	set, given := newSet(t, 100, "Police detained the captain\nBread is dear\nThe skipper was arrested by police"), with{"similarity": "vectors", "threshold": 0.5}
	if g := run(t, graphStage(), set, given).Graph; len(g.A) != 1 || g.A[0] != 0 || g.B[0] != 2 {
		t.Errorf("the built-in vectors give %s, want the edge 0-2", edgesOf(g))
	}
	set.Vectors = &stages.Vectors{Dimensions: 2, Values: []float32{1, 0, 0.6, 0.8, -1, 0}}
	if g := run(t, graphStage(), set, given).Graph; len(g.A) != 1 || g.B[0] != 1 || g.Weight[0] != 0.6 {
		t.Errorf("the layer gives %s, want 0-1 at 0.6", edgesOf(g))
	}
}

func TestManyCopiesGiveFewEdgesAndSaySo(t *testing.T) {
	const copies = 1100
	set := newSet(t, 100, strings.Repeat("Floodwater closed the harbour bridge in Varna on Monday night\n", copies))
	for _, similarity := range []string{"jaccard", "simfinder"} {
		got := run(t, graphStage(), set, with{"similarity": similarity})
		if edges := len(got.Graph.A); edges < copies || edges > 100*copies || len(got.Notes) == 0 {
			t.Errorf("%s: %d edges and the notes %q", similarity, edges, got.Notes)
		}
	}
}
