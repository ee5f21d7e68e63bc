package screen

import (
	"context"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/stages"
)

func attributionStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "attribution",
		Doc:   "Masks what would read as fact but is someone's claim: listed rumours, a transcript's turns, opinion pieces.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms},
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerReasons},
		Gives: []stages.Layer{stages.LayerEligible, stages.LayerReasons},
	}, attribution)
}

// attribution keeps opinion pieces only where there is no report to summarize.
func attribution(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	filter, index, language := stages.NewFilter(set), claims.New(set), set.OutputLanguage()
	var opinions []int
	reported := false
	for i, sentence := range set.Sentences {
		switch index.Voice(i) {
		case claims.Own:
			reported = reported || filter.Eligible[i] && set.Documents[sentence.Document].Language == language
		case claims.Disowned:
			filter.Drop(i, "its report calls it false or hearsay")
		case claims.Spoken:
			filter.Drop(i, "its speaker is named in an earlier sentence")
		case claims.Opinion:
			opinions = append(opinions, i)
		}
	}
	if !reported && len(opinions) > 0 {
		filter.Notes = []string{"the articles are opinion pieces, so the lines are their writers' views"}
		return filter.Layers, nil
	}
	for _, i := range opinions {
		filter.Drop(i, "from an opinion piece")
	}
	return filter.Layers, nil
}
