package bridge

import (
	"slices"
	"strings"
	"sync"

	"msum.example/msum/internal/text/lang"
)

// A Language gives the keys of one language's words. Goroutines may share it.
type Language struct {
	rules *lang.Language
	// meanings holds the keys of the listed words, by stem and by folded spelling.
	meanings map[string][]Key
	// prefixes are the articles and prepositions that are written onto a word.
	prefixes []string
}

var loaded sync.Map // From the codes that have a word list.

// For returns the language with an ISO 639 code, loading its word list on
// first use. One with no list has every kind of key but [Meaning].
func For(code string) *Language {
	if l, ok := loaded.Load(code); ok {
		return l.(*Language)
	}
	l := &Language{rules: lang.Get(code)}
	if entries := l.rules.Section("bridge.words"); len(entries) > 0 {
		l.read(entries)
		loaded.Store(code, l)
	}
	return l
}

// read takes entries such as "flood: inondation crue". One that is named by
// digits is a number.
func (l *Language) read(entries []string) {
	l.prefixes = strings.Fields(strings.Join(l.rules.Section("bridge.prefixes"), " "))
	l.meanings = make(map[string][]Key, 4*len(entries))
	for _, line := range entries {
		if entry, words, _ := strings.Cut(line, ":"); strings.Trim(entry, "0123456789") == "" {
			l.list(newKey(Number, entry), words)
		} else {
			l.list(newKey(Meaning, entry), words)
		}
	}
}

func (l *Language) list(key Key, words string) {
	for word := range strings.FieldsSeq(words) {
		stem, _ := l.rules.Term(word)
		for _, form := range [...]string{stem, l.rules.Fold(word)} {
			if !slices.Contains(l.meanings[form], key) {
				l.meanings[form] = append(l.meanings[form], key)
			}
		}
	}
}
