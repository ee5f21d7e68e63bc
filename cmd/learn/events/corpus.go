package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"slices"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/events"
	"msum.example/msum/stages"
	"msum.example/msum/stages/catalog"
)

// A question is what one of the two models answers.
type question int

const (
	oneEvent question = iota
	oneThread
	questions
)

// A corpus is some heaps of one kind.
type corpus struct {
	name string
	// weight is how much its examples count, and caution what a wrong merge of
	// events costs if a missed one costs 1. Both are 1 where they are not given.
	weight, caution float32
	heaps           []*heap
}

// A heap has a gold event or thread for each article, or both, or else rated pairs.
type heap struct {
	*events.Heap
	documents []stages.Document
	gold      [questions][]string
	// rated says whether two articles, the lower first, report one event.
	rated map[[2]int]bool
	// folds holds that of each article.
	folds []int
}

func (h *heap) add(d stages.Document, event, thread string) {
	h.documents = append(h.documents, d)
	for q, group := range [questions]string{event, thread} {
		if group != "" {
			h.gold[q] = append(h.gold[q], group)
		}
	}
}

func (h *heap) goldOf(q question, article int) string {
	if h.gold[q] == nil {
		return ""
	}
	return h.gold[q][article]
}

// lot goes by an article's widest gold group, so that the versions of a topic in several corpora draw the same.
func (h *heap) lot(article int) [sha256.Size]byte {
	firstOfPair := &h.documents[article&^1]
	return sha256.Sum256([]byte(cmp.Or(h.goldOf(oneThread, article), h.goldOf(oneEvent, article), firstOfPair.Headline)))
}

// answer returns the share of the pairs between two groups for which it is yes, if any has one.
func (h *heap) answer(q question, these, those []int) (share float32, known bool) {
	var yes, all float64
	for _, a := range these {
		for _, b := range those {
			if gold := h.gold[q]; gold != nil {
				yes, all = yes+float64(num.Count(gold[a] == gold[b])), all+1
			} else if same, ok := h.rated[[2]int{min(a, b), max(a, b)}]; ok && q == oneEvent {
				yes, all = yes+float64(num.Count(same)), all+1
			}
		}
	}
	return float32(yes / all), all > 0
}

// describe analyses a heap as a digest does.
func (h *heap) describe(ctx context.Context) error {
	for a := range h.documents {
		h.folds = append(h.folds, int(h.lot(a)[0])%folds)
	}
	all := catalog.Stages()
	step := func(name string, with map[string]any) stages.Step {
		return stages.Step{Stage: all[slices.IndexFunc(all, func(s stages.Stage) bool { return s.Spec().Name == name })], With: with}
	}
	pipeline, err := stages.Pipeline{}.Then(step("language", nil), step("segment", map[string]any{"foreign": "keep"}), step("notices", nil))
	if err != nil {
		return err
	}
	set, err := pipeline.Run(ctx, stages.Set{Layers: stages.Layers{Documents: h.documents}})
	if err == nil {
		h.Heap, err = events.Describe(ctx, &set, nil)
	}
	return err
}

// deal divides a heap's groups among smaller heaps. Without them, the size of a heap would stand for its corpus.
func (h *heap) deal(hands int) []*heap {
	small := make([]*heap, hands)
	for i := range small {
		small[i] = &heap{}
	}
	for a, d := range h.documents {
		small[int(h.lot(a)[1])%hands].add(d, h.goldOf(oneEvent, a), h.goldOf(oneThread, a))
	}
	return slices.DeleteFunc(small, func(hand *heap) bool { return len(hand.documents) == 0 })
}
