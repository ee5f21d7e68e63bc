package events

import (
	"math"
	"slices"
	"testing"
)

// heapOf returns articles in one language, with the same weights in every view.
// Terms 0 and 1 are names, and the others common words.
func heapOf(articles ...map[int32]float32) *Heap {
	h := &Heap{terms: make([]term, 6), profiles: make([]Profile, len(articles))}
	h.terms[0].kind, h.terms[1].kind = name, name
	for a, weights := range articles {
		var entries []entry
		for term, w := range weights {
			entries = append(entries, entry{term, [views]float32{w, w, w}})
		}
		one := mix{{Weight: 1}}
		h.profiles[a] = Profile{Articles: []int{a}, languages: one, scripts: one, day: float64(3 * a), dated: 1}
		h.profiles[a].keep(h.terms, entries)
	}
	return h
}

func TestFeaturesOfAGroupAndAnArticle(t *testing.T) {
	h := heapOf(map[int32]float32{0: 0.6, 2: 0.8}, map[int32]float32{0: 0.6, 3: 0.8}, map[int32]float32{1: 0.8, 2: 0.6})
	// The mean of the first two is {0: 0.6, 2: 0.4, 3: 0.4}, of squared length
	// 0.68, on day 1.5. Its product with the third, of day 6, is 0.24.
	pair := h.Pair(h.Profile(0, 1), h.Profile(2))
	for feature, want := range map[int]float64{
		bodyRoot: math.Sqrt(0.24 / math.Sqrt(0.68)), articlesRoot: math.Sqrt(0.24), bodyWordingRoot: math.Sqrt(1 / math.Sqrt2),
		namesRoot: 0, nameClash: 1, figureClash: 0, headlineClash: 1 - 0.36, openingFound: (0.16/0.68 + 0.36) / 2,
		logSharedWords: math.Ln2, lesserSpread: 0, greaterSpread: 0.32, logDays: math.Log(5.5),
	} {
		if got := float64(pair.Features[feature]); math.Abs(got-want) > 1e-5 {
			t.Errorf("%s is %.5f, want %.5f", FeatureNames()[feature], got, want)
		}
	}
	if pair.Apart != 0 || pair.Barred {
		t.Errorf("they are %v apart, and barred is %v", pair.Apart, pair.Barred)
	}
}

func TestALargeGroupTakesSeveralInARound(t *testing.T) {
	c := &clustering{Grouper: Grouper{Threshold: 0.5}}
	for group, size := range []int{6, 1, 1, 1, 1, 1, 1} {
		c.groups, c.into = append(c.groups, &Profile{Articles: make([]int, size)}), append(c.into, int32(group))
	}
	for other, chance := range []float32{0.99, 0.98, 0.97, 0.96} {
		c.links = append(c.links, link{0, int32(1 + other), Odds{Event: chance}})
	}
	// Group 0 may grow by three, and the last link is too far below the strongest.
	c.links = append(c.links, link{5, 6, Odds{Event: 0.8}})
	if c.choose(); !slices.Equal(c.into, []int32{0, 0, 0, 0, 4, 5, 6}) {
		t.Errorf("the groups went into %v", c.into)
	}
}
