package columbia

import (
	"slices"

	"msum.example/msum/stages"
)

// A weigher weighs the terms of a set by TF*IDF. TF counts a term in the whole
// set. IDF is its rarity in news at large, and a stop word weighs nothing.
type weigher struct {
	set     *stages.Set
	tf      string
	weights []float64
	terms   []int32
}

// frequencyOption departs from plain TF by default, so that a long article does not set the topic.
func frequencyOption() stages.Option {
	return stages.Option{
		Name: "tf", Default: "articles", Choices: []string{"articles", "occurrences"},
		Doc: "a term's frequency in the set: the articles that have it, or all its occurrences, as in the paper",
	}
}

func newWeigher(set *stages.Set, tf string) *weigher {
	everyOccurrence := tf == "occurrences"
	weights := make([]float64, len(set.Terms.Stems))
	counted := slices.Repeat([]int{-1}, len(weights)) // the last document of each term
	for i, sentence := range set.Sentences {
		for _, term := range set.Terms.Of(i) {
			if everyOccurrence || counted[term] != sentence.Document {
				counted[term] = sentence.Document
				weights[term] += float64(set.Terms.Rarity[term])
			}
		}
	}
	return &weigher{set: set, tf: tf, weights: weights}
}

// termsOf returns the term of each word of a simplified sentence. The result
// is valid until the next call.
func (w *weigher) termsOf(sentence int) []int32 {
	w.terms = w.set.AppendWords(w.terms[:0], sentence, w.set.Simplified(sentence))
	for i, word := range w.terms {
		w.terms[i] = w.set.Terms.IDs[word]
	}
	return w.terms
}

// weigh returns the TF*IDF of a simplified sentence, and its number of words.
func (w *weigher) weigh(sentence int) (tfidf float64, words int) {
	for _, term := range w.contentOf(sentence) {
		tfidf += w.weights[term]
	}
	return tfidf, len(w.termsOf(sentence))
}

// contentOf returns the distinct terms of a simplified sentence that are not
// stop words. The result is valid until the next call.
func (w *weigher) contentOf(sentence int) []int32 {
	terms := slices.DeleteFunc(w.termsOf(sentence), func(term int32) bool { return w.set.Terms.Stop[term] })
	slices.Sort(terms)
	return slices.Compact(terms)
}

func (w *weigher) idf(term int32) float64 { return float64(w.set.Terms.Rarity[term]) }
