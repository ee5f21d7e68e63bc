package lexicon_test

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/internal/text/lexicon"
)

// wordsOf returns the words of a text that have a class, with spaces between them.
func wordsOf(t *testing.T, text string, class lexicon.Class) string {
	t.Helper()
	words := lexicon.NewWords(samples.Set(t, text))
	var found []string
	for sentence := range words.Set.Sentences {
		for word := words.First(sentence); word.Exists(); word = word.Next() {
			if word.Is(class) {
				found = append(found, word.Text())
			}
		}
	}
	return strings.Join(found, " ")
}

func TestQuotedWords(t *testing.T) {
	for text, want := range map[string]string{
		`She called it "a fair deal" on Monday.`:           "a fair deal",
		"She called it ``a fair deal'' on Monday.":         "a fair deal",
		"She called it ‘a fair deal’ for the miners’ pay.": "a fair deal",
		"She called it 'the miners' deal' on Monday.":      "the miners deal",
		"The miners' union met in the '90s in a hall.":     "",
		"Elle a parlé de « progrès réels » lundi.":         "progrès réels",
		"Er sprach von „echten Fortschritten“ am Montag.":  "echten Fortschritten",
		"\"It never ends.\nThe next paragraph is outside.": "It never ends",
	} {
		if got := wordsOf(t, text, lexicon.Quoted); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestEverySentenceOfALongQuotationIsPartQuoted(t *testing.T) {
	got := wordsOf(t, `Venn said: "It holds. Nobody need leave. Stay calm." The council met. He said "no" twice.`, lexicon.PartQuoted)
	if want := "Venn said It holds Nobody need leave Stay calm"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The classes and their sections are two lists that must keep in step.
func TestClassesFollowTheirSections(t *testing.T) {
	const text = "He's told two men on Monday that the region's 3 banks didn't lend 9 percent, and wept here."
	for class, want := range map[lexicon.Class]string{
		lexicon.PersonPronoun: "He's", lexicon.Reporting: "told", lexicon.Day: "Monday", lexicon.Negation: "didn't",
		lexicon.Referent: "region's", lexicon.Numeral: "two", lexicon.Percent: "percent",
		lexicon.Possessive: "He's region's", lexicon.Digits: "3 9",
	} {
		if got := wordsOf(t, text, class); got != want {
			t.Errorf("class %#x: got %q, want %q", class, got, want)
		}
	}
}

func TestClassesAreTheSameAfterAProcess(t *testing.T) {
	set := samples.Set(t, `Venn said: "Two dams fell. They won't hold." He left.`, "Elle a dit lundi que « l'eau monte » dans la ville.")
	given, sent := set.Words.Classes, *set.Words
	sent.Classes, set.Words = nil, &sent
	words := lexicon.NewWords(set)
	var found []uint64
	for sentence := range set.Sentences {
		for word := words.First(sentence); word.Exists(); word = word.Next() {
			found = append(found, uint64(word.Class()))
		}
	}
	if len(given) == 0 || !slices.Equal(found, given) {
		t.Errorf("got %x, want %x", found, given)
	}
}
