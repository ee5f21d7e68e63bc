package main

import (
	"context"
	"crypto/sha256"
	"slices"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/compare/events"
	"msum.example/msum/stages"
	"msum.example/msum/stages/catalog"
)

// A grade says how two articles are related.
type grade int

const (
	unrelated grade = iota
	sameThread
	sameEvent
)

// A verdict is the range of grades that a label leaves open.
type verdict struct{ atLeast, atMost grade }

type label struct {
	a, b int
	verdict
}

// A corpus is some heaps of one kind.
type corpus struct {
	name string
	// weight is how much each of its pairs counts.
	weight float32
	// inGroup and apart grade the pairs of a heap with gold groups, which are threads if byThread is set.
	inGroup, apart verdict
	byThread       bool
	heaps          []*heap
	pairs          []pair
}

// A heap has either a gold group for each article, or labelled pairs.
type heap struct {
	*events.Heap
	documents []stages.Document
	gold      []string
	labels    []label
}

type pair struct {
	features []float32
	across   bool
	folds    [2]int
	verdict
}

func (h *heap) articles() []int {
	all := make([]int, len(h.documents))
	for i := range all {
		all[i] = i
	}
	return all
}

// foldOf goes by an article's gold group, so that the versions of a topic in several corpora share a fold.
func (h *heap) foldOf(article int) int {
	name := h.documents[article].Headline
	if h.gold != nil {
		name = h.gold[article]
	}
	return int(sha256.Sum256([]byte(name))[0]) % folds
}

// describe analyses a heap as a digest does.
func (h *heap) describe(ctx context.Context) error {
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

// add takes from a heap its labelled pairs, or else the pairs that grouping would look at first.
func (c *corpus) add(ctx context.Context, h *heap) error {
	if err := h.describe(ctx); err != nil {
		return err
	}
	c.heaps = append(c.heaps, h)
	labels := h.labels
	if h.gold != nil {
		neighbours, err := h.Finder(h.articles()).Neighbours(ctx, h.articles())
		if err != nil {
			return err
		}
		for a, near := range neighbours {
			for _, b := range near {
				if a > b && slices.Contains(neighbours[b], a) {
					continue
				}
				if labels = append(labels, label{a, b, c.apart}); h.gold[a] == h.gold[b] {
					labels[len(labels)-1].verdict = c.inGroup
				}
			}
		}
	}
	for _, l := range labels {
		features, across := h.Features(l.a, l.b)
		in := [2]int{h.foldOf(l.a), h.foldOf(l.b)}
		if h.gold == nil {
			in[1] = in[0]
		}
		// Each pair counts once more without its dates, so that their weights say nothing of its corpus.
		undated := features
		clear(undated[slices.Index(events.FeatureNames(), "dated"):])
		c.pairs = append(c.pairs, pair{features[:], across, in, l.verdict}, pair{undated[:], across, in, l.verdict})
	}
	return nil
}

// examples returns the pairs that say whether they reach a grade. A corpus
// whose labels allow only one answer gives none, since it would only move the bias.
func (c *corpus) examples(across bool, least grade, heldOut int) (examples []logistic.Example) {
	denies := false
	for _, p := range c.pairs {
		if yes, no := p.atLeast >= least, p.atMost < least; p.across == across && !slices.Contains(p.folds[:], heldOut) && (yes || no) {
			examples, denies = append(examples, logistic.Example{Features: p.features, Label: float32(count(yes)), Count: c.weight}), denies || no
		}
	}
	if !denies || !slices.ContainsFunc(examples, func(e logistic.Example) bool { return e.Label > 0 }) {
		return nil
	}
	return examples
}

// deal divides a heap's groups among small heaps. Without them, the only small
// heaps in several languages would be those of a few long threads.
func (h *heap) deal() []*heap {
	const hands = 7
	small := make([]*heap, hands)
	for i := range small {
		small[i] = &heap{}
	}
	for a, group := range h.gold {
		hand := small[int(sha256.Sum256([]byte(group))[1])%hands]
		hand.documents, hand.gold = append(hand.documents, h.documents[a]), append(hand.gold, group)
	}
	return small
}
