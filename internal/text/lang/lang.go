// Package lang knows languages: it identifies them, finds their sentences and
// words, and turns words into terms.
//
// What is particular to a language is in data/<code>.txt, which is read when
// the language is first met. docs/languages.md describes the sections.
package lang

import (
	"strings"
	"sync"
	"unicode"
)

// A Range is the bytes from Start up to End of a text.
type Range struct{ Start, End int }

// appendTrimmed appends a range of text without its outer white space, unless
// that leaves nothing.
func appendTrimmed(dst []Range, text string, r Range) []Range {
	rest := strings.TrimLeftFunc(text[r.Start:r.End], unicode.IsSpace)
	start := r.End - len(rest)
	if rest = strings.TrimRightFunc(rest, unicode.IsSpace); rest != "" {
		dst = append(dst, Range{start, start + len(rest)})
	}
	return dst
}

// A Language holds the rules of one language. Goroutines may share it.
type Language struct {
	code string
	// number tells apart languages whose rules differ. It is 0 for all that
	// have no data file, and at most mostLanguages.
	number uint8
	data   dataFile

	folds    *charMap
	elisions wordSet
	// A process often needs only one of these, or only a Section.
	terms     func() *termRules
	sentences func() *sentenceRules
	sections  func() map[string]dataFile
}

// mostLanguages is what the tags of a [Vocabulary] have room for.
const mostLanguages = 126

func newLanguage(code string, number uint8, data dataFile) *Language {
	l := &Language{code: code, number: number, data: data, folds: newCharMap(data.words("fold"))}
	l.elisions = l.wordSet("elisions")
	l.terms = sync.OnceValue(l.readTermRules)
	l.sentences = sync.OnceValue(l.readSentenceRules)
	l.sections = sync.OnceValue(data.index)
	return l
}

// withData holds a loader for each data file. No code from outside is ever
// added, so it cannot grow.
var withData = sync.OnceValue(func() map[string]func() *Language {
	codes := dataCodes()
	if len(codes) > mostLanguages {
		panic("lang: too many data files; widen the tags of table")
	}
	loaders := make(map[string]func() *Language, len(codes))
	for i, code := range codes {
		loaders[code] = sync.OnceValue(func() *Language { return newLanguage(code, uint8(i+1), readData(code)) })
	}
	return loaders
})

var withoutData = sync.OnceValue(func() *Language { return newLanguage("", 0, "") })

// Get returns the rules of the language with an ISO 639 code, as [Code] gives
// it. A language that has no data file gets Unicode rules alone.
func Get(code string) *Language {
	if load, ok := withData()[code]; ok {
		return load()
	}
	l := *withoutData()
	l.code = code
	return &l
}

// Code returns the code that the language was asked for by.
func (l *Language) Code() string { return l.code }

// Section returns the lines under "[name]" in the language's data file,
// without comments and empty lines, or nil if there are none.
func (l *Language) Section(name string) []string { return l.sections()[name].head() }

// A wordSet holds folded words.
type wordSet map[string]bool

func (l *Language) wordSet(sections ...string) wordSet {
	words := l.data.words(sections...)
	set := make(wordSet, len(words))
	for _, word := range words {
		set[l.Fold(word)] = true
	}
	return set
}
