// Package outside reads text that is not among a set's sentences, such as a
// query, a headline or a known article, as terms of that set.
package outside

import (
	"hash/maphash"
	"slices"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/wordlist"
	"msum.example/msum/stages"
)

// Unknown stands for a word whose term is not in the set.
const Unknown = -1

// A Reader finds the terms of outside text. It costs nothing until it is used.
type Reader struct {
	terms *stages.Terms
	// known leads from the hash of a stem, or of a spelling, to one more than its term.
	// The seed is random, so no input can be made to collide.
	known *wordlist.Index
	seed  maphash.Seed
	words []lang.Range
	added int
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
	if r.known == nil {
		const usualWords = 50
		r.known, r.seed = new(wordlist.NewIndex(len(r.terms.Stems)+usualWords)), maphash.MakeSeed()
		for term, stem := range r.terms.Stems {
			r.known.Add(r.keyOf(stem, r.terms.Stop[term]), term+1)
		}
	}
	spelling := maphash.String(r.seed, word) + maphash.String(r.seed, rules.Code())<<1
	number := r.known.Get(spelling)
	if number == 0 {
		free := len(r.terms.Stems) + r.added + 1
		if number = r.known.Add(r.keyOf(rules.Term(word)), free); number == free {
			r.added++
		}
		r.known.Add(spelling, number)
	}
	return int32(number - 1)
}

func (r *Reader) keyOf(stem string, stop bool) uint64 {
	if stop {
		return ^maphash.String(r.seed, stem)
	}
	return maphash.String(r.seed, stem)
}

// Headline returns the terms of a document's headline, less its outlet's name.
func (r *Reader) Headline(document *stages.Document) []int32 {
	outlet := r.Terms(document.Language, document.Source)
	return slices.DeleteFunc(r.Terms(document.Language, document.Headline), func(term int32) bool { return slices.Contains(outlet, term) })
}
