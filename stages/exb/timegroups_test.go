package exb

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/stages"
)

// An article has a date line, and refers to one day in each sentence. Days
// count from 1 January 2024, and a date line of 0 is none.
type article struct {
	dateLine int
	refers   []int
}

func january(n int) string { return (parseDay("2023-12-31") + day(n)).String() }

func datedSet(t *testing.T, articles []article) *stages.Set {
	t.Helper()
	var texts []string
	for _, a := range articles {
		texts = append(texts, strings.Repeat("word\n", max(1, len(a.refers))))
	}
	set, sentence := newSet(t, 100, texts...), 0
	for d, a := range articles {
		if a.dateLine > 0 {
			set.Documents[d].Date = january(a.dateLine)
		}
		for i, n := range a.refers {
			set.Dates = append(set.Dates, stages.Date{Sentence: sentence + i, From: january(n), To: january(n)})
		}
		sentence += max(1, len(a.refers))
	}
	return set
}

func TestTimeGroups(t *testing.T) {
	mixed := []article{{20, []int{2, 3, 19}}, {}, {10, nil}, {0, []int{25}}, {}}
	for name, c := range map[string]struct {
		articles []article
		options  with
		want     string
	}{
		"OTC joins at 9 of 10 days":     {[]article{{10, []int{1, 10}}, {11, []int{2, 11}}}, nil, "[[0 1]]"},
		"OTC parts at 8 of 10 days":     {[]article{{12, []int{3, 12}}, {10, []int{1, 10}}}, nil, "[[1] [0]]"},
		"OTC widens as documents join":  {[]article{{1, nil}, {5, nil}, {9, []int{1, 9}}, {20, nil}}, nil, "[[0 1 2] [3]]"},
		"OTC keeps the undated":         {mixed, nil, "[[0 2] [3] [1 4]]"},
		"1PC by date line":              {mixed, with{"by": "1PC"}, "[[2] [0] [3] [1] [4]]"},
		"1PC by median":                 {mixed, with{"by": "1PC", "central": "median"}, "[[0] [2] [3] [1] [4]]"},
		"1PC-Reorder by timeframe":      {mixed, with{"by": "1PC-Reorder"}, "[[0] [2] [3] [1] [4]]"},
		"AIO":                           {mixed, with{"by": "AIO"}, "[[0 1 2 3 4]]"},
		"LVC with nothing dated":        {[]article{{}, {}}, with{"by": "LVC"}, "[[0 1]]"},
		"OTC by sentence lists sources": {[]article{{9, []int{1, 9}}, {9, nil}}, with{"unit": "sentence"}, "[[0] [0 1]]"},
		// The times are 0 0 2 | 20 22. The right has 1/21 < 0.1, and the left 0.94/0.67.
		"LVC": {[]article{{1, nil}, {1, nil}, {3, nil}, {21, nil}, {23, nil}}, with{"by": "LVC"}, "[[0 1] [2] [3 4]]"},
	} {
		var got [][]int
		for _, group := range run(t, timeGroupsStage(), datedSet(t, c.articles), c.options).Groups {
			got = append(got, group.Documents)
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}

func TestGroupsCarryTimeframesAndSentences(t *testing.T) {
	set := datedSet(t, []article{{30, []int{9, 2}}, {9, nil}, {}})
	for unit, want := range map[string]string{
		"document": "[{[0 1] [] 2024-01-02 2024-01-09 0} {[2] []   0}]",
		"sentence": "[{[0] [1] 2024-01-02 2024-01-02 0} {[0 1] [0 2] 2024-01-09 2024-01-09 0} {[2] [3]   0}]",
	} {
		if got := fmt.Sprint(run(t, timeGroupsStage(), set, with{"unit": unit}).Groups); got != want {
			t.Errorf("by %s: got %s, want %s", unit, got, want)
		}
	}
}

func TestTimelineMissesNoOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	items := make([]item, 300)
	for i := range items {
		from := day(random.IntN(400) - 200)
		items[i].timeframe = timeframe{from, from + day(random.IntN(1<<random.IntN(8)))}
	}
	line := newTimeline(items)
	for _, a := range items {
		var visited []int
		line.near(a.timeframe, func(i int) { visited = append(visited, i) })
		for i, b := range items {
			if a.from <= b.to && b.from <= a.to && !slices.Contains(visited, i) {
				t.Fatalf("%v overlaps %v, and was not visited", b.timeframe, a.timeframe)
			}
		}
	}
}
