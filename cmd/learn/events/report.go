package main

import (
	"context"
	"fmt"

	"msum.example/msum/internal/compare/events"
)

// A tally sums B-cubed precision and recall (Bagga and Baldwin 1998) where
// every article's group is known, and else counts labelled pairs by grade.
type tally struct {
	articles, precision, recall float64
	pairs, inStory, inThread    [sameEvent + 1]float64
}

// report groups each heap with each model, and scores the fold that the model has not seen.
func report(ctx context.Context, models [folds]*events.Model, c *corpus) error {
	var t tally
	for fold, model := range models {
		for _, h := range c.heaps {
			grouping, err := model.Group(ctx, h.Heap, h.articles(), events.Threshold)
			if err != nil {
				return err
			}
			t.addPairs(h, grouping, fold)
			if c.byThread {
				grouping.Event = grouping.Thread
			}
			t.addArticles(h, grouping.Event, fold)
		}
	}
	if fmt.Printf("%-18s", c.name); t.articles > 0 {
		p, r := 100*t.precision/t.articles, 100*t.recall/t.articles
		fmt.Printf("precision %5.1f  recall %5.1f  F1 %5.1f", p, r, 2*p*r/(p+r))
	}
	for g, name := range []string{"unrelated", "other event", "same event"} {
		if n := t.pairs[g]; n > 0 {
			fmt.Printf("%s: %.1f%% in a story, %.1f%% in a thread; ", name, 100*t.inStory[g]/n, 100*t.inThread[g]/n)
		}
	}
	fmt.Println()
	return nil
}

func (t *tally) addPairs(h *heap, found events.Grouping, fold int) {
	for _, l := range h.labels {
		if h.foldOf(l.a) == fold {
			t.pairs[l.atMost]++
			t.inStory[l.atMost] += count(found.Event[l.a] == found.Event[l.b])
			t.inThread[l.atMost] += count(found.Thread[l.a] == found.Thread[l.b])
		}
	}
}

func (t *tally) addArticles(h *heap, found []int, fold int) {
	for a := range h.gold {
		if h.foldOf(a) != fold {
			continue
		}
		var both, inFound, inGold float64
		for b := range h.gold {
			sameFound, sameGold := found[a] == found[b], h.gold[a] == h.gold[b]
			both, inFound, inGold = both+count(sameFound && sameGold), inFound+count(sameFound), inGold+count(sameGold)
		}
		t.articles, t.precision, t.recall = t.articles+1, t.precision+both/inFound, t.recall+both/inGold
	}
}

func count(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
