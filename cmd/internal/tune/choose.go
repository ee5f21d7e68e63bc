package tune

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// choose finds the best variant of each band.
func (s *Search) choose(trials []trial, base *variant, variants []*variant) *Report {
	report := &Report{
		Version: reportVersion, Signature: s.Signature(), Base: s.Base.Signature(), Metric: s.Measure.Label(s.RankedBy),
		Points: len(variants), Folds: s.Folds, Mixes: s.Mixer.Counts,
	}
	for _, corpus := range s.Corpora {
		report.Corpora = append(report.Corpora, corpus.Name)
	}
	for i := range len(s.Bounds) + 1 {
		band := Band{UpTo: 1, winner: base}
		if i > 0 {
			band.Above = &s.Bounds[i-1]
		}
		if i < len(s.Bounds) {
			band.UpTo = s.Bounds[i]
		}
		own := slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !band.holds(t.share) })
		if band.Sets = len(own); band.Sets == 0 {
			report.Notes = append(report.Notes, fmt.Sprintf("no set has an English share %s, so that band keeps the config as given", band))
		} else {
			band.fit(own, variants, s.Folds)
		}
		report.Bands = append(report.Bands, band)
	}
	return report
}

func (b *Band) holds(share float64) bool {
	return (b.Above == nil || share > *b.Above) && share <= b.UpTo
}

func (b *Band) fit(trials []trial, variants []*variant, folds int) {
	totals := totalsOf(trials)
	for i, v := range variants {
		b.Ranking = append(b.Ranking, Ranked{v.point, totals[i] / float64(len(trials))})
	}
	slices.SortStableFunc(b.Ranking, func(x, y Ranked) int { return cmp.Compare(y.Score, x.Score) })
	best := floats.MaxIdx(totals)
	b.winner, b.Settings, b.Fitted = variants[best], variants[best].point, b.Ranking[0].Score
	for _, t := range trials {
		b.Untuned += t.untuned / float64(len(trials))
	}
	b.CrossValidated = crossValidate(trials, folds)
}

// totalsOf sums each variant's scores.
func totalsOf(trials []trial) []float64 {
	totals := make([]float64, len(trials[0].scores))
	for _, t := range trials {
		floats.Add(totals, t.scores)
	}
	return totals
}

// crossValidate returns the mean score when each fold gets the variant that is
// best on the others, or nil if there is only one topic. Topics are dealt to
// the folds in the order of their names.
func crossValidate(trials []trial, folds int) *float64 {
	var topics []string
	for _, t := range trials {
		topics = append(topics, t.topic)
	}
	slices.Sort(topics)
	topics = slices.Compact(topics)
	if folds = min(folds, len(topics)); folds < 2 {
		return nil
	}
	total := 0.0
	for fold := range folds {
		var held, rest []trial
		for _, t := range trials {
			if at, _ := slices.BinarySearch(topics, t.topic); at%folds == fold {
				held = append(held, t)
			} else {
				rest = append(rest, t)
			}
		}
		total += totalsOf(held)[floats.MaxIdx(totalsOf(rest))]
	}
	return new(total / float64(len(trials)))
}
