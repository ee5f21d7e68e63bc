package evaluate

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"msum.example/msum/internal/read"
	"msum.example/msum/score"
)

// ReadGrades reads a CSV or TSV file with the columns system, set, the one
// named by column and, optionally, corpus. A summary gets the mean of its rows.
func ReadGrades(path, column string, reading read.Options) (Judge, error) {
	judge := Judge{Grade, path, map[summaryKey]score.Score{}}
	text, err := read.Text(path, reading)
	if err != nil {
		return judge, err
	}
	rows, header := findHeader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	cell := func(row []string, name string) string {
		if at := slices.Index(header, headingOf(name)); at >= 0 && at < len(row) {
			return strings.TrimSpace(row[at])
		}
		return ""
	}
	if !slices.Contains(header, headingOf(column)) {
		return judge, fmt.Errorf("%s: no row has the headings system, set and %s; add them, or name the grades with --grade-column", path, column)
	}
	grades := map[summaryKey][]float64{}
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return judge, fmt.Errorf("%s: %w; correct that line", path, err)
		}
		written := cell(row, column)
		if written == "" || headingOf(written) == headingOf(column) {
			continue
		}
		line, _ := rows.FieldPos(0)
		grade, err := strconv.ParseFloat(strings.Replace(written, ",", ".", 1), 64)
		key := keyOf(cell(row, "corpus"), cell(row, "system"), cell(row, "set"))
		switch {
		case err != nil || math.IsNaN(grade) || math.IsInf(grade, 0):
			return judge, fmt.Errorf("%s, line %d: %q is not a grade; write a number, or leave it empty", path, line, written)
		case key.system == "" || key.set == "":
			return judge, fmt.Errorf("%s, line %d: the grade has no system or no set; fill in both, or remove the row", path, line)
		case strings.TrimSpace(strings.Join(row[min(len(row), len(header)):], "")) != "":
			return judge, fmt.Errorf("%s, line %d: it has more cells than there are headings; quote any cell that holds %q", path, line, rows.Comma)
		}
		grades[key] = append(grades[key], grade)
	}
	for key, given := range grades {
		mean := stat.Mean(given, nil)
		judge.scores[key] = score.Score{Recall: mean, Precision: mean, F: mean}
	}
	return judge, nil
}

// findHeader returns the first row that has system and set among its cells,
// under any usual separator, and a reader of the rows after it.
func findHeader(text string) (rows *csv.Reader, header []string) {
	for _, separator := range "\t,;|" {
		rows = csv.NewReader(strings.NewReader(text))
		rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes, rows.TrimLeadingSpace = separator, -1, true, separator != '\t'
		for row, err := rows.Read(); err == nil; row, err = rows.Read() {
			for i := range row {
				row[i] = headingOf(row[i])
			}
			if slices.Contains(row, "system") && slices.Contains(row, "set") {
				return rows, row
			}
		}
	}
	return nil, nil
}

func headingOf(cell string) string {
	return strings.ToLower(strings.Join(strings.Fields(cell), "_"))
}
