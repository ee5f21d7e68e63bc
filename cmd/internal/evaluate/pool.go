package evaluate

import (
	"errors"
	"fmt"
	"slices"

	"msum.example/msum/score"
)

// pool replaces a report's standings by one for each system that entered every
// corpus. Sets that share a name, such as one topic in several languages, are
// not independent, so they count as one set with their mean score.
func (e *Evaluation) pool(r *Report) error {
	var pooled []*Standing
	for _, system := range e.Systems {
		own := slices.DeleteFunc(slices.Clone(r.Systems), func(s *Standing) bool { return s.Name != system.Name })
		if len(own) < len(e.Corpora) {
			r.Notes = append(r.Notes, system.Name+" did not enter every corpus, so --pool leaves it out")
			continue
		}
		s := &Standing{Name: system.Name, Corpus: fmt.Sprint(len(e.Corpora), " corpora"), Signature: system.signature, ceiling: system.ceiling}
		topics := map[string][]SetScores{}
		for _, standing := range own {
			for _, set := range standing.Sets {
				if topics[set.Name] = append(topics[set.Name], set); len(topics[set.Name]) == 1 {
					s.Sets = append(s.Sets, set)
				}
			}
		}
		for i, set := range s.Sets {
			s.Sets[i] = meanOf(topics[set.Name])
		}
		e.total(s)
		pooled = append(pooled, s)
	}
	if r.Systems = pooled; pooled == nil {
		return errors.New("no system entered every corpus; leave out --pool")
	}
	return nil
}

// meanOf averages each score over the sets that have it, and adds up their faults.
func meanOf(sets []SetScores) SetScores {
	mean := SetScores{Name: sets[0].Name, Scores: map[score.Metric]map[Measure]float64{}}
	counts := map[score.Metric]float64{}
	for _, set := range sets {
		mean.Faults.add(set.Faults)
		for metric, measures := range set.Scores {
			if counts[metric]++; counts[metric] == 1 {
				mean.Scores[metric] = map[Measure]float64{}
			}
			for measure, own := range measures {
				mean.Scores[metric][measure] += (own - mean.Scores[metric][measure]) / counts[metric]
			}
		}
	}
	return mean
}
