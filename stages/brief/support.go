package brief

import (
	"context"
	"slices"

	"msum.example/msum/internal/compare/similar"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/simfinder"
	"msum.example/msum/stages"
)

// leastShared is the share of a line's content words that another sentence must
// have to report the same. SimFinder alone also joins sentences on one subject.
const leastShared = 0.5

func supportStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "support",
		Doc:   "Finds for each pick the independent reports that agree.",
		Needs: wordsAnd(stages.LayerPicks),
		Uses:  []stages.Layer{stages.LayerSources},
		Gives: []stages.Layer{stages.LayerPicks},
	}, support)
}

func support(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	picks := slices.Clone(set.Picks)
	a := agreement{words: lexicon.NewWords(set), finder: similar.Finder(set), printed: make([]uint8, len(set.Terms.Stems))}
	for i := 0; i < len(picks) && ctx.Err() == nil; i++ {
		picks[i].Agree = a.agreeing(picks[i])
	}
	return stages.Layers{Picks: picks}, ctx.Err()
}

type agreement struct {
	words   *lexicon.Words
	finder  *simfinder.Finder
	printed []uint8 // 1 for each content term of the line in hand.
}

// agreeing returns, for each other source, its first sentence that reports what a line does.
func (a *agreement) agreeing(line stages.Line) (agree []int) {
	set := a.words.Set
	var content []int32
	for _, word := range set.AppendWords(nil, line.Sentence, set.SpansOf(line)) {
		if term := set.Terms.IDs[word]; !set.Terms.Stop[term] && a.printed[term] == 0 {
			a.printed[term], content = 1, append(content, term)
		}
	}
	defer clear(a.printed)
	least := int(leastShared*float64(len(content)) + 0.5)
	counted := make([]bool, len(set.Documents))
	counted[a.sourceOf(line.Sentence)] = true
	for other := range set.Sentences {
		terms, uses := set.Terms.Of(other), 0
		for _, term := range terms {
			uses += int(a.printed[term])
		}
		if uses < least || counted[a.sourceOf(other)] {
			continue
		}
		shared := 0
		for _, term := range content {
			if slices.Contains(terms, term) {
				shared++
			}
		}
		if shared >= least && a.finder.Similarity(line.Sentence, other) >= simfinder.Threshold && !a.contradicts(line, other) {
			agree, counted[a.sourceOf(other)] = append(agree, other), true
		}
	}
	return agree
}

func (a *agreement) sourceOf(sentence int) int {
	set := a.words.Set
	if set.Sources == nil {
		return set.Sentences[sentence].Document
	}
	return set.Sources[set.Sentences[sentence].Document]
}

// contradicts reports whether a sentence differs from a line in a negation, or has figures and none of the line's.
func (a *agreement) contradicts(line stages.Line, other int) bool {
	denied, numbers := a.claims(line.Sentence)
	otherDenied, otherNumbers := a.claims(other)
	disjoint := len(numbers) > 0 && len(otherNumbers) > 0 && !slices.ContainsFunc(numbers, func(n float64) bool { return slices.Contains(otherNumbers, n) })
	return denied != otherDenied || disjoint || slices.ContainsFunc(line.Differ, func(f stages.Figure) bool { return f.Sentence == other })
}

func (a *agreement) claims(sentence int) (denied bool, numbers []float64) {
	for word := a.words.First(sentence); word.Exists(); word = word.Next() {
		denied = denied || word.Is(lexicon.Negation)
		if value, ok := word.Value(); ok {
			numbers = append(numbers, value)
		}
	}
	return denied, numbers
}
