package score

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"msum.example/msum/internal/base/num"
)

// An Estimate sums up one system's scores over the sets of a corpus.
type Estimate struct {
	Mean float64 `json:"mean"`
	// Low and High bound the 95% bootstrap percentile interval of the mean.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// Deviation is the sample standard deviation, and 0 for a single set.
	Deviation float64 `json:"deviation"`
	// Adjusted is the mean minus the deviation, which penalizes a system that
	// varies from set to set (Siddharthan and Evans 2005, section 5.2).
	Adjusted float64 `json:"adjusted"`
}

// resamples is the number of bootstrap resamples, as in the DUC evaluations.
const resamples = 1000

// Estimates sums up each series of scores. All have one score for each of the
// same sets, and at least one. The resamples depend on the seed and the number
// of sets alone, so no series changes the interval of another.
func Estimates(seed uint64, series ...[]float64) []Estimate {
	if len(series) == 0 {
		return nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	drawn := make([]float64, len(series[0]))
	means := make([]float64, len(series)*resamples)
	for resample := range resamples {
		clear(drawn)
		for range drawn {
			drawn[random.IntN(len(drawn))]++
		}
		for i, scores := range series {
			means[i*resamples+resample] = floats.Dot(drawn, scores) / float64(len(drawn))
		}
	}
	estimates := make([]Estimate, len(series))
	for i, scores := range series {
		e, means := &estimates[i], means[i*resamples:][:resamples]
		slices.Sort(means)
		e.Low, e.High = stat.Quantile(0.025, stat.Empirical, means, nil), stat.Quantile(0.975, stat.Empirical, means, nil)
		if e.Mean = stat.Mean(scores, nil); len(scores) > 1 {
			e.Deviation = stat.StdDev(scores, nil)
		}
		e.Adjusted = e.Mean - e.Deviation
	}
	return estimates
}

// Ranks returns the rank of each score, with 1 for the highest. Equal scores
// share the mean of their ranks.
func Ranks(scores []float64) []float64 {
	ranks := make([]float64, len(scores))
	for i, own := range scores {
		above := floats.Count(func(other float64) bool { return other > own }, scores)
		level := floats.Count(func(other float64) bool { return other == own }, scores)
		ranks[i] = float64(above) + float64(level+1)/2
	}
	return ranks
}

// Agreement returns the share of the pairs of systems that two metrics put in
// the same order (Siddharthan and Evans 2005, section 4.2). a and b hold a
// score for each of the same systems. A tie agrees only with a tie, and with
// no pair to compare the share is 0.
func Agreement(a, b []float64) float64 {
	agreed, pairs := 0.0, 0.0
	for i := range a {
		for j := range i {
			if pairs++; (a[i] < a[j]) == (b[i] < b[j]) && (a[i] > a[j]) == (b[i] > b[j]) {
				agreed++
			}
		}
	}
	return num.Ratio(agreed, pairs)
}
