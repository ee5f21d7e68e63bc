package lang

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang/background"
)

// termRules is what turns the words of a language into terms.
type termRules struct {
	stop *wordSet
	// notStop holds spellings, such as "US", that differ from a stop word only in case.
	notStop []string
	// particles are characters that make a stop word of any pair that holds one.
	particles *charMap
	stemmer
	background background.Table
}

func (l *Language) readTermRules() *termRules {
	rules := &termRules{
		stop:      l.wordSet("common+stop"),
		notStop:   l.data.words("not stop"),
		particles: newCharMap(l.data.words("particles")),
		stemmer:   l.readStemmer(),
	}
	if l.data != "" {
		rules.background = background.For(l.code)
	}
	return rules
}

// longestStemmed is, in bytes, beyond any real word. It bounds a stemmer's work.
const longestStemmed = 96

// Term returns the stem of a word, and whether it is a stop word. The stem of
// a stop word is its folded spelling. "U.S." has the stem of "US", and "1,200"
// that of "1200".
func (l *Language) Term(word string) (stem string, stop bool) {
	rules, folded := l.terms(), l.Fold(word)
	switch {
	case folded == "":
		return word, true
	case rules.stop.Get(keyOfFolded(folded)).Is != 0 && !slices.Contains(rules.notStop, word), rules.hasParticle(folded):
		return folded, true
	case isAt(folded, 0, digit):
		return l.Decimal(folded), false
	case len(folded) > longestStemmed:
		return folded, false
	}
	if strings.IndexByte(folded, '.') >= 0 {
		folded = strings.ReplaceAll(folded, ".", "")
	}
	return rules.stem(folded), false
}

func (t *termRules) hasParticle(word string) bool {
	if len(t.particles.to) == 0 {
		return false
	}
	for _, r := range word {
		if _, ok := t.particles.get(r); ok {
			return true
		}
	}
	return false
}

// Terms yields [Language.Term] of each word of a text. It gives a query or an
// outside article the same stems as the documents have.
func (l *Language) Terms(text string) iter.Seq2[string, bool] {
	return func(yield func(stem string, stop bool) bool) {
		for _, word := range l.AppendWords(nil, text) {
			if !yield(l.Term(text[word.Start:word.End])) {
				return
			}
		}
	}
}

// Where no frequencies were learned, stop words count as common, longer stems
// as rarer (Zipf's law of abbreviation), and all from eight letters on as unseen.
const (
	stopRarity      = 0.2
	baseRarity      = 0.44
	rarityPerLetter = 0.07
)

// Rarity returns the inverse frequency of a stem in news at large, from 0 for
// one that is in every article to 1 for one that is not in the background.
func (l *Language) Rarity(stem string) float32 {
	rules := l.terms()
	rarity, known := rules.background.Rarity(stem)
	switch {
	case known:
		return rarity
	case len(rules.background) > 0:
		return 1
	case rules.stop.Get(l.Key(stem)).Is != 0:
		return stopRarity
	}
	return min(1, baseRarity+rarityPerLetter*float32(utf8.RuneCountInString(stem)))
}
