package evaluate

import (
	"encoding/json"
	"fmt"
	"maps"

	"msum.example/msum/score"
)

// reportVersion is the version of the JSON form of a [Report].
const reportVersion = 1

// A Report holds the results of an evaluation.
type Report struct {
	Version   int          `json:"version"`
	Signature string       `json:"signature"`
	RankedBy  score.Metric `json:"ranked_by"`
	Measure   Measure      `json:"measure"`
	Test      Test         `json:"test"`
	// Systems has an entry for each system on each corpus, in the order given.
	Systems     []*Standing  `json:"systems"`
	Comparisons []Comparison `json:"comparisons,omitempty"`
	// Pairs are tested only for an output that shows them.
	Pairs     []Pair      `json:"pairs,omitempty"`
	Agreement []Agreement `json:"agreement,omitempty"`
	MeanRanks []MeanRank  `json:"mean_ranks,omitempty"`
	Notes     []string    `json:"notes,omitempty"`

	// Failed means that a system has no summary at all. A note says which.
	Failed bool `json:"-"`

	metrics []score.Metric
	seed    uint64
}

// noteAbsent finds the systems whose zeros are no result.
func (r *Report) noteAbsent() {
	for _, s := range r.Systems {
		if s.Faults.Missing == len(s.Sets) {
			r.Failed = true
			r.Notes = append(r.Notes, fmt.Sprintf("%s has no summary for any set of %s, so its zeros are no result; check that it is the right system", s.Name, s.Corpus))
		}
	}
}

// A Standing is how one system did on one corpus.
type Standing struct {
	Name      string                     `json:"name"`
	Corpus    string                     `json:"corpus"`
	Signature string                     `json:"signature,omitempty"`
	Scores    map[score.Metric]Estimates `json:"scores"`
	Faults    Faults                     `json:"faults"`
	Sets      []SetScores                `json:"sets"`

	// ceiling marks the oracle, which is no rival.
	ceiling bool
}

// Estimates sums up each measure of a metric over the sets.
type Estimates map[Measure]score.Estimate

// MarshalJSON gives each mean under its measure's name, and the rest under "estimates".
func (e Estimates) MarshalJSON() ([]byte, error) {
	fields := map[Measure]any{"estimates": map[Measure]score.Estimate(e)}
	for measure, estimate := range e {
		fields[measure] = estimate.Mean
	}
	return json.Marshal(fields)
}

// SetScores holds the scores of one summary.
type SetScores struct {
	Name   string                               `json:"name"`
	Scores map[score.Metric]map[Measure]float64 `json:"scores"`
	Faults Faults                               `json:"faults,omitzero"`
}

func (s SetScores) put(metric score.Metric, result score.Score) {
	s.Scores[metric] = map[Measure]float64{}
	for _, measure := range measuresOf(metric) {
		s.Scores[metric][measure] = measure.Of(result)
	}
}

// sumUp returns the standing of the system that has the given entry in each set.
func (e *Evaluation) sumUp(corpus string, system System, sets []scoredSet, entry int) *Standing {
	s := &Standing{Name: system.Name, Corpus: corpus, Signature: system.signature, ceiling: system.ceiling}
	for _, set := range sets {
		own := SetScores{set.name, map[score.Metric]map[Measure]float64{}, set.entries[entry].faults}
		for i, metric := range e.Metrics {
			own.put(metric, set.entries[entry].scores[i])
		}
		for _, judge := range e.Judges {
			if result, ok := judge.scoreOf(corpus, system.Name, set.name); ok {
				own.put(judge.Metric, result)
			}
		}
		s.Sets = append(s.Sets, own)
	}
	e.total(s)
	return s
}

// total sums up the sets of a standing.
func (e *Evaluation) total(s *Standing) {
	for _, set := range s.Sets {
		s.Faults.add(set.Faults)
	}
	s.Scores = s.estimate(e.Seed, e.Metrics...)
	for _, judge := range e.Judges {
		if len(s.series(judge.Metric, recall)) > 0 {
			maps.Copy(s.Scores, s.estimate(e.Seed, judge.Metric))
		}
	}
}

// estimate sums up metrics that cover the same sets.
func (s *Standing) estimate(seed uint64, metrics ...score.Metric) map[score.Metric]Estimates {
	var series [][]float64
	for _, metric := range metrics {
		for _, measure := range measuresOf(metric) {
			series = append(series, s.series(metric, measure))
		}
	}
	estimates, byMetric := score.Estimates(seed, series...), map[score.Metric]Estimates{}
	for _, metric := range metrics {
		byMetric[metric] = Estimates{}
		for _, measure := range measuresOf(metric) {
			byMetric[metric][measure], estimates = estimates[0], estimates[1:]
		}
	}
	return byMetric
}

// series returns the score of each set that has one.
func (s *Standing) series(metric score.Metric, measure Measure) (scores []float64) {
	for _, set := range s.Sets {
		if own, ok := set.Scores[metric][measure.within(metric)]; ok {
			scores = append(scores, own)
		}
	}
	return scores
}

// estimateOf returns a system's estimate for the report's measure of a metric.
func (r *Report) estimateOf(s *Standing, metric score.Metric) score.Estimate {
	return s.Scores[metric][r.Measure.within(metric)]
}
