package fit

import (
	"math"
	"testing"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/salience"
)

func TestThinningKeepsTheOdds(t *testing.T) {
	examples := make([]salience.Example, 70000)
	for i := range examples {
		examples[i] = salience.Example{Features: []float32{1}}
		if i%7 == 0 {
			examples[i].Used = 1
		}
	}
	if got, err := logistic.Fit(t.Context(), thin(examples), []float32{0}, ridge); err != nil || math.Abs(float64(got[0])+math.Log(6)) > 0.01 {
		t.Errorf("got %v, %v; want ln(1/6)", got, err)
	}
}

func TestLaterSetsShareTheirTopic(t *testing.T) {
	for name, want := range map[string]string{"D07-B": "D07", "T01_C2": "T01", "set-12": "set-12", "flood": "flood"} {
		if got := topicOf(name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
