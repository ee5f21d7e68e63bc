// Package lang knows languages: it identifies them, finds their sentences and
// words, and turns words into terms.
//
// What is particular to a language is in data/<code>.txt, which is read when
// the language is first met. data/README.md describes the sections.
package lang

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/wordlist"
)

// A Range is the bytes from Start up to End of a text.
type Range struct{ Start, End int }

// Trimmed returns a range of a text without its outer white space.
func (r Range) Trimmed(text string) Range {
	rest := strings.TrimLeftFunc(text[r.Start:r.End], unicode.IsSpace)
	start := r.End - len(rest)
	return Range{start, start + len(strings.TrimRightFunc(rest, unicode.IsSpace))}
}

// appendTrimmed appends a trimmed range, unless it is empty.
func appendTrimmed(dst []Range, text string, r Range) []Range {
	if r = r.Trimmed(text); r.Start < r.End {
		dst = append(dst, r)
	}
	return dst
}

// FirstRune returns the first character of a text, or [utf8.RuneError] if it has none.
func FirstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// A Language holds the rules of one language. Goroutines may share it.
type Language struct {
	code     string
	data     dataFile
	sections map[string]dataFile

	folds        *charMap
	elisions     *wordSet
	decimalComma bool
	// A process often needs only one of these, or only a Section.
	terms     func() *termRules
	sentences func() *sentenceRules
}

func newLanguage(code string, data dataFile) *Language {
	l := &Language{code: code, data: data, folds: newCharMap(data.words("fold")), sections: data.index()}
	l.elisions, l.decimalComma = l.wordSet("elisions"), l.follows("decimal comma")
	l.terms = sync.OnceValue(l.readTermRules)
	l.sentences = sync.OnceValue(l.readSentenceRules)
	return l
}

// PerLanguage returns a function that gives what load makes of the language
// with a code. It calls load when the language is first met.
func PerLanguage[T any](load func(*Language) T) func(code string) T {
	return once(func(code string) T { return load(Get(code)) })
}

// once keeps what load gives for each code. What is too long to be one is not
// kept, so that no input can fill the memory.
func once[T any](load func(code string) T) func(code string) T {
	type entry struct {
		code  string
		value func() T
	}
	var loaded sync.Map
	var latest atomic.Pointer[entry] // Most calls ask for the same language as the one before.
	return func(code string) T {
		if e := latest.Load(); e != nil && e.code == code {
			return e.value()
		}
		if len(code) > len(undetermined) {
			return load(code)
		}
		e, ok := loaded.Load(code)
		if !ok {
			code := strings.Clone(code)
			e, _ = loaded.LoadOrStore(code, &entry{code, sync.OnceValue(func() T { return load(code) })})
		}
		latest.Store(e.(*entry))
		return e.(*entry).value()
	}
}

var languages = once(func(code string) *Language { return newLanguage(code, readData(code)) })

// Get returns the rules of the language with an ISO 639 code, as [Code] gives
// it. A language that has no data file gets Unicode rules alone.
func Get(code string) *Language { return languages(code) }

// Code returns the code that the language was asked for by.
func (l *Language) Code() string { return l.code }

// Section returns the lines under "[name]" in the language's data file,
// without comments and empty lines, or nil if there are none.
func (l *Language) Section(name string) []string { return l.sections[name].head() }

// CapitalizesNouns reports whether every noun has a capital, which then marks no name.
func (l *Language) CapitalizesNouns() bool { return l.follows("capital nouns") }

func (l *Language) follows(convention string) bool {
	return slices.Contains(l.Section("conventions"), convention)
}

// A wordSet is a word list whose entries have no values.
type wordSet = wordlist.List[uint64, struct{}]

func (l *Language) wordSet(sections ...string) *wordSet {
	return wordlist.Load[uint64, struct{}](l, sections, nil)
}
