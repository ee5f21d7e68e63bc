package main

import (
	"context"
	"fmt"
	"hash/crc32"
	"math"
	"path"
	"slices"
	"strings"

	"gonum.org/v1/gonum/integrate"
	"gonum.org/v1/gonum/stat"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/grader"
)

const (
	folds = 4
	// ridge keeps the weights of rare features small.
	ridge = 2
)

// A lesson is the labelled lines of one set.
type lesson struct {
	*grader.Features
	labels []label
	fold   int
}

// foldOf keeps sets of one name together, since corpora share topics.
func foldOf(set string) int { return int(crc32.ChecksumIEEE([]byte(path.Base(set))) % folds) }

// A question is what one regression tells of a line. Not every label answers it.
type question struct {
	name   string
	answer func(label) (yes, answered bool)
	weight func(*grader.Row) *float32
}

// The corpora's labels have no context, and their grade is 0 also for a key fact that is unclear.
func questions() []question {
	return []question{
		{"lead", func(l label) (bool, bool) { return l.is(leads), true }, func(r *grader.Row) *float32 { return &r.Lead }},
		{"key", func(l label) (bool, bool) { return l.worth >= 2, l.context != "" || l.worth > 0 }, func(r *grader.Row) *float32 { return &r.Key }},
		{"clear", func(l label) (bool, bool) { return l.context == nothing || l.context == anyLead, l.context != "" }, func(r *grader.Row) *float32 { return &r.Clear }},
		{"follows", func(l label) (bool, bool) {
			return l.context == nothing || l.context == anyLead || l.context == previous, l.context != ""
		}, func(r *grader.Row) *float32 { return &r.Follows }},
		{"current", func(l label) (bool, bool) { return !l.is(outdated), l.context != "" }, func(r *grader.Row) *float32 { return &r.Current }},
	}
}

// examples holds those of each fold.
type examples [folds][]logistic.Example

func (e *examples) add(fold int, features []float32, yes bool) {
	example := logistic.Example{Features: slices.Clone(features)}
	if yes {
		example.Label = 1
	}
	e[fold] = append(e[fold], example)
}

func fit(ctx context.Context, lessons []lesson) (*grader.File, error) {
	file := &grader.File{Lines: rowsOf(lessons[0].LineNames)}
	var lead []float32
	for _, q := range questions() {
		var e examples
		for _, l := range lessons {
			for i, label := range l.labels {
				if yes, answered := q.answer(label); answered {
					e.add(l.fold, l.Lines[i], yes)
				}
			}
		}
		weights, err := e.fit(ctx, q.name)
		if err != nil {
			return nil, err
		}
		if lead == nil {
			lead = weights
		}
		for i, weight := range weights {
			*q.weight(&file.Lines[i]) = weight
		}
	}
	pairs, names := pairsOf(lessons, lead)
	weights, err := pairs.fit(ctx, "repeats")
	file.Pairs = rowsOf(names)
	for i, weight := range weights {
		file.Pairs[i].Repeats = weight
	}
	return file, err
}

func rowsOf(names []string) []grader.Row {
	rows := make([]grader.Row, len(names))
	for i, name := range names {
		rows[i].Feature = name
	}
	return rows
}

// pairsOf returns an example for each two lines whose facts are labelled.
func pairsOf(lessons []lesson, lead []float32) (e examples, names []string) {
	for _, l := range lessons {
		var leads []float32
		for _, features := range l.Lines {
			leads = append(leads, logistic.Chance(lead, features))
		}
		if own := l.Pairs(leads, func(i, j int, features []float32) {
			if a, b := l.labels[i], l.labels[j]; a.facts != "" && b.facts != "" {
				e.add(l.fold, features, strings.ContainsAny(a.facts, b.facts))
			}
		}); own != nil {
			names = own
		}
	}
	return e, names
}

// fit returns the weights for all folds, to three decimals, and prints the cross-validated area under the ROC curve.
func (e *examples) fit(ctx context.Context, name string) ([]float32, error) {
	zeros := make([]float32, len(e[0][0].Features))
	var chances []float64
	var answers []bool
	for fold := range folds {
		weights, err := logistic.Fit(ctx, slices.Concat(slices.Concat(e[:fold]...), slices.Concat(e[fold+1:]...)), zeros, ridge)
		if err != nil {
			return nil, err
		}
		for _, example := range e[fold] {
			chances, answers = append(chances, float64(logistic.Chance(weights, example.Features))), append(answers, example.Label == 1)
		}
	}
	stat.SortWeightedLabeled(chances, answers, nil)
	hits, falseAlarms, _ := stat.ROC(nil, chances, answers, nil)
	fmt.Printf("%-8s %6d examples, AUC %.3f\n", name, len(chances), integrate.Trapezoidal(falseAlarms, hits))
	weights, err := logistic.Fit(ctx, slices.Concat(e[:]...), zeros, ridge)
	for i, weight := range weights {
		weights[i] = float32(math.Round(1000*float64(weight)) / 1000)
	}
	return weights, err
}
