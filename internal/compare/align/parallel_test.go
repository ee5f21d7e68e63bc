package align

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/stages"
	"msum.example/msum/stages/text"
)

// articlesToASet makes sets of about 130 sentences in each language.
const articlesToASet = 8

var otherLanguages = strings.Fields("fr es ro cs el ar he hi zh")

func segmented(t testing.TB, documents ...stages.Document) *stages.Set {
	t.Helper()
	pipeline, err := stages.Pipeline{}.Then(stages.Step{Stage: text.Stages()[1], With: map[string]any{"foreign": "keep"}})
	if err != nil {
		t.Fatal(err)
	}
	set, err := pipeline.Run(t.Context(), stages.Set{Layers: stages.Layers{Documents: documents}})
	if err != nil {
		t.Fatal(err)
	}
	return &set
}

func readParallel(t *testing.T, code string) (articles [][]string) {
	t.Helper()
	data, err := os.ReadFile(corpora.Path(t, "stages", "parallel", code+".jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var article struct{ Sentences []string }
		if err := json.Unmarshal([]byte(line), &article); err != nil {
			t.Fatal(err)
		}
		articles = append(articles, article.Sentences)
	}
	return articles
}

// A trial is some articles, each in two languages.
type trial struct {
	*Alignment
	// lines gives, for each document, the number that each line had in its article.
	lines    [][]int
	partners int
}

func (t *trial) isRight(x, y int) bool {
	a, b := t.set.Sentences[x], t.set.Sentences[y]
	return a.Document/2 == b.Document/2 && t.lines[a.Document][a.Paragraph] == t.lines[b.Document][b.Paragraph]
}

// trials divides the corpus into sets. With thinned, each side lacks another
// third of its sentences, so that half of those that remain have no partner.
func trials(t *testing.T, pivot, other string, thinned bool) (all []trial) {
	t.Helper()
	sides := [][][]string{readParallel(t, pivot), readParallel(t, other)}
	for from := 0; from < len(sides[0]); from += articlesToASet {
		var one trial
		var documents []stages.Document
		for article := from; article < min(from+articlesToASet, len(sides[0])); article++ {
			for side, code := range []string{pivot, other} {
				d := stages.Document{Name: fmt.Sprint(article), Language: code, Presplit: true}
				var kept []int
				for line, sentence := range sides[side][article] {
					if !thinned || line%3 != side {
						d.Text, kept = d.Text+sentence+"\n", append(kept, line)
					}
					if side == 0 && (!thinned || line%3 == 2) {
						one.partners++
					}
				}
				documents, one.lines = append(documents, d), append(one.lines, kept)
			}
		}
		var err error
		if one.Alignment, err = New(t.Context(), segmented(t, documents...), pivot); err != nil {
			t.Fatal(err)
		}
		all = append(all, one)
	}
	return all
}

func measure(t *testing.T, trials []trial) (precision, recall float64) {
	t.Helper()
	var right, found, partners float64
	for _, one := range trials {
		pairs, err := one.Matches(t.Context(), Sure)
		if err != nil {
			t.Fatal(err)
		}
		for _, pair := range pairs {
			if one.isRight(pair.Foreign, pair.Pivot) {
				right++
			}
		}
		found, partners = found+float64(len(pairs)), partners+float64(one.partners)
	}
	return 100 * right / max(found, 1), 100 * right / partners
}

func TestParallel(t *testing.T) {
	leastRecall := map[string]float64{"fr": 60, "es": 60, "ro": 60}
	for _, code := range otherLanguages {
		for _, thinned := range []bool{false, true} {
			all := trials(t, "en", code, thinned)
			precision, recall := measure(t, all)
			unfittedPrecision, unfittedRecall := measure(t, all[len(all)/2:])
			t.Logf("%s, thinned %-5v: precision %5.1f, recall %.1f; on the half that was not fitted to, %5.1f and %.1f",
				code, thinned, precision, recall, unfittedPrecision, unfittedRecall)
			if min(precision, unfittedPrecision) < 90 || min(recall, unfittedRecall) < leastRecall[code] {
				t.Errorf("%s: want a precision of 90 and a recall of %.0f", code, leastRecall[code])
			}
		}
	}
}

// TestOtherPivots uses pairs that the weights were not fitted to.
func TestOtherPivots(t *testing.T) {
	for _, pair := range [][2]string{{"fr", "es"}, {"fr", "ar"}, {"el", "cs"}, {"ar", "he"}} {
		precision, recall := measure(t, trials(t, pair[0], pair[1], true))
		if t.Logf("%s, thinned: precision %.1f, recall %.1f", pair, precision, recall); !(precision >= 85 && recall >= 5) {
			t.Errorf("%s: want a precision of 85 and a recall of 5", pair)
		}
	}
}

// TestFit fits the weights to the candidates of the first half of the sets, by
// Newton's method, and checks that they are the shipped ones.
func TestFit(t *testing.T) {
	var examples []logistic.Example
	for _, code := range otherLanguages {
		whole, thinned := trials(t, "en", code, false), trials(t, "en", code, true)
		for _, one := range append(whole[:len(whole)/2], thinned[:len(thinned)/2]...) {
			m := newMatcher(one.Alignment)
			for sentence := range one.set.Sentences {
				for _, other := range m.candidates(sentence) {
					found := m.compare(sentence, int(other))
					examples = append(examples, logistic.Example{Features: found[:]})
					if one.isRight(sentence, int(other)) {
						examples[len(examples)-1].Label = 1
					}
				}
			}
		}
	}
	weights, err := logistic.Fit(t.Context(), examples, make([]float32, features), 1e-3)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("weights: %.2f", weights)
	for i, kept := range fitted() {
		if math.Abs(float64(weights[i]-kept)) > 0.25 {
			t.Errorf("weight %d is %.2f, and the fit gives %.2f", i, kept, weights[i])
		}
	}
}
