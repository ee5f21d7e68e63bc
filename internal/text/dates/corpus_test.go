package dates

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"msum.example/msum/internal/testkit/corpora"
)

var misses = flag.Bool("misses", false, "log each sentence whose days differ from the corpus's")

type timedSentence struct {
	Date, Text string
	Timexes    []struct{ Text, Value string }
}

func readRecords[T any](tb testing.TB, path ...string) (records []T) {
	tb.Helper()
	data, err := os.ReadFile(corpora.Path(tb, path...))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var r T
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			tb.Fatal(err)
		}
		records = append(records, r)
	}
	return records
}

// TestTimeBanks compares the single days found in each sentence with its TIMEX3 values.
func TestTimeBanks(t *testing.T) {
	for _, c := range []struct {
		language          string
		precision, recall float64
	}{{"en", 88, 80}, {"es", 80, 65}, {"fr", 80, 65}, {"zh", 80, 65}} {
		var right, given, wanted float64
		for _, s := range readRecords[timedSentence](t, "stages", "time", c.language+".jsonl") {
			gold, found := map[string]bool{}, map[string]bool{}
			for _, timex := range s.Timexes {
				day := timex.Value[:min(len(timex.Value), len(time.DateOnly))]
				if _, err := time.Parse(time.DateOnly, day); err == nil {
					gold[day] = true
				}
			}
			today, _ := time.Parse(time.DateOnly, s.Date)
			for _, e := range For(c.language).Append(nil, s.Text, today) {
				if day := e.From.Format(time.DateOnly); e.From.Equal(e.To) && !found[day] {
					if found[day] = true; gold[day] {
						right++
					}
				}
			}
			given, wanted = given+float64(len(found)), wanted+float64(len(gold))
			if *misses && !maps.Equal(gold, found) {
				t.Logf("%s %q %v: %s", today.Format("Mon 2006-01-02"), describeAll(c.language, s.Text, today), s.Timexes, s.Text)
			}
		}
		precision, recall := 100*right/given, 100*right/wanted
		t.Logf("%s: precision %.1f, recall %.1f, of %.0f days", c.language, precision, recall, wanted)
		if precision < c.precision || recall < c.recall {
			t.Errorf("%s: want at least %.0f and %.0f", c.language, c.precision, c.recall)
		}
	}
}

// TestTranslationsAgree measures the languages that have no TIMEX corpus, by
// how far a translated sentence yields the days of its English original.
func TestTranslationsAgree(t *testing.T) {
	const floor = 80
	english := readRecords[parallelArticle](t, "stages", "parallel", "en.jsonl")
	today := dayOf(2018, 9, 30) // The articles are from the last days of that month.
	periods := func(language, sentence string) map[period]bool {
		found := map[period]bool{}
		for _, e := range For(language).Append(nil, sentence, today) {
			if e.To.Equal(addDays(e.From, 6)) || e.To.Equal(addDays(e.From, 1)) {
				e.From, e.To = time.Time{}, time.Time{} // Weeks and weekends differ by country.
			}
			found[period{e.From, e.To}] = true
		}
		return found
	}
	for _, code := range slices.DeleteFunc(slices.Clone(fullLanguages), func(code string) bool { return code == "en" }) {
		var shared, own, original float64
		for a, article := range readRecords[parallelArticle](t, "stages", "parallel", code+".jsonl") {
			for i, sentence := range article.Sentences {
				want, got := periods("en", english[a].Sentences[i]), periods(code, sentence)
				for p := range got {
					if want[p] {
						shared++
					}
				}
				own, original = own+float64(len(got)), original+float64(len(want))
				if *misses && !maps.Equal(want, got) {
					t.Logf("%s\t%s\t%s\t%s", code, describeAll("en", english[a].Sentences[i], today), describeAll(code, sentence, today), sentence)
				}
			}
		}
		t.Logf("%s: %.0f%% of its periods are in the English, and %.0f%% of the %.0f English ones in it", code, 100*shared/own, 100*shared/original, original)
		if 100*shared/max(own, original) < floor {
			t.Errorf("%s: want at least %d%%", code, floor)
		}
	}
}

// describeAll gives each expression as "text=from" or "text=from..to".
func describeAll(language, sentence string, today time.Time) string {
	var all []string
	for _, e := range For(language).Append(nil, sentence, today) {
		text := sentence[e.Start:e.End] + "=" + e.From.Format(time.DateOnly)
		if !e.To.Equal(e.From) {
			text += ".." + e.To.Format(time.DateOnly)
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}
