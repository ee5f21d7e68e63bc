package main

import (
	"context"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"msum.example/msum/internal/grader"
	"msum.example/msum/stages/brief"
)

// ownReadings has a row for each line of the briefs that a model read, in
// their order: its set, its place from 1, its document, the [key] of its
// sentence, its length in words, and its faults there.
//
// The faults are L for a lead that is not the main event, R for a repeat, D for
// a dangling reference, S for stale or out of order, F for filler and B for broken.
//
//go:embed readings.tsv
var ownReadings []byte

// A reading is a reader's opinion of one brief.
type reading struct {
	lines  []label
	words  []int
	faults []string
}

// readReadings returns the readings by set.
func readReadings() (map[string][]*reading, error) {
	rows, err := readTable(ownReadings)
	bySet := map[string][]*reading{}
	var r *reading
	for _, row := range rows {
		if row[1] == "1" {
			r = &reading{}
			bySet[row[0]] = append(bySet[row[0]], r)
		}
		words, err := strconv.Atoi(row[4])
		if err != nil {
			return nil, err
		}
		r.lines, r.words, r.faults = append(r.lines, label{document: row[2], key: row[3]}), append(r.words, words), append(r.faults, row[5])
	}
	return bySet, err
}

// fitSteps adds the model of steps to a file that has those of lines and pairs, whose grades it reads.
func fitSteps(ctx context.Context, file *grader.File, sets *library) error {
	bySet, err := readReadings()
	if err != nil {
		return err
	}
	var e examples
	model := file.Model()
	for _, name := range slices.Sorted(maps.Keys(bySet)) {
		set, err := sets.analyse(ctx, name, true)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		grades := model.Grade(ctx, set, grader.UsualDemands())
		for _, r := range bySet[name] {
			var printed []brief.Printed
			for i, sentence := range locate(set, r.lines) {
				printed = append(printed, brief.Printed{Sentence: sentence, Words: r.words[i]})
			}
			for i, step := range brief.Steps(set, grades, printed) {
				_, features := step.Features()
				e.add(foldOf(name), features, r.faults[i+1] == "")
			}
		}
	}
	weights, err := e.fit(ctx, "passes")
	names, _ := new(grader.Step).Features()
	file.Steps = rowsOf(names)
	for i, weight := range weights {
		file.Steps[i].Passes = weight
	}
	return err
}
