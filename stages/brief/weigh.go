package brief

import (
	"context"
	"fmt"

	"msum.example/msum/internal/compare/query"
	"msum.example/msum/internal/salience"
	"msum.example/msum/stages"
)

const (
	// keywords is the most terms of a query that names a subject. A longer one
	// describes a topic, and the model alone decides how much that counts.
	keywords = 4
	// leadBoost favours a report's first sentence, of which a summary needs one.
	leadBoost = 1.3
)

func weighStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "weigh",
		Doc:   "Weighs words and word pairs by the chance that a person's summary uses them, and ranks sentences by that.",
		Needs: wordsAnd(),
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerSources, stages.LayerQuery, stages.LayerKnown, stages.LayerReasons},
		Gives: []stages.Layer{stages.LayerConcepts, stages.LayerKeywords, stages.LayerRanks, stages.LayerEligible, stages.LayerReasons},
		Options: []stages.Option{
			{Name: "model", Default: "", File: true, Doc: "a file from msum fit, in place of the shipped model"},
		},
	}, weigh)
}

func weigh(_ context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	model, err := salience.Load(options.String("model"))
	if err != nil {
		return stages.Layers{}, err
	}
	estimate := model.Estimate(set)
	concepts := &estimate.Chances
	given := stages.NewFilter(set)
	given.Concepts, given.Ranks = concepts, rank(set, estimate)
	language := set.OutputLanguage()
	for i, sentence := range set.Sentences {
		if set.Documents[sentence.Document].Language != language {
			given.Drop(i, "not in the summary's language")
		}
	}
	if set.Request.Query != "" {
		focus(set, estimate, given)
	}
	return given.Layers, nil
}

// rank gives each sentence its weight for its length.
func rank(set *stages.Set, estimate *salience.Estimate) []float64 {
	ranks := make([]float64, len(set.Sentences))
	lastUse := make([]int32, len(set.Terms.Stems))
	opened := -1
	for i, sentence := range set.Sentences {
		if !set.IsEligible(i) {
			continue
		}
		var weight float32
		terms := set.Terms.Of(i)
		for at, term := range terms {
			if lastUse[term] != int32(i)+1 && !set.Terms.Stop[term] {
				weight += wordWeight * estimate.Chances.Terms[term]
			}
			lastUse[term] = int32(i) + 1
			if at > 0 {
				if pair := estimate.Pair(terms[at-1], term); pair >= 0 {
					weight += estimate.Chances.Weight[pair]
				}
			}
		}
		if sentence.Document != opened {
			weight, opened = weight*leadBoost, sentence.Document
		}
		// A long sentence can be cut, and a very short one says little.
		const usualLength = 25
		ranks[i] = float64(weight) / float64(usualLength+len(terms))
	}
	return ranks
}

// focus makes keywords bind: their sentences rank first, and if enough
// have one, no other sentence is used.
func focus(set *stages.Set, estimate *salience.Estimate, given *stages.Filter) {
	if estimate.Relevance == nil {
		given.Notes = append(given.Notes, fmt.Sprintf("nothing matches the query %q, so this is a general summary", set.Request.Query))
		return
	}
	if len(estimate.QueryWords) > keywords {
		return
	}
	given.Notes = append(given.Notes, query.Notes(set, estimate.QueryWords)...)
	given.Keywords = estimate.Asked
	matching := 0
	for i, relevance := range estimate.Relevance {
		if relevance > 0 {
			given.Ranks[i] += float64(keywordWeight * relevance)
			matching += len(set.Terms.Of(i))
		}
	}
	const enough = 2 // Times the limit, since some will be repeats or lean on their context.
	for i, relevance := range estimate.Relevance {
		if relevance == 0 && matching >= enough*set.Request.Limit.Words() {
			given.Drop(i, "does not match the query")
		}
	}
}
