// Package lexicon knows the small classes of words that decide whether a
// sentence can stand alone in a summary. Each class is a section of a
// language's data file, and a language that lacks one has no such words.
package lexicon

import (
	"strconv"
	"strings"
	"sync"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/wordbits"
)

// A Class is a set of word classes.
type Class uint64

// The classes, in the order of their sections.
const (
	PersonPronoun Class = 1 << iota // he, her
	PluralPronoun                   // they, their
	ThingPronoun                    // it, its
	Speaker                         // I, we, you
	Pointer                         // this, such, another
	Residue                         // also, here: wrong anywhere once the context is gone
	Opener                          // but, later: wrong at the start
	Definite                        // the
	Restrictor                      // of, who: what follows says which one is meant
	Role                            // official, spokesman
	Referent                        // report, deal: nouns that "the" takes from an earlier sentence
	Reporting                       // said
	Title                           // President, Gen.
	Honorific                       // Mr.
	Particle                        // van, bin
	PlacePart                       // North, San
	Day                             // Monday, yesterday
	Dead                            // killed, toll
	Hurt                            // injured
	Missing                         // missing
	Plural                          // people, police: plurals with no ending
	Negation                        // not, never
	Label                           // Photo, Source: what opens a caption or a credit
	Quantifier                      // most, some: openers that are fine before a noun
	Here                            // here: the place of writing
	Degree                          // too: no residue before an adjective
	Indefinite                      // a, an
	Unique                          // world, police: nouns that "the" needs no earlier sentence for
	Link                            // response, result: what makes an opening phrase point back
	Preposition                     // in, at: what follows may only say where or when
	Then                            // then, that: what can point to a time
	Period                          // year, day
	Byline                          // By
	Picture                         // photo, image
	Displaced                       // evacuated
	Held                            // arrested
	People                          // people, person: what any toll counts
	Revision                        // revised, down
	Falsehood                       // false, hoax
	Locative                        // in
	Place                           // country, region: referents that any named place supplies
	Verb                            // came, took: past tenses that no ending gives away
)

func sections() []string {
	return []string{
		"pronouns.person", "pronouns.plural", "pronouns.thing", "speakers", "pointers", "residues", "openers",
		"definite", "restrictors", "roles", "referents", "reporting", "titles", "honorifics", "particles", "place-parts",
		"days", "toll.dead", "toll.hurt", "toll.missing", "plurals", "negations", "labels",
		"quantifiers", "here", "degree", "indefinite", "uniques", "links", "prepositions", "then", "periods", "bylines", "pictures", "toll.displaced", "toll.held", "persons", "revisions", "falsehoods",
		"locatives", "places", "verbs",
	}
}

// Numeral is the class of the words in the section of numbers.
const Numeral Class = 1 << 62

// Pronoun is any third-person pronoun.
const Pronoun = PersonPronoun | PluralPronoun | ThingPronoun

// A Lexicon holds the classes of one language. Goroutines may share it.
type Lexicon struct {
	Language *lang.Language
	listed   Class
	classes  wordbits.Table
	numbers  map[string]float64
	notices  map[string][]Phrase
}

// A Phrase is the stems of a few words.
type Phrase []string

// opensNotice marks, among the classes, the first stem of a notice's phrase.
const opensNotice Class = 1 << 61

var loaded sync.Map // By language code, for those that list any word.

// For returns the lexicon of a language, loading it on first use.
func For(code string) *Lexicon {
	if l, ok := loaded.Load(code); ok {
		return l.(*Lexicon)
	}
	language := lang.Get(code)
	lists := make([]string, 0, 64)
	for _, name := range append(sections(), "numbers", "notices") {
		lists = append(lists, strings.Join(language.Section("word."+name), "\n"))
	}
	words := 0
	for _, list := range lists {
		words += strings.Count(list, " ") + strings.Count(list, "\n") + 1
	}
	l := &Lexicon{Language: language, classes: wordbits.New(words), numbers: map[string]float64{}, notices: map[string][]Phrase{}}
	classLists, numbers, notices := lists[:len(lists)-2], lists[len(lists)-2], lists[len(lists)-1]
	for i, list := range classLists {
		for word := range strings.FieldsSeq(list) {
			l.add(language.Fold(word), 1<<i)
		}
	}
	for pair := range strings.FieldsSeq(numbers) {
		word, value, _ := strings.Cut(pair, "=")
		l.numbers[language.Fold(word)], _ = strconv.ParseFloat(value, 64)
		l.add(language.Fold(word), Numeral)
	}
	for line := range strings.Lines(notices) {
		var phrase Phrase
		for stem := range language.Terms(line) {
			phrase = append(phrase, stem)
		}
		l.notices[phrase[0]] = append(l.notices[phrase[0]], phrase)
		l.add(phrase[0], opensNotice)
	}
	if l.listed != 0 {
		loaded.Store(code, l)
	}
	return l
}

func (l *Lexicon) add(word string, class Class) {
	l.classes.Add(word, uint64(class))
	l.listed |= class
}

// Of returns the classes of a word. One that is not listed whole is looked up
// without what follows its apostrophe, so that "he's" is a pronoun.
func (l *Lexicon) Of(word string) Class {
	var buffer [32]byte
	if lower, plain := lowerASCII(buffer[:0], word); plain {
		return Class(l.classes.Get(wordbits.Hash(lower))) &^ opensNotice
	}
	folded := l.Language.Fold(word)
	class := Class(l.classes.Get(wordbits.Hash(folded)))
	if base, _, cut := strings.Cut(folded, "'"); class == 0 && cut {
		class = Class(l.classes.Get(wordbits.Hash(base)))
	}
	return class &^ opensNotice
}

// lowerASCII folds a word of unaccented letters, as most are, with no allocation.
func lowerASCII(buffer []byte, word string) (lower []byte, plain bool) {
	for i := range len(word) {
		c := word[i] | 0x20
		if c < 'a' || c > 'z' || i == cap(buffer) {
			return nil, false
		}
		buffer = append(buffer, c)
	}
	return buffer, true
}

// Has reports whether the language lists any word of a class.
func (l *Lexicon) Has(class Class) bool { return l.listed&class != 0 }

// number returns the value of a number, written in digits or as a word.
func (l *Lexicon) number(word string) (float64, bool) {
	if word = l.Language.Fold(word); word == "" || word[0] < '0' || word[0] > '9' {
		value, ok := l.numbers[word]
		return value, ok
	}
	// A last group of three digits is thousands, and any other a fraction.
	whole, fraction := word, "0"
	if at := strings.LastIndexAny(word, ".,"); at >= 0 && len(word)-at != len(",000") {
		whole, fraction = word[:at], word[at+1:]
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(strings.ReplaceAll(whole, ",", ""), ".", "")+"."+fraction, 64)
	return value, err == nil
}

// Notices returns the stock phrases of notices that start with a stem.
func (l *Lexicon) Notices(stem string) []Phrase {
	if Class(l.classes.Get(wordbits.Hash(stem)))&opensNotice == 0 {
		return nil
	}
	return l.notices[stem]
}
