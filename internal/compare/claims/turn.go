package claims

import (
	"strings"
	"sync"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/wordlist"
)

// A turn says which matters some words leave open, as "missing" does a search,
// and which they close, as "rescued" does. Each matter is a bit.
type turn struct{ opens, closes uint32 }

func (t *turn) add(other turn) { t.opens, t.closes = t.opens|other.opens, t.closes|other.closes }

var turnSections = []string{"claim.states", "claim.outcomes"}

// turns are listed in English only, under the label of their matter.
var turns = sync.OnceValue(func() *wordlist.List[uint64, turn] {
	matters := map[string]uint32{}
	return wordlist.Load(lang.Get(senseLanguage), turnSections, func(t *turn, section uint64, label string) {
		if matters[label] == 0 {
			matters[label] = 1 << len(matters)
		}
		if section == 1 {
			t.opens |= matters[label]
		} else {
			t.closes |= matters[label]
		}
	})
})

// turnWords are the listed words, which those of other languages reach by meaning.
var turnWords = sync.OnceValue(func() (all []*lexeme) {
	english := lang.Get(senseLanguage)
	for _, section := range turnSections {
		for word := range strings.FieldsSeq(strings.Join(english.Section(section), " ")) {
			if !strings.ContainsAny(word, ":_") {
				l := newLexeme(word, word, senseLanguage)
				l.embed()
				l.turn, all = &turns().Get(english.Key(word)).Value, append(all, l)
			}
		}
	}
	return all
})

// turnOf returns the turn of a word, or of a phrase that starts with it.
func (w *word) turnOf() turn {
	if w.language != senseLanguage {
		return w.nearTurn()
	}
	language, next := w.at.Lexicon().Language, w.at
	entry, _ := turns().Longest(language.Key(w.at.Text()), func(int) uint64 {
		if next = next.Next(); !next.Exists() {
			return 0
		}
		return language.Key(next.Text())
	})
	return entry.Value
}

func (l *lexeme) nearTurn() turn {
	if l.turn == nil {
		l.turn = &turn{}
		for _, listed := range turnWords() {
			if l.cosine(listed) >= nearSense {
				l.turn.add(*listed.turn)
			}
		}
	}
	return *l.turn
}
