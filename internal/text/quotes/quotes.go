// Package quotes finds the words that stand inside quotation marks.
package quotes

import (
	"strings"
	"unicode/utf8"

	"msum.example/msum/stages"
)

// Marks says where the quotations of a set are.
type Marks struct {
	// Inside has an entry for each word.
	Inside []bool
	// Broken marks the sentences that start or end inside a quotation.
	Broken []bool
}

// Find needs a set's text, sentences and words. A quotation ends with its
// paragraph, since one that goes on is opened again.
func Find(set *stages.Set) Marks {
	w := set.Words
	marks := Marks{make([]bool, len(w.Start)), make([]bool, len(set.Sentences))}
	var open state
	for i, sentence := range set.Sentences {
		if set.OpensParagraph(i) {
			open = state{}
		}
		carried := open.inside()
		text, at := set.Documents[sentence.Document].Text, int32(sentence.Start)
		for word := w.First[i]; word < w.First[i+1]; word++ {
			if start := w.Start[word]; start > at && (start > at+1 || text[at] != ' ') {
				open.pass(text[at:start], word == w.First[i], false)
			}
			marks.Inside[word], at = open.inside(), w.End[word]
		}
		open.pass(text[at:sentence.End], false, true)
		marks.Broken[i] = carried || open.inside()
	}
	return marks
}

type state struct{ double, single bool }

func (s *state) inside() bool { return s.double || s.single }

// pass reads the punctuation between two words, or before the first or after the last.
func (s *state) pass(gap string, first, last bool) {
	for at := 0; at < len(gap); {
		r, size := utf8.DecodeRuneInString(gap[at:])
		if (r == '`' || r == '\'') && strings.HasPrefix(gap[at+1:], gap[at:at+1]) {
			r, size = '"', 2 // Newswire doubles them.
		}
		switch r {
		case '"', '“', '”', '„', '«', '»', '「', '」':
			s.double, s.single = !s.double, false
		case '‘', '\'', '’', '`':
			// An apostrophe follows a letter; an opening mark follows a space and touches a word.
			if opens := r != '’' && !last && at+size == len(gap) && (at == 0 && first || at > 0 && gap[at-1] == ' '); opens || s.single {
				s.single = opens
			}
		}
		at += size
	}
}
