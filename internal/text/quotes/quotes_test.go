package quotes_test

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/internal/text/quotes"
	"msum.example/msum/stages"
)

func TestQuotedWords(t *testing.T) {
	for text, want := range map[string]string{
		`She called it "a fair deal" on Monday.`:           "a fair deal",
		"She called it ``a fair deal'' on Monday.":         "a fair deal",
		"She called it ‘a fair deal’ for the miners’ pay.": "a fair deal",
		"The miners' union met in the workers' hall.":      "",
		"Elle a parlé de « progrès réels » lundi.":         "progrès réels",
		"\"It never ends.\nThe next paragraph is outside.": "It never ends",
	} {
		set := samples.Set(t, text)
		var inside []string
		for word, quoted := range quotes.Find(set).Inside {
			if quoted {
				inside = append(inside, set.Text(stages.Span{Start: int(set.Words.Start[word]), End: int(set.Words.End[word])}))
			}
		}
		if got := strings.Join(inside, " "); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestEverySentenceOfALongQuotationIsBroken(t *testing.T) {
	set := samples.Set(t, `Venn said: "The dam is sound. Nobody need leave. The rest is rumour." The council met.`)
	if got, want := quotes.Find(set).Broken, []bool{true, true, true, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
