package timeline

import (
	"context"

	"msum.example/msum/internal/text/dates"
	"msum.example/msum/stages"
)

// mostContentWords is more than a date line with two dates and times has.
// Longer sentences are not searched for time words.
const mostContentWords = 20

// maskTimeOnly drops "any sentence that contains only time reference tokens"
// (Thomas et al. 2015, section 4). Function words do not save a sentence.
func maskTimeOnly(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	eligible := make([]bool, len(set.Sentences))
	var ranges [][2]int
	for i, sentence := range set.Sentences {
		if err := ctx.Err(); err != nil {
			return stages.Layers{}, err
		}
		eligible[i] = set.IsEligible(i)
		if eligible[i] && countContentWords(set.Terms, i) <= mostContentWords {
			finder := dates.For(set.Documents[sentence.Document].Language)
			ranges = finder.AppendTimeWords(ranges[:0], set.Text(sentence.Span))
			eligible[i] = len(ranges) == 0 || hasContentOutside(set, i, ranges)
		}
	}
	return stages.Layers{Eligible: eligible}, nil
}

func countContentWords(terms *stages.Terms, sentence int) (count int) {
	for _, term := range terms.Of(sentence) {
		if !terms.Stop[term] {
			count++
		}
	}
	return count
}

// hasContentOutside reports whether a sentence has a word that is no stop word
// and lies in none of the ranges, which count from the sentence's start.
func hasContentOutside(set *stages.Set, sentence int, ranges [][2]int) bool {
	offset := set.Sentences[sentence].Start
	for word := set.Words.First[sentence]; word < set.Words.First[sentence+1]; word++ {
		start, end := int(set.Words.Start[word])-offset, int(set.Words.End[word])-offset
		for len(ranges) > 0 && ranges[0][1] < end {
			ranges = ranges[1:]
		}
		if !set.Terms.Stop[set.Terms.IDs[word]] && (len(ranges) == 0 || start < ranges[0][0]) {
			return true
		}
	}
	return false
}
