package screen

import (
	"context"
	"slices"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/stages"
)

func novelStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "novel",
		Doc:   "Masks the sentences that tell only what is known already.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms, stages.LayerKnown},
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerReasons},
		Gives: []stages.Layer{stages.LayerEligible, stages.LayerReasons},
	}, novel)
}

func novel(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	filter := stages.NewFilter(set)
	if len(set.Request.Known) == 0 {
		return filter.Layers, nil
	}
	known, err := claims.NewKnown(ctx, set)
	if err != nil {
		return stages.Layers{}, err
	}
	first, language := set.FirstSentences(), set.OutputLanguage()
	fresh := false
	for d := range set.Documents {
		// An article with a new headline over an old text keeps its opening, which stands for it.
		opening := first[d] + slices.Index(filter.Eligible[first[d]:first[d+1]], true)
		var old []int
		isNew := false
		for i := first[d]; i < first[d+1] && ctx.Err() == nil; i++ {
			if filter.Eligible[i] && known.Tells(i) {
				old = append(old, i)
			} else {
				isNew = isNew || filter.Eligible[i]
			}
		}
		if !isNew && len(old) > 0 && known.IsRetitled(opening) {
			old, isNew = old[1:], true
		}
		for _, i := range old {
			filter.Drop(i, "known already")
		}
		fresh = fresh || isNew && set.Documents[d].Language == language
	}
	if !fresh {
		filter.Notes = []string{"nothing is new"}
	}
	return filter.Layers, ctx.Err()
}
