package main

import (
	"math"
	"testing"

	"msum.example/msum/internal/text/lang"
)

// The topics weigh 2, 1, 1, 1 and 1, so 6 in all. "rain" is in every article:
// without its two largest shares, 2 and 1, it has 3 of 6. "wind" has the shares
// 0.5, 1, 1 and 1, and keeps 1.5. "oslo" is in two topics only.
func TestLearn(t *testing.T) {
	got := learn(lang.Get("en"), map[string][]string{
		"a": {"rain Oslo wind", "rain Oslo", "rains Oslo", "rain rain Oslo"},
		"b": {"rain wind Oslo"}, "c": {"rain wind"}, "d": {"rain wind"}, "e": {"rain"},
	})
	want := map[string]float64{"rain": math.Log(2) / math.Log(12), "wind": math.Log(4) / math.Log(12)}
	for stem := range want {
		if len(got) != len(want) || math.Abs(got[stem]-want[stem]) > 1e-9 {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
