package lexicon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
)

// The index grows several times here, and later rounds meet what earlier ones kept.
func TestVocabularyAgreesWithTerm(t *testing.T) {
	words := strings.Fields("will willing Will wills die Die dies the The")
	for i := range 9000 {
		words = append(words, fmt.Sprintf("w%dings", i%7000))
	}
	for round := range 4 {
		slices.Reverse(words)
		stemmed, languages := round%3 != 0, []*lang.Language{lang.Get("en"), lang.Get("de"), lang.Get("sw")}
		type term struct {
			stem string
			stop bool
		}
		vocabulary, numbers := lexicon.NewVocabulary(stemmed), map[term]int32{}
		var rarities []float32
		for _, word := range words {
			for _, l := range languages {
				stem, stop := l.Term(word)
				want := term{stem, stop}
				if !stemmed {
					want.stem = l.Fold(word)
				}
				if _, ok := numbers[want]; !ok {
					numbers[want], rarities = int32(len(numbers)), append(rarities, l.Rarity(stem))
				}
				got, classes := vocabulary.Append(nil, nil, lexicon.For(l.Code()), word, []lang.Range{{End: len(word)}})
				if got[0] != numbers[want] || lexicon.Class(classes[0]) != lexicon.For(l.Code()).Of(word) {
					t.Fatalf("round %d: %q in %s is term %d, want %d", round, word, l.Code(), got, numbers[want])
				}
			}
		}
		stems, stop, rarity := vocabulary.Close()
		for want, number := range numbers {
			if got := (term{stems[number], stop[number]}); got != want {
				t.Fatalf("round %d: term %d is %v, want %v", round, number, got, want)
			}
		}
		if !slices.Equal(rarity, rarities) {
			t.Fatalf("round %d: the rarities differ", round)
		}
	}
}
