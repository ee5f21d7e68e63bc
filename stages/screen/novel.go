package screen

import (
	"context"
	"slices"
	"strings"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

const (
	// toldShare of a sentence's content must be in one known sentence for it to be old.
	toldShare = 0.7
	// mostPostings bounds the known sentences that are tried for one word.
	// A repeat is found through its rarer words.
	mostPostings = 256
)

func novelStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "novel",
		Doc:   "Masks the sentences that tell only what is known already.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms, stages.LayerKnown},
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerReasons},
		Gives: []stages.Layer{stages.LayerEligible, stages.LayerReasons},
	}, func(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
		filter := stages.NewFilter(set)
		if len(set.Request.Known) == 0 {
			return filter.Layers, nil
		}
		known := indexKnown(set)
		for i := range set.Sentences {
			if filter.Eligible[i] && known.tells(i) {
				filter.Drop(i, "known already")
			}
			if err := ctx.Err(); err != nil {
				return stages.Layers{}, err
			}
		}
		if !slices.Contains(filter.Eligible, true) {
			filter.Notes = []string{"nothing is new"}
		}
		return filter.Layers, nil
	})
}

// A knownIndex finds known sentences by their terms.
type knownIndex struct {
	words     *lexicon.Words
	sentences [][]int32
	postings  [][]int32
	shared    []float32 // By known sentence; all 0 between calls.
}

func indexKnown(set *stages.Set) *knownIndex {
	k := &knownIndex{words: lexicon.NewWords(set), postings: make([][]int32, len(set.Terms.Stems))}
	reader, usual := outside.NewReader(set.Terms), set.OutputLanguage()
	var ranges []lang.Range
	for d := range set.Request.Known {
		document := &set.Request.Known[d]
		language := outside.LanguageOf(document, usual)
		for paragraph := range strings.SplitSeq(document.Text, "\n") {
			ranges = lang.Get(language).AppendSentences(ranges[:0], paragraph)
			for _, r := range ranges {
				terms := slices.Compact(slices.Sorted(slices.Values(reader.Terms(language, paragraph[r.Start:r.End]))))
				for _, term := range terms {
					if term != outside.Unknown && len(k.postings[term]) < mostPostings {
						k.postings[term] = append(k.postings[term], int32(len(k.sentences)))
					}
				}
				k.sentences = append(k.sentences, terms)
			}
		}
	}
	k.shared = make([]float32, len(k.sentences))
	return k
}

// tells reports whether one known sentence has most of a sentence's content,
// with every figure and negation in it: a new toll or a denial is news.
func (k *knownIndex) tells(sentence int) bool {
	var content, vital, tried []int32
	var total float32
	terms := k.words.Set.Terms
	for word := k.words.First(sentence); word.Exists(); word = word.Next() {
		if _, number := word.Value(); number || word.Is(lexicon.Negation) {
			vital = append(vital, word.Term())
		}
		if !word.IsStop() && !word.Is(lexicon.Day|lexicon.Reporting) && !slices.Contains(content, word.Term()) {
			content, total = append(content, word.Term()), total+1+word.Rarity()
		}
	}
	for _, term := range content {
		for _, known := range k.postings[term] {
			if k.shared[known] == 0 {
				tried = append(tried, known)
			}
			k.shared[known] += 1 + terms.Rarity[term]
		}
	}
	told := len(content) == 0
	for _, known := range tried {
		lacks := func(term int32) bool { _, ok := slices.BinarySearch(k.sentences[known], term); return !ok }
		if !told && k.shared[known] >= toldShare*total/2 && !slices.ContainsFunc(vital, lacks) {
			var shared float32
			for _, term := range content {
				if !lacks(term) {
					shared += 1 + terms.Rarity[term]
				}
			}
			told = shared >= toldShare*total
		}
		k.shared[known] = 0
	}
	return told
}
