package columbia

import (
	"context"

	"msum.example/msum/stages"
)

func rankStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "rank",
		Doc:   "Scores each cluster's importance, and gives that score to its sentences.",
		Needs: []stages.Layer{stages.LayerSentences, stages.LayerWords, stages.LayerTerms, stages.LayerClusters},
		Uses:  []stages.Layer{stages.LayerForms},
		Gives: []stages.Layer{stages.LayerRanks},
		Options: []stages.Option{{
			Name: "by", Default: "ImRk1", Choices: []string{"ImRk1", "ImRk2", "ImRk3", "ImRk4"},
			Doc: "size and then TF*IDF (1), TF*IDF (2), TF*IDF a word (3), or TF*IDF times size (4)",
		}, frequencyOption()},
	}, rank)
}

// weighed is what the rankings know of a cluster.
type weighed struct{ size, words, tfidf float64 }

// importance scores a cluster by one of the rankings of section 2.4.
func (c weighed) importance(by string) float64 {
	switch by {
	case "ImRk1": // Cluster size, and TF*IDF to rank clusters of the same size.
		return c.size + c.tfidf/(1+c.tfidf)
	case "ImRk2": // TF*IDF.
		return c.tfidf
	case "ImRk3": // TF*IDF normalized by the number of words in the cluster.
		return c.tfidf / max(c.words, 1)
	default: // ImRk4: TF*IDF weighted by cluster size.
		return c.tfidf * c.size
	}
}

func rank(_ context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	weigher, by := newWeigher(set, options.String("tf")), options.String("by")
	ranks := make([]float64, len(set.Sentences))
	for _, c := range set.Clusters {
		w := weighed{size: float64(len(c.Sentences))}
		for _, sentence := range c.Sentences {
			tfidf, words := weigher.weigh(sentence)
			w.tfidf += tfidf
			w.words += float64(words)
		}
		for _, sentence := range c.Sentences {
			ranks[sentence] = w.importance(by)
		}
	}
	return stages.Layers{Ranks: ranks}, nil
}
