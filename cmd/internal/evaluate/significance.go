package evaluate

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"msum.example/msum/score"
)

// A Test is a paired, two-sided test over the sets.
type Test string

// The tests.
const (
	TTest           Test = "t"
	PermutationTest Test = "permutation"
)

// ParseTest returns the test of a name.
func ParseTest(name string) (Test, error) {
	if test := Test(strings.ToLower(name)); test == TTest || test == PermutationTest {
		return test, nil
	}
	return "", fmt.Errorf("there is no test %q; use t or permutation", name)
}

func (t Test) label() string {
	if t == PermutationTest {
		return "permutation test"
	}
	return "t-test"
}

// A Gap is how far one system is ahead of another, over the sets on which both have a score.
type Gap struct {
	Difference float64 `json:"difference"`
	P          float64 `json:"p"`
	// Holm is P corrected for the other tests on the same corpus and metric.
	Holm float64 `json:"holm"`

	// alone keeps a test of the oracle out of that correction, so that adding it changes no other figure.
	alone bool
}

// A Comparison tests a system against the baseline.
type Comparison struct {
	Corpus   string       `json:"corpus"`
	Metric   score.Metric `json:"metric"`
	System   string       `json:"system"`
	Baseline string       `json:"baseline"`
	*Gap
}

// A Pair compares two systems on the ranking metric.
type Pair struct {
	Corpus string `json:"corpus"`
	Better string `json:"better"`
	Worse  string `json:"worse"`
	*Gap
}

// test compares each system with the baseline, on every metric.
func (r *Report) test(name string) {
	for _, systems := range r.asGiven() {
		baseline := systems[max(0, slices.IndexFunc(systems, func(s *Standing) bool { return s.Name == name }))]
		for _, metric := range r.metrics {
			var gaps []*Gap
			for _, s := range having(systems, metric) {
				if s != baseline && baseline.Scores[metric] != nil {
					gaps = append(gaps, r.gap(s, baseline, metric))
					r.Comparisons = append(r.Comparisons, Comparison{s.Corpus, metric, s.Name, baseline.Name, gaps[len(gaps)-1]})
				}
			}
			correct(gaps)
		}
	}
}

// pairs compares every two of a corpus's systems, which come the best first.
func (r *Report) pairs(systems []*Standing) (pairs []Pair) {
	var gaps []*Gap
	ranked := having(systems, r.RankedBy)
	for i, better := range ranked {
		for _, worse := range ranked[i+1:] {
			gap := r.gap(better, worse, r.RankedBy)
			gaps, pairs = append(gaps, gap), append(pairs, Pair{better.Corpus, better.Name, worse.Name, gap})
		}
	}
	correct(gaps)
	return pairs
}

func (r *Report) gap(system, other *Standing, metric score.Metric) *Gap {
	var a, b []float64
	measure := r.Measure.within(metric)
	for i := range system.Sets {
		if x, y := system.Sets[i].Scores[metric], other.Sets[i].Scores[metric]; x != nil && y != nil {
			a, b = append(a, x[measure]), append(b, y[measure])
		}
	}
	gap := &Gap{alone: system.ceiling || other.ceiling}
	if r.Test == PermutationTest {
		gap.P = score.Permutation(r.seed, a, b)
	} else {
		gap.P = score.Significance(a, b)
	}
	if gap.Holm = gap.P; len(a) > 0 {
		gap.Difference = stat.Mean(a, nil) - stat.Mean(b, nil)
	}
	return gap
}

func correct(gaps []*Gap) {
	family := slices.DeleteFunc(gaps, func(gap *Gap) bool { return gap.alone })
	ps := make([]float64, len(family))
	for i, gap := range family {
		ps[i] = gap.P
	}
	for i, p := range score.Holm(ps) {
		family[i].Holm = p
	}
}

func (r *Report) comparisonOf(s *Standing, metric score.Metric) (Comparison, bool) {
	for _, c := range r.Comparisons {
		if c.Corpus == s.Corpus && c.System == s.Name && c.Metric == metric {
			return c, true
		}
	}
	return Comparison{}, false
}

// baselineOn returns the system that others were tested against on a corpus, or "".
func (r *Report) baselineOn(corpus string) string {
	for _, c := range r.Comparisons {
		if c.Corpus == corpus {
			return c.Baseline
		}
	}
	return ""
}
