package columbia

import (
	"cmp"
	"math"
	"slices"

	"msum.example/msum/stages"
)

// preferred returns a cluster's sentences in the order in which one of the
// strategies of section 2.5 would choose them.
func preferred(w *weigher, c stages.Cluster, s strategy) []int {
	if len(c.Sentences) == 1 {
		return []int{c.Sentences[0]}
	}
	switch s.by {
	case "SntSel1":
		return mostSimilar(c)
	case "SntSel2":
		return nearestCentroid(w, c)
	default:
		return highestTFIDF(w, c, s.perWord)
	}
}

// mostSimilar is SntSel1: the sentence most similar to every other one.
func mostSimilar(c stages.Cluster) []int {
	sentences := scored(c).Central()
	for i, position := range sentences {
		sentences[i] = c.Sentences[position]
	}
	return sentences
}

// nearestCentroid is SntSel2: the sentence closest, by cosine, to the centroid
// of all the words in the cluster. A word weighs by its IDF.
func nearestCentroid(w *weigher, c stages.Cluster) []int {
	centroid := map[int32]float64{}
	for _, sentence := range c.Sentences {
		for _, term := range w.contentOf(sentence) {
			centroid[term] += w.idf(term)
		}
	}
	return byScore(c.Sentences, func(sentence int) float64 {
		var dot, squares float64
		for _, term := range w.contentOf(sentence) {
			dot += w.idf(term) * centroid[term]
			squares += w.idf(term) * w.idf(term)
		}
		if squares == 0 {
			return 0
		}
		return dot / math.Sqrt(squares)
	})
}

// highestTFIDF is SntSel3: the sentence with the highest TF*IDF. By that sum
// the longest nearly always wins, so perWord takes the mean over its words.
func highestTFIDF(w *weigher, c stages.Cluster, perWord bool) []int {
	return byScore(c.Sentences, func(sentence int) float64 {
		tfidf, words := w.weigh(sentence)
		if perWord {
			return tfidf / float64(max(words, 1))
		}
		return tfidf
	})
}

// byScore returns sentences from the highest score down, the earlier among equals.
func byScore(sentences []int, score func(sentence int) float64) []int {
	scores := make(map[int]float64, len(sentences))
	for _, sentence := range sentences {
		scores[sentence] = score(sentence)
	}
	return slices.SortedStableFunc(slices.Values(sentences), func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
}
