package translate

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/programs"
	"msum.example/msum/stages"
)

func TestPivots(t *testing.T) {
	modes := parseModes("eco-fr-es spa-eng_US fr-es ro-es spa-eng eng-spa es-fr fra-cat cat-eng_US eng-tagger")
	for p, want := range map[pair][]string{
		{"es", "en"}: {"spa-eng"},
		{"fr", "en"}: {"fr-es", "spa-eng"},
		{"ca", "en"}: {"cat-eng_US"},
		{"ro", "ca"}: {"ro-es", "es-fr", "fra-cat"},
		{"en", "ro"}: nil,
	} {
		if got := shortestPath(modes, p); !slices.Equal(got, want) {
			t.Errorf("%v: got %q, want %q", p, got, want)
		}
	}
}

func TestApertium(t *testing.T) {
	programs.NeedApertium(t, "fr-es", "ro-es", "spa-eng")
	isolate(t)
	set := translated(t, nil, "", french(),
		stages.Document{Name: "b", Language: "ro", Text: "Orașul este mare."},
		stages.Document{Name: "c", Language: "fr", Text: "Le maire de\nla ville paie 5 $ [x] ^y \\z à Zorglub."},
		stages.Document{Name: "d", Language: "ar", Text: "أغلق الجسر."})
	if len(set.Documents) != 7 || len(set.Notes) != 1 || !strings.Contains(set.Notes[0], "d kept untranslated: no installed Apertium pairs lead from ar to en") {
		t.Fatalf("got %+v", set)
	}
	for i, lines := range [][]string{{"The bridge", "works", "2024", "open"}, {"big"}, {"The mayor of", "Zorglub."}} {
		got := strings.Split(set.Documents[4+i].Text, "\n")
		if !slices.EqualFunc(got, lines, strings.Contains) || strings.Contains(set.Documents[4+i].Text, "*") {
			t.Errorf("got the lines %q, want them to hold %q", got, lines)
		}
	}
}

func TestApertiumMissing(t *testing.T) {
	isolate(t)
	t.Setenv("PATH", t.TempDir())
	if set := translated(t, nil, "", french()); len(set.Documents) != 1 || !strings.Contains(set.Documents[0].Fault, "apertium was not found") {
		t.Errorf("got %+v", set)
	}
}
