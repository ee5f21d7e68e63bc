package evaluate

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"msum.example/msum/internal/read"
	"msum.example/msum/internal/read/format"
	"msum.example/msum/score"
)

// ReadGrades reads a CSV or TSV file with the columns system, set, the one
// named by column and, optionally, corpus. A summary gets the mean of its rows.
func ReadGrades(path, column string, reading read.Options) (Ratings, error) {
	judge := Ratings{Grade, path, map[summaryKey]score.Score{}}
	text, err := read.Text(path, reading)
	if err != nil {
		return judge, err
	}
	needed := []string{"system", "set", format.FoldName(column)}
	table := format.FindTable(format.UnixLines(text), func(names []string) int {
		for _, need := range needed {
			if !slices.ContainsFunc(names, func(name string) bool { return format.FoldName(name) == need }) {
				return 0
			}
		}
		return len(needed)
	})
	if table.Names == nil {
		return judge, fmt.Errorf("%s: no row has the headings system, set and %s; add them, or name the grades with --grade-column", path, column)
	}
	grades := map[summaryKey][]float64{}
	for line, row := range table.Rows {
		values, err := table.Values(row)
		if err != nil {
			return judge, fmt.Errorf("%s, line %d: %w", path, line, err)
		}
		cells := map[string]string{}
		for _, v := range values {
			cells[format.FoldName(v.Name)] = v.Text
		}
		written := cells[format.FoldName(column)]
		if written == "" {
			continue
		}
		grade, err := strconv.ParseFloat(strings.Replace(written, ",", ".", 1), 64)
		key := keyOf(cells["corpus"], cells["system"], cells["set"])
		switch {
		case err != nil || math.IsNaN(grade) || math.IsInf(grade, 0):
			return judge, fmt.Errorf("%s, line %d: %q is not a grade; write a number, or leave it empty", path, line, written)
		case key.system == "" || key.set == "":
			return judge, fmt.Errorf("%s, line %d: the grade has no system or no set; fill in both, or remove the row", path, line)
		}
		grades[key] = append(grades[key], grade)
	}
	for key, given := range grades {
		mean := stat.Mean(given, nil)
		judge.scores[key] = score.Score{Recall: mean, Precision: mean, F: mean}
	}
	return judge, nil
}
