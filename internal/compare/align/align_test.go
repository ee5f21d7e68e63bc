package align

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/stages"
)

func matches(t *testing.T, set *stages.Set) []Pair {
	t.Helper()
	pairs, err := Matches(t.Context(), set, Sure)
	if err != nil {
		t.Fatal(err)
	}
	return pairs
}

func TestWhatIsAMatch(t *testing.T) {
	const english = "Police arrested 12,500 people in Tessin on Monday after the election protests."
	for foreign, want := range map[string]int{
		"La police a arrêté 12 500 personnes à Tessin lundi après les manifestations contre les élections.": 1,
		"选举抗议之后，警方周一在泰辛逮捕了12500人。":                                                                          1,
		"La police a arrêté 13 500 personnes à Tessin lundi après les manifestations contre les élections.": 0,
		"La police de Tessin a ouvert lundi une école pour les enfants du village.":                         0,
		english: 0,
	} {
		if got := matches(t, samples.Set(t, english, foreign)); len(got) != want {
			t.Errorf("%s: got %v, want %d", foreign, got, want)
		}
	}
}

func TestOnePartnerInALongDocument(t *testing.T) {
	filler := strings.Repeat("Henrik Dalmose sailed ferries.\n", longestPassage)
	set := samples.Set(t,
		"Henrik Dalmose was arrested by police in Tessin.\n"+filler+"Henrik Dalmose was arrested by police in Tessin on Monday.",
		"Henrik Dalmose fue detenido por la policía en Tessin el lunes.")
	if got := matches(t, set); len(got) != 1 || got[0].Pivot != longestPassage+1 {
		t.Errorf("got %v, want the last sentence alone", got)
	}
}

func TestAMatchIsFoundAmongManyDocuments(t *testing.T) {
	articles := slices.Repeat([]string{"The bakery on the square sells fresh bread every morning."}, 3*mostPassages)
	articles[2*mostPassages] = "The government closed the border after the earthquake."
	set := samples.Set(t, append(articles, "Le gouvernement a fermé la frontière après le séisme.")...)
	if got := matches(t, set); len(got) != 1 || got[0].Pivot != 2*mostPassages {
		t.Errorf("got %v", got)
	}
}

func TestTheLayerTakesTheTablesPlace(t *testing.T) {
	set := samples.Set(t, "The bakery sells fresh bread.\nThe army closed the border.", "L'armée a fermé la frontière.")
	set.Vectors = &stages.Vectors{Dimensions: 2, Values: []float32{1, 0, 0, 1, 1, 0}}
	if got := matches(t, set); len(got) != 1 || got[0].Pivot != 0 {
		t.Errorf("got %v, want the bakery, as the layer says", got)
	}
}

func BenchmarkMatches(b *testing.B) {
	for _, size := range []int{10, 500, 5000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			articles := make([]string, size)
			for i := range articles {
				articles[i] = report(b, []string{"en", "de", "ru"}[i%3])
			}
			set := samples.Set(b, articles...)
			for b.Loop() {
				if _, err := Matches(b.Context(), set, Sure); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
