package screen

import (
	"slices"

	"msum.example/msum/internal/base/fresh"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
)

// noticePhrases holds the stock phrases of notices, such as "we use cookies",
// as stems under the first of them.
var noticePhrases = lang.PerLanguage(func(language *lang.Language) map[string][][]string {
	phrases := map[string][][]string{}
	for _, line := range language.Section("notices") {
		var phrase []string
		for stem := range language.Terms(line) {
			phrase = append(phrase, stem)
		}
		phrases[phrase[0]] = append(phrases[phrase[0]], phrase)
	}
	return phrases
})

// A phraseFinder finds the noticePhrases in a set.
type phraseFinder struct {
	words *lexicon.Words
	// opensNone holds, for each term, a lexicon in which no phrase starts with it.
	opensNone []*lexicon.Lexicon
}

func newPhraseFinder(words *lexicon.Words) *phraseFinder {
	return &phraseFinder{words, fresh.Table[*lexicon.Lexicon](len(words.Set.Terms.Stems))}
}

func (f *phraseFinder) has(sentence int) bool {
	own, stems, terms := f.words.Lexicon(sentence), f.words.Set.Terms.Stems, f.words.Set.Terms.Of(sentence)
	known := noticePhrases(own.Language.Code())
	for at, term := range terms {
		if f.opensNone[term] == own {
			continue
		}
		phrases := known[stems[term]]
		if phrases == nil {
			f.opensNone[term] = own
		}
		for _, phrase := range phrases {
			if len(phrase) <= len(terms)-at && slices.EqualFunc(phrase, terms[at:at+len(phrase)], func(stem string, term int32) bool { return stem == stems[term] }) {
				return true
			}
		}
	}
	return false
}
