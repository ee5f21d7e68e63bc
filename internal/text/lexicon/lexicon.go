// Package lexicon gives the words of a set their classes, terms and values.
// Each class is made of sections of a language's file, and a language that
// lacks them has no such words.
package lexicon

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/wordlist"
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
	Verb                            // came, took: past tenses that no ending gives away
	Numeral                         // two, million, dozens, nobody
	Multiplier                      // dozen, million
	Percent                         // percent
	PastEnding                      // -ed
	PluralEnding                    // -s
	Possessive                      // -'s

	// The rest are not listed, but seen in the text.
	capital
	Digits     // starts with a digit
	Quoted     // stands inside quotation marks
	PartQuoted // its sentence starts or ends inside them
)

var sections = []string{
	"word.pronouns.person", "word.pronouns.plural", "word.pronouns.thing", "word.speakers", "word.pointers",
	"word.residues+word.here", "word.openers+word.quantifiers", "word.definite", "word.restrictors",
	"word.roles+word.roles.generic", "word.referents", "word.saying+word.reporting", "word.titles", "word.honorifics",
	"word.particles", "word.place-parts", "word.days+word.days.adverbial", "word.toll.dead", "word.toll.hurt",
	"word.toll.missing", "word.plurals+word.plurals.irregular", "word.negations+word.refusals", "word.labels+word.pictures",
	"word.quantifiers", "word.degree", "word.indefinite", "word.uniques", "word.links", "word.prepositions",
	"word.then", "word.periods", "word.bylines", "word.pictures", "word.toll.displaced", "word.toll.held", "word.persons",
	"word.revisions", "word.falsehoods", "word.locatives", "word.preterites",
	"word.numbers+word.multipliers+word.amounts+word.none", "word.multipliers", "word.percent",
	"word.endings.past", "word.endings.plural", "word.endings.possessive",
}

// Pronoun is any third-person pronoun.
const Pronoun = PersonPronoun | PluralPronoun | ThingPronoun

// leastStem is the bytes that a word must have beside an affix.
const leastStem = 2

// A Lexicon holds the classes of one language. Goroutines may share it.
type Lexicon struct {
	Language *lang.Language
	list     *wordlist.List[Class, float64]
}

var lexicons = lang.PerLanguage(func(language *lang.Language) *Lexicon {
	return &Lexicon{language, wordlist.Load(language, sections, func(number *float64, _ Class, value string) {
		*number, _ = strconv.ParseFloat(value, 64) // A test checks the files.
	})}
})

// For returns the lexicon of a language, loading it on first use.
func For(code string) *Lexicon { return lexicons(code) }

// Of returns the classes that a word has wherever it stands.
func (l *Lexicon) Of(word string) Class {
	class := l.entry(word).Is | l.list.ByAffix(word, leastStem)
	switch first, _ := utf8.DecodeRuneInString(word); {
	case unicode.IsUpper(first):
		class |= capital
	case unicode.IsDigit(first):
		class |= Digits
	}
	return class
}

// entry looks a word that is not listed whole up without what follows its
// apostrophe, so that "he's" is a pronoun.
func (l *Lexicon) entry(word string) *wordlist.Entry[Class, float64] {
	entry := l.list.Get(l.Language.Key(word))
	if entry.Is == 0 {
		if at := strings.IndexFunc(word, func(r rune) bool { return r == '\'' || r == '’' }); at > 0 {
			return l.list.Get(l.Language.Key(word[:at]))
		}
	}
	return entry
}

// Has reports whether the language lists any word of a class.
func (l *Lexicon) Has(class Class) bool { return l.list.Listed&class != 0 }

// Without returns a word without its ending of a class.
func (l *Lexicon) Without(word string, ending Class) string { return l.list.TrimSuffix(word, ending) }

// A Scheme holds classes that only one package asks for, and then of few words.
type Scheme[C ~uint64] func(code string) *wordlist.List[C, struct{}]

// NewScheme returns the classes that [wordlist.Load] makes of some sections.
func NewScheme[C ~uint64](sections ...string) Scheme[C] {
	return lang.PerLanguage(func(language *lang.Language) *wordlist.List[C, struct{}] {
		return wordlist.Load[C, struct{}](language, sections, nil)
	})
}

// Is reports whether a word exists and has any of the classes.
func (s Scheme[C]) Is(word Word, classes C) bool {
	return word.Exists() && s.Of(word.Lexicon().Language, word.Text())&classes != 0
}

// Of returns the classes of a word of some language.
func (s Scheme[C]) Of(language *lang.Language, word string) C {
	list := s(language.Code())
	return list.Get(language.Key(word)).Is | list.ByAffix(word, leastStem)
}
