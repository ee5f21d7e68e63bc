package columbia

import (
	"context"
	"slices"

	"msum.example/msum/stages"
)

func pickStage() stages.Stage {
	return stages.New(stages.Spec{
		Name: "pick",
		Doc:  "Takes one simplified sentence from each cluster in order, until the limit is filled.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms,
			stages.LayerClusters, stages.LayerOrder},
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerForms},
		Gives: []stages.Layer{stages.LayerPicks},
		Options: []stages.Option{{
			Name: "by", Default: "SntSel3", Choices: []string{"SntSel1", "SntSel2", "SntSel3"},
			Doc: "the sentence most similar to the others (1), closest to the centroid (2), or highest in TF*IDF (3)",
		}, {
			Name: "engonly", Default: false,
			Doc: "take only English sentences from a cluster that also has machine-translated ones",
		}, {
			Name: "overlap", Default: 0.5, Range: []float64{0, 1},
			Doc: "pass over a sentence if the summary has more than this share of its content; 1 never does, as in the paper",
		}, {
			Name: "standalone", Default: true,
			Doc: "pass over fragments, garbage and sentences that lean on a pronoun, which the paper does not",
		}},
	}, pick)
}

// pick generates a sentence from each cluster until the limit is reached
// (section 2.5). The paper does not say what happens at the limit. Here a
// cluster whose first choice is too long gives its next, or is passed over.
func pick(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	d := newDraft(set, options.Float("overlap"))
	defer studies.Put(d.study)
	by, engOnly, standalone := options.String("by"), options.Bool("engonly"), options.Bool("standalone")
	err := d.fill(ctx, by, engOnly, standalone)
	// Poor sentences are better than too little, but do not fill the last few words.
	if err == nil && standalone && !d.isHalfFull() {
		err = d.fill(ctx, by, engOnly, false)
	}
	return stages.Layers{Picks: d.picks}, err
}

func (d *draft) fill(ctx context.Context, by string, engOnly, standalone bool) error {
	for _, i := range d.set.Order {
		if ctx.Err() != nil || d.isDone() {
			break
		}
		c := d.set.Clusters[i]
		if !slices.ContainsFunc(c.Sentences, func(s int) bool { return d.mayServe(s, standalone) }) {
			continue
		}
		partition := partitionOf(d.set, c)
		choices := slices.DeleteFunc(preferred(d.weigher, c, by), func(sentence int) bool {
			return !d.set.IsEligible(sentence) || engOnly && partition == stages.Both && d.set.OriginOf(sentence) != stages.English
		})
		allowed := func(int) bool { return true }
		if standalone {
			allowed = d.readable(c, choices)
		}
		d.offer(c, partition, choices, allowed)
	}
	return ctx.Err()
}

// mayServe rules out, the cheapest test first, sentences that cannot be picked.
// Most clusters have no other, and need be neither sorted nor judged.
func (d *draft) mayServe(sentence int, standalone bool) bool {
	return !d.drawn[sentence] && (d.spared < spares || d.cost(sentence) <= d.room) && !d.repeats(sentence) &&
		(!standalone || !d.isHalfFull() || d.isSound(sentence))
}
