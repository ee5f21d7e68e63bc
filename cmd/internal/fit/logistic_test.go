package fit

import (
	"math"
	"testing"

	"msum.example/msum/internal/salience"
)

func TestLogisticFindsTheOddsOfEachGroup(t *testing.T) {
	// A fifth of one group is used and half of the other, so the bias is
	// ln(1/4) and the second weight ln 4. The third feature never shows.
	var examples []salience.Example
	for range 20000 {
		examples = append(examples, salience.Example{Features: []float32{1, 0, 0}, Used: 0.2}, salience.Example{Features: []float32{1, 1, 0}, Used: 0.5})
	}
	got, err := logistic(t.Context(), examples, []float32{0, 0, 0.7})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []float64{-math.Log(4), math.Log(4), 0.7} {
		if math.Abs(float64(got[i])-want) > 0.01 {
			t.Errorf("weight %d is %v, want %v", i, got[i], want)
		}
	}
}

func TestThinningKeepsTheOdds(t *testing.T) {
	examples := make([]salience.Example, 70000)
	for i := range examples {
		examples[i] = salience.Example{Features: []float32{1}}
		if i%7 == 0 {
			examples[i].Used = 1
		}
	}
	if got, err := logistic(t.Context(), thin(examples), []float32{0}); err != nil || math.Abs(float64(got[0])+math.Log(6)) > 0.01 {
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
