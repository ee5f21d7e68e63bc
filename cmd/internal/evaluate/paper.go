package evaluate

import (
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/cmd/internal/table"
	"msum.example/msum/score"
)

// paperTable has a row for each system as given, and a column for each corpus and metric.
func (r *Report) paperTable() table.Table {
	t := table.Table{Title: r.caption(), Headings: []string{"System"}}
	var names []string
	for _, s := range r.Systems {
		if !slices.Contains(names, s.Name) {
			names = append(names, s.Name)
			t.Add(s.Name)
		}
	}
	corpora := r.asGiven()
	for _, systems := range corpora {
		for _, metric := range r.metrics {
			var heading []string
			if len(corpora) > 1 {
				heading = append(heading, systems[0].Corpus)
			}
			if len(corpora) == 1 || len(r.metrics) > 1 {
				heading = append(heading, printedName(metric))
			}
			t.Headings = append(t.Headings, strings.Join(heading, " "))
			column := r.results(having(systems, metric), metric)
			for i, name := range names {
				t.Rows[i] = append(t.Rows[i], column[name])
			}
		}
	}
	return t
}

// results returns the cells of a column, by system. Those that print as the highest are the best.
func (r *Report) results(systems []*Standing, metric score.Metric) map[string]table.Result {
	scale, highest := 100.0, 0.0
	if metric == score.NPowER || metric == Grade {
		scale = 1
	}
	for _, s := range systems {
		if !s.ceiling {
			highest = max(highest, r.estimateOf(s, metric).Mean)
		}
	}
	results := map[string]table.Result{}
	for _, s := range systems {
		result := table.Result{Number: fixed(scale*r.estimateOf(s, metric).Mean, 2)}
		result.Best = !s.ceiling && result.Number == fixed(scale*highest, 2)
		if c, ok := r.comparisonOf(s, metric); ok && c.Holm < 0.01 {
			result.Stars = 2
		} else if ok && c.Holm < 0.05 {
			result.Stars = 1
		}
		results[s.Name] = result
	}
	return results
}

func (r *Report) caption() string {
	what := map[Measure]string{recall: "recall", precision: "precision", fMeasure: "F1"}[r.Measure]
	if len(r.metrics) == 1 && r.Measure.within(r.metrics[0]) == value {
		what = printedName(r.metrics[0])
	} else if len(r.metrics) == 1 {
		what = printedName(r.metrics[0]) + " " + what
	}
	var corpora, baselines []string
	for _, systems := range r.asGiven() {
		corpora = append(corpora, fmt.Sprintf("%s (%d sets)", systems[0].Corpus, len(systems[0].Sets)))
		if baseline := r.baselineOn(systems[0].Corpus); baseline != "" && !slices.Contains(baselines, baseline) {
			baselines = append(baselines, baseline)
		}
	}
	caption := fmt.Sprintf("Mean %s on %s; shares are in percent.", what, strings.Join(corpora, ", "))
	if baselines != nil {
		caption += fmt.Sprintf(" One star marks a difference from %s at the 5%% level, and two at 1%% (paired %s, Holm's correction).",
			strings.Join(baselines, " or "), r.Test.label())
	}
	return caption
}

// printedName is a metric's name as papers abbreviate it.
func printedName(metric score.Metric) string {
	if name, ok := map[score.Metric]string{
		score.RougeLsum: "R-Lsum", score.AutoSummENG: "AutoSummENG", score.MeMoG: "MeMoG", score.NPowER: "NPowER", Pyramid: "Pyramid", Grade: "Grade",
	}[metric]; ok {
		return name
	}
	return strings.ToUpper(strings.Replace(string(metric), "rouge", "r", 1))
}
