package lexicon

import (
	"msum.example/msum/internal/text/wordlist"
	"msum.example/msum/stages"
)

// Terms are numbered as they are first met, so those of a part are numbered anew in a whole, and the other way round.

// joined appends the words and terms of later parts to those of the first.
func joined(parts []stages.Layers) stages.Layers {
	if len(parts) == 1 {
		return parts[0]
	}
	type stem struct {
		text string
		stop bool
	}
	words, terms := parts[0].Words, parts[0].Terms
	numbers := make(map[stem]int32, 2*len(terms.Stems))
	for term, text := range terms.Stems {
		numbers[stem{text, terms.Stop[term]}] = int32(term)
	}
	for _, part := range parts[1:] {
		renumbered := make([]int32, len(part.Terms.Stems))
		for term, text := range part.Terms.Stems {
			key := stem{text, part.Terms.Stop[term]}
			number, known := numbers[key]
			if !known {
				number = appendTerm(terms, part.Terms, int32(term))
				numbers[key] = number
			}
			renumbered[term] = number
		}
		for _, term := range part.Terms.IDs {
			terms.IDs = append(terms.IDs, renumbered[term])
		}
		appendWords(words, part.Words, 0, len(part.Words.First)-1)
	}
	terms.First = words.First
	return parts[0]
}

// Excerpt returns the sentences, mask, reasons, words and terms of some documents of a set, as if they
// had been analysed alone. Only the rarity of a term that several languages share may differ.
// First is [stages.Layers.FirstSentences], and a document's new position is its place in documents.
func Excerpt(set *stages.Layers, first, documents []int) stages.Layers {
	sentences, size := 0, 0
	for _, d := range documents {
		sentences, size = sentences+first[d+1]-first[d], size+int(set.Words.First[first[d+1]]-set.Words.First[first[d]])
	}
	words := &stages.Words{First: make([]int32, 1, sentences+1), Start: make([]int32, 0, size), End: make([]int32, 0, size)}
	part := stages.Layers{Sentences: make([]stages.Sentence, 0, sentences), Words: words}
	ids := make([]int32, 0, size)
	for position, d := range documents {
		from, to := first[d], first[d+1]
		for _, sentence := range set.Sentences[from:to] {
			sentence.Document = position
			part.Sentences = append(part.Sentences, sentence)
		}
		part.Eligible = append(part.Eligible, set.Eligible[from:to]...)
		if len(set.Reasons) > 0 {
			part.Reasons = append(part.Reasons, set.Reasons[from:to]...)
		}
		ids = append(ids, set.Terms.IDs[set.Words.First[from]:set.Words.First[to]]...)
		appendWords(words, set.Words, from, to)
	}
	room := min(size/2, len(set.Terms.Stems)) // Half of an article's words are repeats.
	numbers, met := wordlist.NewIndex(room), make([]int32, 0, room)
	for i, term := range ids {
		if ids[i] = int32(numbers.Add(uint64(term), len(met)+1) - 1); int(ids[i]) == len(met) {
			met = append(met, term)
		}
	}
	part.Terms = &stages.Terms{
		First: words.First, IDs: ids,
		Stems: make([]string, 0, len(met)), Stop: make([]bool, 0, len(met)), Rarity: make([]float32, 0, len(met)),
	}
	for _, term := range met {
		appendTerm(part.Terms, set.Terms, term)
	}
	return part
}

// appendTerm returns the number that a term of source has in terms.
func appendTerm(terms, source *stages.Terms, term int32) int32 {
	terms.Stems, terms.Stop, terms.Rarity = append(terms.Stems, source.Stems[term]), append(terms.Stop, source.Stop[term]), append(terms.Rarity, source.Rarity[term])
	return int32(len(terms.Stems) - 1)
}

// appendWords appends those of a range of the source's sentences.
func appendWords(words, source *stages.Words, from, to int) {
	start, end := source.First[from], source.First[to]
	for _, first := range source.First[from+1 : to+1] {
		words.First = append(words.First, first-start+int32(len(words.Start)))
	}
	words.Start, words.End = append(words.Start, source.Start[start:end]...), append(words.End, source.End[start:end]...)
	if source.Classes != nil {
		words.Classes = append(words.Classes, source.Classes[start:end]...)
	}
}
