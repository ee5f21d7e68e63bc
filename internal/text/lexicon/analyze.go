package lexicon

import (
	"context"
	"strings"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// sentencesPerCheck is how often a long loop looks whether it was cancelled.
const sentencesPerCheck = 256

// Analyze gives the words and the terms of sentences.
func Analyze(ctx context.Context, set *stages.Set, sentences []stages.Sentence, stemmed bool) (stages.Layers, error) {
	documents, mixed := set.Documents, false
	room := expectedWords(documents, sentences)
	first := make([]int32, 1, len(sentences)+1)
	starts, ends, ids := make([]int32, 0, room), make([]int32, 0, room), make([]int32, 0, room)
	classes, vocabulary := make([]uint64, 0, room), NewVocabulary(stemmed)
	var known *Lexicon
	var found []lang.Range
	for i, sentence := range sentences {
		if i%sentencesPerCheck == 0 && ctx.Err() != nil {
			return stages.Layers{}, ctx.Err()
		}
		d := &documents[sentence.Document]
		if known == nil || known.Language.Code() != d.Language {
			known, mixed = For(d.Language), known != nil
		}
		text := d.Text[sentence.Start:sentence.End]
		found = known.Language.AppendWords(found[:0], text)
		for _, word := range found {
			starts, ends = append(starts, int32(sentence.Start+word.Start)), append(ends, int32(sentence.Start+word.End))
		}
		ids, classes = vocabulary.Append(ids, classes, known, text, found)
		first = append(first, int32(len(ids)))
	}
	terms := &stages.Terms{First: first, IDs: ids}
	terms.Stems, terms.Stop, terms.Rarity = vocabulary.Close()
	words := &stages.Words{First: first, Start: starts, End: ends, Classes: classes}
	markQuotations(&stages.Layers{Documents: documents, Sentences: sentences, Words: words}, classes)
	if mixed {
		rateShared(set, sentences, words, terms)
	}
	return stages.Layers{Words: words, Terms: terms}, nil
}

// rateShared gives a term that the summary's language shares with another its
// rarity in the summary's language, whichever of them used it first.
func rateShared(set *stages.Set, sentences []stages.Sentence, words *stages.Words, terms *stages.Terms) {
	output := set.OutputLanguage()
	language := lang.Get(output)
	foreign := make([]bool, 0, len(terms.Stems)) // whether another language gave each term its rarity
	for i, sentence := range sentences {
		d := &set.Documents[sentence.Document]
		for w := words.First[i]; w < words.First[i+1]; w++ {
			if term := terms.IDs[w]; int(term) == len(foreign) {
				foreign = append(foreign, d.Language != output)
			} else if foreign[term] && d.Language == output {
				stem, _ := language.Term(d.Text[words.Start[w]:words.End[w]])
				terms.Rarity[term], foreign[term] = language.Rarity(stem), false
			}
		}
	}
}

// expectedWords is a little over the number of words, so that their lists
// seldom have to grow: one for each space, and one for each character of a
// sentence with next to none.
func expectedWords(documents []stages.Document, sentences []stages.Sentence) int {
	const longWord, unspacedCharacter = 40, 3 // bytes
	count := 0
	for _, sentence := range sentences {
		text := documents[sentence.Document].Text[sentence.Start:sentence.End]
		words := strings.Count(text, " ") + 1
		if len(text) > words*longWord {
			words = len(text) / unspacedCharacter
		}
		count += words
	}
	return count + count/16 // Hyphens and elisions add words.
}
