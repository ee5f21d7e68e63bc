// Package outside reads text that is not among a set's sentences, such as a
// query, a headline or a known article, as terms of that set.
package outside

import (
	"slices"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// Unknown stands for a word whose term is not in the set.
const Unknown = -1

// A Reader finds the terms of outside text. It costs nothing until it is used.
type Reader struct {
	terms  *stages.Terms
	byStem map[stem]int32
	byWord map[spelling]int32
	words  []lang.Range
	added  int
}

type stem struct {
	text string
	stop bool
}

type spelling struct {
	language, word string
}

// NewReader returns a reader for a set's terms.
func NewReader(terms *stages.Terms) *Reader { return &Reader{terms: terms} }

// Terms returns the term of each word of a text.
func (r *Reader) Terms(language, text string) []int32 {
	if text == "" {
		return nil
	}
	rules := lang.Get(language)
	r.words = rules.AppendWords(r.words[:0], text)
	terms := make([]int32, len(r.words))
	for i, word := range r.words {
		if terms[i] = r.Number(rules, text[word.Start:word.End]); int(terms[i]) >= len(r.terms.Stems) {
			terms[i] = Unknown
		}
	}
	return terms
}

// Number returns the term of a word. One that the set lacks gets the next number that is free.
func (r *Reader) Number(rules *lang.Language, word string) int32 {
	if r.byStem == nil {
		r.byStem, r.byWord = make(map[stem]int32, len(r.terms.Stems)), map[spelling]int32{}
		for term, text := range r.terms.Stems {
			r.byStem[stem{text, r.terms.Stop[term]}] = int32(term)
		}
	}
	key := spelling{rules.Code(), word}
	term, ok := r.byWord[key]
	if !ok {
		var s stem
		s.text, s.stop = rules.Term(word)
		if term, ok = r.byStem[s]; !ok {
			term = int32(len(r.terms.Stems) + r.added)
			r.byStem[s], r.added = term, r.added+1
		}
		r.byWord[key] = term
	}
	return term
}

// Headline returns the terms of a document's headline, less its outlet's name.
func (r *Reader) Headline(document *stages.Document) []int32 {
	outlet := r.Terms(document.Language, document.Source)
	return slices.DeleteFunc(r.Terms(document.Language, document.Headline), func(term int32) bool { return slices.Contains(outlet, term) })
}
