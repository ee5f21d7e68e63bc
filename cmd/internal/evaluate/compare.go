package evaluate

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"msum.example/msum/score"
)

// An Agreement says how alike two metrics rank the systems that have both.
type Agreement struct {
	Corpus  string          `json:"corpus"`
	Metrics [2]score.Metric `json:"metrics"`
	Systems int             `json:"systems"`
	// Means and Adjusted are the shares of the pairs of systems that are put in the same order.
	Means    float64 `json:"means"`
	Adjusted float64 `json:"adjusted"`
	// Pearson is the correlation of the means, and 0 if either is constant.
	Pearson float64 `json:"pearson"`
}

// A MeanRank is a system's rank on each metric, averaged over the corpora that
// it entered (Thomas et al. 2015, Table 1).
type MeanRank struct {
	Name    string                   `json:"name"`
	Corpora int                      `json:"corpora"`
	Ranks   map[score.Metric]float64 `json:"ranks"`
}

func (r *Report) compare() {
	for _, systems := range r.byCorpus() {
		for i, a := range r.metrics {
			for _, b := range r.metrics[i+1:] {
				if both := having(having(systems, a), b); len(both) > 1 {
					r.Agreement = append(r.Agreement, r.agreement(both, a, b))
				}
			}
		}
	}
	if len(r.byCorpus()) > 1 {
		r.MeanRanks = r.meanRanks()
	}
}

// asGiven returns the standings on each corpus, in the order of the systems.
func (r *Report) asGiven() (groups [][]*Standing) {
	for i, s := range r.Systems {
		if i == 0 || s.Corpus != r.Systems[i-1].Corpus {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], s)
	}
	return groups
}

// byCorpus returns the standings on each corpus, the best first.
func (r *Report) byCorpus() [][]*Standing {
	groups := r.asGiven()
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b *Standing) int {
			return cmp.Or(len(b.Scores[r.RankedBy])-len(a.Scores[r.RankedBy]),
				cmp.Compare(r.estimateOf(b, r.RankedBy).Mean, r.estimateOf(a, r.RankedBy).Mean))
		})
	}
	return groups
}

// having returns the systems that have a score on a metric. Only those that people give can be absent.
func having(systems []*Standing, metric score.Metric) []*Standing {
	return slices.DeleteFunc(slices.Clone(systems), func(s *Standing) bool { return s.Scores[metric] == nil })
}

func (r *Report) columns(systems []*Standing, metric score.Metric) (means, adjusted []float64) {
	for _, s := range systems {
		estimate := r.estimateOf(s, metric)
		means, adjusted = append(means, estimate.Mean), append(adjusted, estimate.Adjusted)
	}
	return means, adjusted
}

func (r *Report) agreement(systems []*Standing, a, b score.Metric) Agreement {
	meansA, adjustedA := r.columns(systems, a)
	meansB, adjustedB := r.columns(systems, b)
	pearson := stat.Correlation(meansA, meansB, nil)
	if math.IsNaN(pearson) || math.IsInf(pearson, 0) {
		pearson = 0
	}
	return Agreement{
		systems[0].Corpus, [2]score.Metric{a, b}, len(systems),
		score.Agreement(meansA, meansB), score.Agreement(adjustedA, adjustedB), pearson,
	}
}

func (r *Report) meanRanks() (all []MeanRank) {
	type key struct {
		system string
		metric score.Metric
	}
	ranks, corpora := map[key][]float64{}, map[string]int{}
	for _, systems := range r.byCorpus() {
		for _, s := range systems {
			if corpora[s.Name]++; corpora[s.Name] == 1 {
				all = append(all, MeanRank{Name: s.Name, Ranks: map[score.Metric]float64{}})
			}
		}
		for _, metric := range r.metrics {
			ranked := having(systems, metric)
			means, _ := r.columns(ranked, metric)
			for i, rank := range score.Ranks(means) {
				k := key{ranked[i].Name, metric}
				ranks[k] = append(ranks[k], rank)
			}
		}
	}
	for i, system := range all {
		all[i].Corpora = corpora[system.Name]
		for _, metric := range r.metrics {
			if own := ranks[key{system.Name, metric}]; own != nil {
				system.Ranks[metric] = stat.Mean(own, nil)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b MeanRank) int {
		return cmp.Compare(cmp.Or(a.Ranks[r.RankedBy], math.Inf(1)), cmp.Or(b.Ranks[r.RankedBy], math.Inf(1)))
	})
	return all
}
