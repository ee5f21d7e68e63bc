package score

import (
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"
)

// The expected values are what score_multi of rouge-score 0.1.2 gave.
func TestAgreesWithRougeScore(t *testing.T) {
	data, err := os.ReadFile("testdata/rouge-score.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var c struct {
			Name, Summary string
			Stem          bool
			References    []string
			Scores        map[Metric]Score
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil || len(c.Scores) == 0 {
			t.Fatal(line, err)
		}
		references := NewReferences(c.References, Options{RougeScore: true, Stem: c.Stem})
		for metric, want := range c.Scores {
			got := references.Score(c.Summary, metric)[0]
			if max(math.Abs(got.Recall-want.Recall), math.Abs(got.Precision-want.Precision), math.Abs(got.F-want.F)) > 1e-8 {
				t.Errorf("%s, %s, stemmed %v: got %v, want %v", c.Name, metric, c.Stem, got, want)
			}
		}
	}
}

// The stems are those of NLTK 3.10's PorterStemmer.
func TestNLTKStems(t *testing.T) {
	for pair := range strings.FieldsSeq(`
		skies:sky dying:die lying:lie news:news innings:inning outing:outing proceed:proceed succeed:succeed ties:tie
		dies:die flies:fli tied:tie cried:cri agreed:agre feed:feed aged:age owed:owe using:use hoping:hope
		hopping:hop filled:fill enjoy:enjoy happy:happi days:day buying:buy says:say spying:spi carefully:care
		generally:gener sensationally:sensat geology:geolog biology:biolog apology:apolog possibly:possibl
		adoption:adopt opinion:opinion agreement:agreement element:element settlement:settlement dependent:depend
		conditional:condit electricity:electr hopefulness:hope controlling:control rate:rate cease:ceas used:use
		uses:use 1990s:1990 dyed:dy`) {
		word, want, _ := strings.Cut(pair, ":")
		if got := string(appendNLTKStem(nil, []byte(word))); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}
