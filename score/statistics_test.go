package score

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// Siddharthan and Evans (2005), Tables 4 to 6 and section 5.2.
func TestAgreementGivesColumbiasFigures(t *testing.T) {
	scores := func(ranking ...int) (scores []float64) {
		for _, system := range slices.Sorted(slices.Values(ranking)) {
			scores = append(scores, -float64(slices.Index(ranking, system)))
		}
		return scores
	}
	pyramid := scores(1, 28, 8, 16, 19, 10, 4, 25, 7, 13)
	pyramidAdjusted := scores(1, 28, 16, 8, 10, 19, 25, 4, 7, 13)
	rougeAdjusted := scores(28, 1, 8, 16, 10, 7, 4, 19, 25, 13)
	rougeAdjustedOn25 := scores(28, 16, 10, 8, 1, 19, 4, 25, 7, 13)
	for name, c := range map[string]struct {
		a, b []float64
		want float64
	}{
		"adjusted ROUGE-2 and pyramid":       {rougeAdjusted, pyramidAdjusted, 0.844},
		"adjusted ROUGE-2 on 10 and 25 sets": {rougeAdjusted, rougeAdjustedOn25, 0.8},
		"ROUGE-2 on 25 sets and pyramid":     {rougeAdjustedOn25, pyramidAdjusted, 0.867},
		// The paper's text says 71% and 67%, which its Table 4 does not bear out.
		"ROUGE-2 and pyramid":   {scores(28, 1, 8, 7, 16, 10, 19, 4, 25, 13), pyramid, 0.844},
		"ROUGE-SU4 and pyramid": {scores(28, 1, 8, 7, 10, 16, 4, 19, 25, 13), pyramid, 0.8},
		"ties":                  {[]float64{1, 1, 2}, []float64{1, 0, 2}, 2. / 3},
	} {
		if got := Agreement(c.a, c.b); !near(got, c.want, 0.0005) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestSignificance(t *testing.T) {
	// The differences are 1, 2 and 3, so t = 2√3, and with two degrees of
	// freedom p = 1 − t/√(2+t²) = 1 − √(6/7).
	a, b := []float64{2, 4, 9}, []float64{1, 2, 6}
	if got := Significance(a, b); !near(got, 0.07418, 1e-5) {
		t.Errorf("got %v", got)
	}
	if same, one := Significance(a, a), Significance(a[:1], b[:1]); same != 1 || one != 1 {
		t.Errorf("equal systems give %v and one set gives %v, want 1", same, one)
	}
	if got := Significance([]float64{1, 2}, []float64{0, 1}); got != 0 {
		t.Errorf("a constant lead gives %v", got)
	}
}

// The mean of 400 draws with deviation 1 has a standard error of 0.05.
func TestIntervalIsNearTheNormalOne(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	scores := make([]float64, 400)
	for i := range scores {
		scores[i] = random.NormFloat64()
	}
	e := Estimates(1, scores)[0]
	if !near(e.High-e.Mean, 1.96*0.05, 0.015) || !near(e.Mean-e.Low, 1.96*0.05, 0.015) {
		t.Errorf("got %+v", e)
	}
	if Estimates(1, make([]float64, 400), scores)[1] != e || Estimates(2, scores)[0] == e {
		t.Error("the seed, and nothing else, must decide the resamples")
	}
}

func TestRanks(t *testing.T) {
	if got := Ranks([]float64{0.2, 0.9, 0.2, 0.1}); !slices.Equal(got, []float64{2.5, 1, 2.5, 4}) {
		t.Errorf("got %v", got)
	}
}

func TestPermutation(t *testing.T) {
	// Of the 8 ways to sign 3, 2 and -1, the sums 4 and 6 and their negatives are as far from 0.
	if got := Permutation(1, []float64{0.3, 0.2, 0}, []float64{0, 0, 0.1}); got != 0.5 {
		t.Errorf("three sets: got %v, want 0.5", got)
	}
	// With equal gaps it is the sign test: 2 P(X >= wins) for X binomial with p = 1/2.
	for _, c := range []struct {
		sets, wins   int
		want, within float64
	}{{10, 9, 22.0 / 1024, 0}, {10, 5, 1, 0}, {20, 15, 0.04139, 0.003}, {100, 60, 0.05689, 0.003}, {100, 100, 1.0 / 65537, 0}} {
		a, b := make([]float64, c.sets), make([]float64, c.sets)
		for i := range a {
			if i < c.wins {
				a[i] = 0.1
			} else {
				b[i] = 0.1
			}
		}
		if got := Permutation(1, a, b); math.Abs(got-c.want) > c.within {
			t.Errorf("%d wins of %d: got %v, want %v", c.wins, c.sets, got, c.want)
		}
	}
}

func TestHolm(t *testing.T) {
	// In rising order they are multiplied by 4, 3, 2 and 1, and none may fall below the one before.
	if got, want := Holm([]float64{0.25, 0.0625, 0.625, 0.75}), []float64{0.75, 0.25, 1, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
