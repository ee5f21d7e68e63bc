package align

import (
	"testing"

	"msum.example/msum/stages"
)

func TestWhatIsNoMatch(t *testing.T) {
	const english = "Police arrested 12,500 people in Tessin on Monday after the election protests."
	for _, c := range []struct {
		french string
		want   int
	}{
		{"La police a arrêté 12 500 personnes à Tessin lundi après les manifestations sur les élections.", 1},
		{"La police a arrêté 12\u202f500 personnes à Tessin lundi après les manifestations sur les élections.", 1},
		{"La police a arrêté 13 500 personnes à Tessin lundi après les manifestations sur les élections.", 0},
		{"La police n'a pas arrêté 12 500 personnes à Tessin lundi après les manifestations sur les élections.", 0},
		{"La police de Tessin a ouvert lundi une école pour les enfants du village.", 0},
	} {
		a, err := New(t.Context(), segmented(t, stages.Document{Language: "en", Text: english}, stages.Document{Language: "fr", Text: c.french}), "en")
		if err != nil {
			t.Fatal(err)
		}
		if pairs, err := a.Matches(t.Context(), Sure); err != nil || len(pairs) != c.want {
			t.Errorf("%s: got %v, %v; want %d", c.french, pairs, err, c.want)
		}
	}
}

func TestOnePartnerInADocument(t *testing.T) {
	set := segmented(t,
		stages.Document{Language: "en", Text: "Henrik Dalmose was arrested by police in Tessin.\nHenrik Dalmose was arrested by police in Tessin on Monday."},
		stages.Document{Language: "es", Text: "Henrik Dalmose fue detenido por la policía en Tessin el lunes."})
	a, err := New(t.Context(), set, "en")
	if err != nil {
		t.Fatal(err)
	}
	if pairs, err := a.Matches(t.Context(), Sure); err != nil || len(pairs) != 1 || pairs[0].Pivot != 1 {
		t.Errorf("got %v, %v; want the second sentence alone", pairs, err)
	}
}
