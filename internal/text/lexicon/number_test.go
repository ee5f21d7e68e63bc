package lexicon_test

import (
	"slices"
	"testing"

	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/internal/text/lexicon"
)

func TestAmounts(t *testing.T) {
	for _, c := range []struct {
		language, text string
		want           []float64
	}{
		{"en", "1,200 or 1.200 or 1,200.5 or 3,5 or 0.125", []float64{1200, 1.2, 1200.5, 3.5, 0.125}},
		{"de", "1,200 oder 1.200 oder 1.200,5 oder 2,1 Milliarden", []float64{1.2, 1200, 1200.5, 2.1e9}},
		{"fr", "12 000 ou 1\u202f250\u202f000,5 ou soixante-dix", []float64{12000, 1250000.5, 70}},
		{"hi", "१,५०,००० या 12,34,567", []float64{150000, 1234567}},
		{"ar", "٣٫٥ مليون أو ١٬٢٠٠", []float64{3.5e6, 1200}},
		{"en", "$2.1 billion, twenty-one, two dozen, one million two hundred thousand", []float64{2.1e9, 21, 24, 1.2e6}},
		{"en", "two three-day visits in 2004 150 times, 100-200 of them", []float64{2, 3, 2004, 150, 100, 200}},
		{"en", "the 4th on 25.03.2024 in room 1e5", nil},
	} {
		set := samples.Set(t, c.text)
		set.Documents[0].Language, set.Words.Classes = c.language, nil
		words := lexicon.NewWords(set)
		var got []float64
		for word := words.First(0); word.Exists(); word = word.Next() {
			if value, last, ok := word.Amount(); ok {
				got, word = append(got, value), last
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.text, got, c.want)
		}
	}
}
