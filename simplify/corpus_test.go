package simplify_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"unicode"

	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/internal/text/tagger"
	"msum.example/msum/simplify"
)

// A record is a treebank sentence with its comma-delimited relative clauses and appositives.
type record struct {
	Text  string
	Spans []struct {
		Text   string
		Nested bool
	}
	Ignore []json.RawMessage
}

// TestTreebanks logs the precision and recall of the words that Parentheticals removes.
func TestTreebanks(t *testing.T) {
	for _, c := range []struct {
		language          string
		precision, recall float64
	}{{"en", 85, 65}, {"fr", 75, 35}, {"es", 75, 35}, {"ro", 75, 35}, {"el", 75, 35}} {
		file, err := os.ReadFile(corpora.Path(t, "stages", "simplify", c.language+".jsonl"))
		if err != nil {
			t.Fatal(err)
		}
		var right, removed, wanted int
		for line := range strings.Lines(string(file)) {
			var r record
			if err := json.Unmarshal([]byte(line), &r); err != nil {
				t.Fatal(err)
			}
			if len(r.Ignore) > 0 {
				continue
			}
			gold, cut := map[string]int{}, map[string]int{}
			for _, span := range r.Spans {
				if !span.Nested {
					wanted += tally(gold, span.Text, 1)
				}
			}
			removed += tally(cut, r.Text, 1) - tally(cut, simplified(t, r.Text, c.language), -1)
			for word, n := range cut {
				right += min(n, gold[word])
			}
		}
		precision, recall := 100*float64(right)/float64(removed), 100*float64(right)/float64(wanted)
		t.Logf("%s: precision %.1f, recall %.1f", c.language, precision, recall)
		if !(precision >= c.precision && recall >= c.recall) {
			t.Errorf("%s is below %v and %v", c.language, c.precision, c.recall)
		}
	}
}

func simplified(t *testing.T, text, language string) string {
	t.Helper()
	s := simplify.Sentence{Text: text, Language: language}
	if language == "en" {
		labels, err := tagger.Tags(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, label := range labels {
			s.Tags = append(s.Tags, simplify.Tag{Start: label.Start, Name: label.Name})
		}
	}
	return simplify.Spell(text, simplify.Keep(text, simplify.Parentheticals(s)))
}

// tally adds step to the count of each word of text, and returns how many there are.
func tally(counts map[string]int, text string, step int) int {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	for _, word := range words {
		counts[word] += step
	}
	return len(words)
}
