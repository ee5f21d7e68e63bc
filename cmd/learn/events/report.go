package main

import (
	"context"
	"fmt"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/events"
)

// A tally sums B-cubed precision and recall (Bagga and Baldwin 1998).
type tally struct{ articles, precision, recall float64 }

// A rate counts rated pairs, and those of them that are in one story.
type rate struct{ pairs, together float64 }

// report groups each heap with each model, and scores the fold that the model has not seen.
func report(ctx context.Context, models [folds]*events.Model, c *corpus) error {
	var tallies [questions]tally
	rates := map[bool]rate{}
	for fold, model := range models {
		for _, h := range c.heaps {
			found, err := events.Grouper{Model: model, Threshold: events.Threshold}.Group(ctx, h.Heap)
			if err != nil {
				return err
			}
			tallies[oneEvent].add(h, h.gold[oneEvent], found.Event, fold)
			tallies[oneThread].add(h, h.gold[oneThread], found.Thread, fold)
			for pair, same := range h.rated {
				if h.folds[pair[0]] == fold {
					rates[same] = rate{rates[same].pairs + 1, rates[same].together + float64(num.Count(found.Event[pair[0]] == found.Event[pair[1]]))}
				}
			}
		}
	}
	fmt.Printf("%-16s", c.name)
	for q, name := range []string{"events", "threads"} {
		if t := tallies[q]; t.articles > 0 {
			p, r := 100*t.precision/t.articles, 100*t.recall/t.articles
			fmt.Printf("  %s: precision %5.1f, recall %5.1f, F1 %5.1f", name, p, r, 2*p*r/(p+r))
		}
	}
	if same, other := rates[true], rates[false]; len(rates) > 0 {
		fmt.Printf("  in one story: %.1f%% of those on one event, %.1f%% of those on two", 100*same.together/same.pairs, 100*other.together/other.pairs)
	}
	fmt.Println()
	return nil
}

func (t *tally) add(h *heap, gold []string, found []int, fold int) {
	type cell struct {
		gold  string
		found int
	}
	both, inGold, inFound := map[cell]float64{}, map[string]float64{}, map[int]float64{}
	for a := range gold {
		both[cell{gold[a], found[a]}]++
		inGold[gold[a]]++
		inFound[found[a]]++
	}
	for a := range gold {
		if right := both[cell{gold[a], found[a]}]; h.folds[a] == fold {
			t.articles, t.precision, t.recall = t.articles+1, t.precision+right/inFound[found[a]], t.recall+right/inGold[gold[a]]
		}
	}
}
