package score

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/corpora"
)

func readAll(tb testing.TB, pattern ...string) (texts []string) {
	tb.Helper()
	paths, _ := filepath.Glob(corpora.Path(tb, pattern...))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		texts = append(texts, string(data))
	}
	if len(texts) == 0 {
		tb.Fatalf("no file matches %v", pattern)
	}
	return texts
}

func parseOptions(text string) Options {
	o := Options{ASCII: true}
	for option := range strings.SplitSeq(text, ",") {
		name, value, _ := strings.Cut(option, "=")
		switch size, _ := strconv.Atoi(value); name {
		case "stem":
			o.Stem = true
		case "words":
			o.Words = size
		case "bytes":
			o.Bytes = size
		}
	}
	return o
}

// The expected values are what the Perl script printed.
func TestAgreesWithRouge155(t *testing.T) {
	reader := csv.NewReader(strings.NewReader(readAll(t, "scores", "rouge-1.5.5.tsv")[0]))
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	rows = rows[1:]
	matched, drifts, sets := 0, map[string]float64{}, map[string]float64{}
	for _, row := range rows {
		corpus, system, set, options := row[0], row[1], row[2], row[3]
		metric, err := ParseMetric(row[4])
		if err != nil {
			t.Fatal(err)
		}
		references := NewReferences(readAll(t, "news", corpus, set, "refs", "*"), parseOptions(options))
		got := references.Score(readAll(t, "systems", corpus, system, set+".txt")[0], metric)[0]
		if fmt.Sprintf("%.5f %.5f %.5f", got.Recall, got.Precision, got.F) == strings.Join(row[5:], " ") {
			matched++
		} else {
			t.Logf("differs: %v, got %v", row, got)
		}
		for i, value := range []float64{got.Recall, got.Precision, got.F} {
			want, _ := strconv.ParseFloat(row[5+i], 64)
			key := fmt.Sprintln(corpus, system, options, metric, "column", 6+i)
			drifts[key] += value - want
			sets[key]++
		}
	}
	worst := 0.0
	for key, drift := range drifts {
		worst = max(worst, math.Abs(drift)/sets[key])
	}
	t.Logf("%d of %d rows match to five decimals; the worst mean is off by %.6f", matched, len(rows), worst)
	if 100*matched < 99*len(rows) || worst > 0.0002 {
		t.Error("want 99% of the rows, and every mean within 0.0002")
	}
}

func BenchmarkScore(b *testing.B) {
	references := NewReferences(readAll(b, "news", "duc2006-query", "D0601A", "refs", "*"), Options{Stem: true, Words: 250})
	summary := readAll(b, "systems", "duc2006-query", "24", "D0601A.txt")[0]
	for _, metric := range Metrics() {
		b.Run(string(metric), func(b *testing.B) {
			for b.Loop() {
				references.Score(summary, metric)
			}
		})
	}
}
