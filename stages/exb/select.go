package exb

import (
	"cmp"
	"context"
	"slices"

	"msum.example/msum/stages"
)

func selectStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "select",
		Doc:   "Picks sentences by rank, with every group represented where the limit allows.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerRanks},
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerTerms, stages.LayerGroups},
		Gives: []stages.Layer{stages.LayerPicks},
		Options: []stages.Option{
			{Name: "share", Doc: "how groups share the limit once each has a sentence: in turn, or by their size", Default: "equal", Choices: []string{"equal", "size"}},
			{Name: "remove_duplicates", Doc: "pass over a sentence that nearly repeats an earlier pick", Default: false, Needs: map[string][]stages.Layer{"true": {stages.LayerTerms}}},
			{Name: "repeats", Doc: "pick the very same wording again, as the paper does", Default: false},
			{
				Name: "stand_ins", Doc: "how many of a group's best sentences may represent it, so that all groups fit; the paper has 1",
				Default: 3, Integer: true, Range: []float64{1, 100},
			},
			tiesOption(),
		},
	}, selectSentences)
}

// selectSentences is sections 2.4 and 4.1. The picks are the sentences that
// fit, and in its place among them the first that does not, which the paper
// truncates. An assembler that truncates ends there, and one that does not
// passes over it and goes on to the shorter ones.
func selectSentences(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	groups := inTieOrder(set, options)
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b int) int { return cmp.Compare(set.Ranks[b], set.Ranks[a]) })
	}
	var picked *repeats
	if options.Bool("remove_duplicates") {
		picked = newRepeats(set.Terms)
	}

	picks, room, overflowed := []stages.Line{}, capacity(set), false
	wordings := map[string]bool{}
	for _, s := range shareLimit(set, groups, options.String("share") == "size", options.Int("stand_ins")) {
		if err := ctx.Err(); err != nil {
			return stages.Layers{}, err
		}
		if room <= set.Request.Limit.Gap() {
			break
		}
		text, length := set.Text(set.Sentences[s].Span), cost(set, s)
		if length > room && overflowed || wordings[text] || picked != nil && !picked.add(s) {
			continue
		}
		wordings[text] = !options.Bool("repeats")
		picks = append(picks, stages.Line{Sentence: s})
		if length > room {
			overflowed = true
		} else {
			room -= length
		}
	}
	return stages.Layers{Picks: picks}, nil
}
