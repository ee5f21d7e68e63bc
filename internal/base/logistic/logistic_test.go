package logistic

import (
	"math"
	"testing"
)

func TestFitFindsTheOddsOfEachGroup(t *testing.T) {
	// A fifth of one group is positive and half of the other, so the bias is
	// ln(1/4) and the second weight ln 4. The third feature never shows.
	examples := []Example{
		{Features: []float32{1, 0, 0}, Label: 1, Count: 4000},
		{Features: []float32{1, 0, 0}, Label: 0, Count: 16000},
	}
	for range 20000 {
		examples = append(examples, Example{Features: []float32{1, 1, 0}, Label: 0.5})
	}
	got, err := Fit(t.Context(), examples, []float32{0, 0, 0.7}, 5)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []float64{-math.Log(4), math.Log(4), 0.7} {
		if math.Abs(float64(got[i])-want) > 0.01 {
			t.Errorf("weight %d is %v, want %v", i, got[i], want)
		}
	}
	if chance := Chance(got, []float32{1, 0, 0}); math.Abs(float64(chance)-0.2) > 0.002 {
		t.Errorf("the first group's chance is %v, want 0.2", chance)
	}
}

func TestFitRefusesWhatNothingDecides(t *testing.T) {
	if got, err := Fit(t.Context(), nil, []float32{0}, 0); err == nil {
		t.Errorf("got %v from no example and no ridge", got)
	}
}
