// Package similar presents a set's sentences to package simfinder.
package similar

import (
	"msum.example/msum/simfinder"
	"msum.example/msum/stages"
)

// Finder returns a finder for the sentences of a set, by their positions.
// The stage must need text, sentences, words and terms. If it was also given
// forms, sentences are compared in their simplified form.
func Finder(set *stages.Set) *simfinder.Finder {
	var words []int32
	return simfinder.New(len(set.Sentences), func(dst []simfinder.Word, sentence int) []simfinder.Word {
		document := &set.Documents[set.Sentences[sentence].Document]
		words = set.AppendWords(words[:0], sentence, set.Simplified(sentence))
		for _, word := range words {
			term := set.Terms.IDs[word]
			dst = append(dst, simfinder.Word{
				Text:     document.Text[set.Words.Start[word]:set.Words.End[word]],
				Term:     term,
				Stem:     set.Terms.Stems[term],
				Language: document.Language,
				Rarity:   set.Terms.Rarity[term],
				Stop:     set.Terms.Stop[term],
			})
		}
		return dst
	})
}
