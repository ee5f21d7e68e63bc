package simfinder

import (
	"embed"
	"strings"

	"msum.example/msum/internal/text/lang"
)

//go:embed synonyms/*.txt
var synonymFiles embed.FS

// A thesaurus gives a stem the number of its group of synonyms.
type thesaurus map[string]int32

// thesaurusOf returns a language's synonyms, which are empty if it has no file.
var thesaurusOf = lang.PerLanguage(func(language *lang.Language) thesaurus {
	content, _ := synonymFiles.ReadFile("synonyms/" + language.Code() + ".txt")
	groups := thesaurus{}
	for group, line := range strings.Split(string(content), "\n") {
		if !strings.HasPrefix(line, "#") {
			for stem := range language.Terms(line) {
				groups[stem] = int32(group)
			}
		}
	}
	return groups
})

// sense numbers what a word means: odd for a group of synonyms, and even for
// a term that has none.
func (f *Finder) sense(word *Word) int32 {
	if word.Language != f.language {
		f.language, f.thesaurus = word.Language, thesaurusOf(word.Language)
	}
	if group, ok := f.thesaurus[word.Stem]; ok {
		return 2*group + 1
	}
	return 2 * word.Term
}
