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
		}, {
			Name: "per_word", Default: true,
			Doc: "for SntSel3, divide a sentence's TF*IDF by its words, which the paper does not",
		}, {
			Name: "fit", Default: true,
			Doc: "pass over a sentence that is too long for the room left; the paper goes on until the limit is passed",
		}, frequencyOption()},
	}, pick)
}

// A strategy says which of a cluster's sentences to prefer.
type strategy struct {
	by               string
	engOnly, perWord bool
}

// pick generates a sentence from each cluster until the limit is reached (section 2.5).
func pick(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	d := newDraft(set, options)
	defer studies.Put(d.study)
	s, standalone := strategy{options.String("by"), options.Bool("engonly"), options.Bool("per_word")}, options.Bool("standalone")
	err := d.fill(ctx, s, standalone)
	// Poor sentences are better than too little, but do not fill the last few words.
	if err == nil && standalone && !d.isHalfFull() {
		err = d.fill(ctx, s, false)
	}
	return stages.Layers{Picks: d.picks}, err
}

func (d *draft) fill(ctx context.Context, by strategy, standalone bool) error {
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
			return !d.set.IsEligible(sentence) || by.engOnly && partition == stages.Both && d.set.OriginOf(sentence) != stages.English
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
	return !d.drawn[sentence] && (d.spared < spares || d.fits(sentence)) && !d.repeats(sentence) &&
		(!standalone || !d.isHalfFull() || d.isSound(sentence))
}
