package lang_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/internal/text/lang"
)

type record struct {
	Lang, Text string
	Sentences  []string
}

// eachFile calls test with the records of each language in a folder of the corpora.
func eachFile(t *testing.T, folder string, test func(code string, records []record)) {
	paths, err := filepath.Glob(corpora.Path(t, "stages", folder, "*.jsonl"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var records []record
		for line := range strings.Lines(string(data)) {
			var r record
			if err := json.Unmarshal([]byte(line), &r); err != nil {
				t.Fatal(err)
			}
			records = append(records, r)
		}
		test(records[0].Lang, records)
	}
}

// cuts returns the boundaries between sentences, as counts of the bytes before
// them that are not white space.
func cuts(sentences []string) map[int]bool {
	found, at := map[int]bool{}, 0
	for _, sentence := range sentences[:len(sentences)-1] {
		at += len(strings.Join(strings.Fields(sentence), ""))
		found[at] = true
	}
	return found
}

func TestSentencesOnTreebanks(t *testing.T) {
	eachFile(t, "sentences", func(code string, records []record) {
		right, total := 0, 0
		for _, r := range records {
			want, got := cuts(r.Sentences), cuts(sentencesOf(code, r.Text))
			for cut := range got {
				if want[cut] {
					right++
				}
			}
			total += len(want) + len(got)
		}
		f1, least := 200*float64(right)/float64(total), 98.0
		if code == "th" {
			least = 55
		}
		t.Logf("%s: F1 %.1f", code, f1)
		if f1 < least {
			t.Errorf("%s: F1 is under %v", code, least)
		}
	})
}

func TestIdentifyOnCorpora(t *testing.T) {
	for _, folder := range []string{"sentences", "parallel"} {
		eachFile(t, folder, func(code string, records []record) {
			var texts, sentences, total, surelyWrong int
			records = slices.DeleteFunc(records, func(r record) bool { // Some are only a date.
				return !strings.ContainsFunc(r.Sentences[0], unicode.IsLetter) && len(r.Sentences) == 1
			})
			for _, r := range records {
				if got, _ := lang.Identify(strings.Join(r.Sentences, " ")); got == code {
					texts++
				}
				for _, sentence := range r.Sentences {
					total++
					if got, sure := lang.Identify(sentence); got == code {
						sentences++
					} else if sure {
						surelyWrong++
					}
				}
			}
			t.Logf("%s/%s: %d of %d texts, %.1f%% of sentences, %d sure and wrong",
				folder, code, texts, len(records), 100*float64(sentences)/float64(total), surelyWrong)
			if texts*100 < len(records)*99 || sentences*100 < total*97 || surelyWrong*100 > total {
				t.Errorf("%s/%s: too many are wrong", folder, code)
			}
		})
	}
}
