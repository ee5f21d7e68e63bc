// Package query finds the terms of a set that the words of a query stand for,
// by stem and by meaning, whatever the language of either.
package query

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

const (
	// leastFound is the share of a query that the set must have for meanings to count.
	leastFound = 0.6
	// mostJoined pairs of characters may make one word of Chinese or Japanese.
	mostJoined = 3
	// mostWords of a query are looked for by meaning, which bounds the work for a term.
	mostWords = 64
)

// A Word is a word of a query.
type Word struct {
	Text string
	// Share is its part of the query's weight, of which common words have little.
	Share float32
	// Finds holds the terms that it stands for, the nearest first.
	Finds []Find

	vector  []float32
	capital bool
}

// A Find is a term of the set.
type Find struct {
	Term int32
	// Strength is 1 for a term with the word's own stem, and else the square of their cosine.
	Strength float32
}

// Read returns the words of a query. The stop words of the summary's language
// count only in a query that has no others, such as "WHO". It needs text,
// sentences, words and terms.
func Read(set *stages.Set, query string) []Word {
	language := lang.Get(set.OutputLanguage())
	var content, stops []Word
	for _, text := range split(language, query) {
		w := Word{Text: text, vector: make([]float32, meaning.Dimensions)}
		first, _ := utf8.DecodeRuneInString(w.Text)
		w.Share, w.capital = meaning.Embed(w.vector, w.Text), unicode.IsUpper(first)
		if !meaning.Knows(text) {
			clear(w.vector) // It is found only by its stem.
		}
		if _, stop := language.Term(w.Text); stop {
			stops = append(stops, w)
		} else {
			content = append(content, w)
		}
	}
	if len(content) == 0 {
		findStems(set, stops, true)
		return share(stops)
	}
	findStems(set, content, false)
	findMeanings(set, content[:min(len(content), mostWords)])
	return withoutStrays(share(content))
}

// withoutStrays keeps only what was found by stem, unless the set has most of
// the query: a levee that "burst" is no answer to "volcano eruption".
func withoutStrays(words []Word) []Word {
	var found float32
	for _, w := range words {
		if len(w.Finds) > 0 {
			found += w.Share
		}
	}
	if found < leastFound {
		for i := range words {
			words[i].Finds = slices.DeleteFunc(words[i].Finds, func(f Find) bool { return f.Strength < 1 })
		}
	}
	return words
}

// split returns the words of a query. Of overlapping pairs of characters it
// makes the longest words that the table knows.
func split(language *lang.Language, query string) (words []string) {
	spans, done := language.AppendWords(nil, query), 0
	for i, span := range spans {
		if span.Start < done {
			continue
		}
		end := span.End
		for last := i; last < min(len(spans), i+mostJoined) && (last == i || spans[last].Start < spans[last-1].End); last++ {
			if meaning.Knows(query[span.Start:spans[last].End]) {
				end, done = spans[last].End, spans[last].End
			}
		}
		words = append(words, query[span.Start:end])
	}
	return words
}

func share(words []Word) []Word {
	var total float32
	for _, w := range words {
		total += w.Share
	}
	for i := range words {
		words[i].Share /= cmp.Or(total, 1)
		slices.SortStableFunc(words[i].Finds, func(a, b Find) int { return cmp.Compare(b.Strength, a.Strength) })
	}
	return words
}

func (w *Word) add(term int32, strength float32) {
	if !slices.ContainsFunc(w.Finds, func(f Find) bool { return f.Term == term }) {
		w.Finds = append(w.Finds, Find{term, strength})
	}
}
