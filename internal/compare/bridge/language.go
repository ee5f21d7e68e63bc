package bridge

import (
	"slices"
	"strings"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
)

// A Language gives the keys of one language's words. Goroutines may share it.
type Language struct {
	rules *lang.Language
	words *lexicon.Lexicon
	// meanings holds the keys of the listed words, by stem and by folded spelling.
	meanings map[string][]Key
	// prefixes are the articles and prepositions that are written onto a word.
	prefixes []string
}

var languages = lang.PerLanguage(func(rules *lang.Language) *Language {
	entries := slices.Concat(rules.Section("word.numbers"), rules.Section("bridge.words"))
	l := &Language{rules, lexicon.For(rules.Code()), make(map[string][]Key, 4*len(entries)), strings.Fields(strings.Join(rules.Section("bridge.prefixes"), " "))}
	for _, line := range entries { // "flood: inondation crue", or "2: deux"
		switch entry, words, _ := strings.Cut(line, ":"); {
		case entry == "1": // It is mostly an article or a pronoun.
		case strings.Trim(entry, "0123456789") == "":
			l.list(newKey(Number, entry), words)
		default:
			l.list(newKey(Meaning, entry), words)
		}
	}
	return l
})

// For returns the language with an ISO 639 code, loading its word list on
// first use. One with no list has every kind of key but [Meaning].
func For(code string) *Language { return languages(code) }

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
