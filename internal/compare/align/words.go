// Package align finds the words and sentences of a set that say the same in
// different languages. Each language is aligned with one of them, the pivot.
package align

import (
	"context"
	"slices"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/compare/bridge"
	"msum.example/msum/stages"
)

// A class says how likely a word is to be recognized in a translation.
type class uint8

const (
	plain class = iota
	// name has a capital wherever it stands.
	name
	// listed is in its language's word list.
	listed
	number
	// ignored is a stop word that is not listed.
	ignored
)

// A word is one spelling in one language.
type word struct {
	term int32
	keys []bridge.Key
	// capital words may be names. So may any word of a script without capitals.
	capital, caseless, latin bool
	class                    class
	links                    []Link
}

// An Alignment links the words of a set to the terms of its pivot language.
type Alignment struct {
	set   *stages.Set
	pivot string
	words []word
	// at gives for each word of the set its position in words.
	at []int32
}

// Mixed reports whether the sentences of a set are in more than one language.
func Mixed(set *stages.Set) bool {
	return slices.ContainsFunc(set.Sentences, func(s stages.Sentence) bool {
		return set.Documents[s.Document].Language != set.Documents[set.Sentences[0].Document].Language
	})
}

// New aligns the words of a set, which needs text, sentences, words and terms.
func New(ctx context.Context, set *stages.Set, pivot string) (*Alignment, error) {
	a := &Alignment{set: set, pivot: pivot, at: make([]int32, len(set.Terms.IDs)), words: make([]word, 0, len(set.Terms.Stems)*3/2)}
	readers := map[string]*reader{}
	for i, sentence := range set.Sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		code := set.Documents[sentence.Document].Language
		if readers[code] == nil {
			readers[code] = &reader{Alignment: a, language: bridge.For(code), known: make(map[string]int32, usualSpellings)}
		}
		readers[code].read(i)
	}
	a.link()
	return a, nil
}

// IsPivot reports whether a sentence is in the pivot language.
func (a *Alignment) IsPivot(sentence int) bool {
	return a.set.Documents[a.set.Sentences[sentence].Document].Language == a.pivot
}

// wordsOf returns the positions in words of a sentence's words.
func (a *Alignment) wordsOf(sentence int) []int32 {
	return a.at[a.set.Words.First[sentence]:a.set.Words.First[sentence+1]]
}

// usualSpellings is about what three articles have, and spares a map its first growths.
const usualSpellings = 512

// A reader looks up each spelling of one language once.
type reader struct {
	*Alignment
	language *bridge.Language
	known    map[string]int32
	keys     []bridge.Key
}

func (r *reader) read(sentence int) {
	words := r.set.Words
	text := r.set.Documents[r.set.Sentences[sentence].Document].Text
	first, end := words.First[sentence], words.First[sentence+1]
	for at := first; at < end; at++ {
		last := at
		for last+1 < end && continuesNumber(text, words, last) {
			last++
		}
		r.at[at] = r.find(text[words.Start[at]:words.End[last]], r.set.Terms.IDs[at])
		if w := &r.words[r.at[at]]; at > first && w.capital && w.class == plain {
			w.class = name
		}
		for ; at < last; at++ {
			r.at[at+1] = r.at[at]
		}
	}
}

// continuesNumber reports whether the next word is the next three digits of
// this one, as in "12 500".
func continuesNumber(text string, words *stages.Words, at int32) bool {
	const group = 3
	isDigit := func(at int32) bool { return '0' <= text[at] && text[at] <= '9' }
	end, next := words.End[at], words.Start[at+1]
	if !isDigit(end-1) || !isDigit(next) || end-words.Start[at] > group || words.End[at+1]-next != group || next <= end {
		return false
	}
	gap, size := utf8.DecodeRuneInString(text[end:])
	return int(next-end) == size && unicode.IsSpace(gap)
}

func (r *reader) find(spelling string, term int32) int32 {
	if at, ok := r.known[spelling]; ok {
		return at
	}
	from := len(r.keys)
	r.keys = r.language.AppendKeys(r.keys, spelling, r.set.Terms.Stems[term])
	first, _ := utf8.DecodeRuneInString(spelling)
	w := word{term: term, keys: r.keys[from:], capital: unicode.IsUpper(first), latin: unicode.Is(unicode.Latin, first)}
	w.caseless = !w.capital && !unicode.IsLower(first)
	switch {
	case len(w.keys) > 0 && w.keys[0].Kind() == bridge.Number:
		w.class = number
	case len(w.keys) > 0 && w.keys[0].Kind() == bridge.Meaning:
		w.class = listed
	case r.set.Terms.Stop[term]:
		w.class, w.keys = ignored, nil
	}
	r.known[spelling], r.words = int32(len(r.words)), append(r.words, w)
	return r.known[spelling]
}
