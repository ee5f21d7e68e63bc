package lexicon

import (
	"context"
	"slices"
	"strings"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// sentencesPerCheck is how often a long loop looks whether it was cancelled.
const sentencesPerCheck = 256

// sentencesPerShare repay a core of their own, which stems the common words once more.
const sentencesPerShare = 20_000

// Analyze gives the words and the terms of sentences.
func Analyze(ctx context.Context, set *stages.Set, sentences []stages.Sentence, stemmed bool) (stages.Layers, error) {
	whole := stages.Layers{Documents: set.Documents, Sentences: sentences}
	paragraphAt := func(i int) int {
		for i < len(sentences) && !whole.OpensParagraph(i) {
			i++
		}
		return i
	}
	parts, err := parallel.Shares(ctx, len(sentences), sentencesPerShare, func(from, to int) stages.Layers {
		part := stages.Layers{Documents: set.Documents, Sentences: sentences[paragraphAt(from):paragraphAt(to)]}
		if from == 0 { // The others are appended to it.
			return analyze(ctx, part, expectedWords(&whole), stemmed)
		}
		return analyze(ctx, part, expectedWords(&part), stemmed)
	})
	if err != nil {
		return stages.Layers{}, err
	}
	all := joined(parts)
	if slices.ContainsFunc(set.Documents, func(d stages.Document) bool { return d.Language != set.Documents[0].Language }) {
		rateShared(set, sentences, all.Words, all.Terms)
	}
	return all, nil
}

// analyze gives the words and terms of whole paragraphs, or nothing if it is cancelled.
func analyze(ctx context.Context, part stages.Layers, room int, stemmed bool) stages.Layers {
	first := make([]int32, 1, len(part.Sentences)+1)
	starts, ends, ids := make([]int32, 0, room), make([]int32, 0, room), make([]int32, 0, room)
	classes, vocabulary := make([]uint64, 0, room), NewVocabulary(stemmed)
	var known *Lexicon
	var found []lang.Range
	for i, sentence := range part.Sentences {
		if i%sentencesPerCheck == 0 && ctx.Err() != nil {
			return stages.Layers{}
		}
		if code := part.Documents[sentence.Document].Language; known == nil || known.Language.Code() != code {
			known = For(code)
		}
		text := part.Text(sentence.Span)
		found = known.Language.AppendWords(found[:0], text)
		for _, word := range found {
			starts, ends = append(starts, int32(sentence.Start+word.Start)), append(ends, int32(sentence.Start+word.End))
		}
		ids, classes = vocabulary.Append(ids, classes, known, text, found)
		first = append(first, int32(len(ids)))
	}
	terms := &stages.Terms{First: first, IDs: ids}
	terms.Stems, terms.Stop, terms.Rarity = vocabulary.Close()
	part.Words = &stages.Words{First: first, Start: starts, End: ends, Classes: classes}
	markQuotations(&part, classes)
	return stages.Layers{Words: part.Words, Terms: terms}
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
func expectedWords(part *stages.Layers) int {
	const longWord, unspacedCharacter = 40, 3 // bytes
	count := 0
	for _, sentence := range part.Sentences {
		text := part.Text(sentence.Span)
		words := strings.Count(text, " ") + 1
		if len(text) > words*longWord {
			words = len(text) / unspacedCharacter
		}
		count += words
	}
	return count + count/16 // Hyphens and elisions add words.
}
