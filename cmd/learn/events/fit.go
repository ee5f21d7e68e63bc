package main

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/compare/events"
)

const (
	// ridge keeps the overlapping similarities from cancelling each other with large weights.
	ridge = 1
	// Of the pairs that a model rightly finds hopeless, one in thinning stands for the rest. It saves time.
	thinning = 12
	// threadCaution is what a wrong merge of threads costs, if a missed one costs 1.
	threadCaution = 1.5
)

// fit leaves out the comparisons that touch a fold. The first model sees only
// single articles. The second sees the groups that the first compares, and the
// last those of both, so that it has met the mistakes that a model makes
// (Ross, Gordon and Bagnell 2011).
func fit(ctx context.Context, corpora []*corpus, heldOut int) (*events.Model, error) {
	const passes = 3
	m := &events.Model{Features: events.FeatureNames()}
	ofEvents, ofThreads := newLesson(oneEvent, &m.Event, heldOut), newLesson(oneThread, &m.Thread, heldOut)
	grouper := events.Grouper{Model: m, Threshold: 1} // It merges nothing.
	for pass := range passes {
		for _, c := range corpora {
			for _, h := range c.heaps {
				grouper.Watch = func(a, b *events.Profile, threads bool) {
					if threads {
						ofThreads.add(h, a, b, c.weight, max(c.caution, threadCaution))
					} else {
						ofEvents.add(h, a, b, c.weight, c.caution)
					}
				}
				if _, err := grouper.Group(ctx, h.Heap); err != nil {
					return nil, err
				}
			}
		}
		if err := errors.Join(ofEvents.regress(ctx), ofThreads.regress(ctx)); err != nil {
			return nil, err
		}
		if pass == 0 {
			ofEvents.examples, ofThreads.examples, grouper.Threshold = nil, nil, events.Threshold
		}
	}
	return m, nil
}

// A lesson collects comparisons with their right answers, and fits weights to them.
type lesson struct {
	question question
	weights  *events.Weights
	heldOut  int
	examples []logistic.Example
	random   *rand.Rand
}

func newLesson(q question, weights *events.Weights, heldOut int) *lesson {
	return &lesson{question: q, weights: weights, heldOut: heldOut, random: rand.New(rand.NewPCG(1, 2))}
}

var dated = slices.Index(events.FeatureNames(), "dated")

// add counts a dated pair half with its dates and half without, so that their weights say nothing of its corpus.
func (l *lesson) add(h *heap, a, b *events.Profile, weight, caution float32) {
	yes, known := h.answer(l.question, a.Articles, b.Articles)
	if !known || slices.ContainsFunc(slices.Concat(a.Articles, b.Articles), func(a int) bool { return h.folds[a] == l.heldOut }) {
		return
	}
	pair, stake := h.Pair(a, b), yes+(1-yes)*caution
	if pair.Barred {
		return
	}
	if pair.Features[dated] > 0 {
		weight /= 2
		l.addExample(&pair, yes/stake, weight*stake)
		clear(pair.Features[dated:])
	}
	l.addExample(&pair, yes/stake, weight*stake)
}

func (l *lesson) addExample(pair *events.Pair, label, weight float32) {
	const hopeless = 0.01
	if label == 0 && (l.weights.Within == nil || l.weights.Chance(pair) < hopeless) {
		if l.random.IntN(thinning) > 0 {
			return
		}
		weight *= thinning
	}
	features := slices.Concat(pair.Features[:], pair.Features[:])
	for i := range pair.Features {
		features[len(pair.Features)+i] *= pair.Apart
	}
	l.examples = append(l.examples, logistic.Example{Features: features, Label: label, Count: weight})
}

// regress fits the weights within a language, and what is added to them across
// languages. The ridge then lets the scarce examples of two lean on those of one.
func (l *lesson) regress(ctx context.Context) error {
	n := len(events.FeatureNames())
	fitted, err := logistic.Fit(ctx, l.examples, make([]float32, 2*n), ridge)
	if err != nil {
		return err
	}
	var w events.Weights
	round := func(weight float32) float32 { return float32(math.Round(1000*float64(weight)) / 1000) }
	for i := range n {
		w.Within, w.Across = append(w.Within, round(fitted[i])), append(w.Across, round(fitted[i]+fitted[n+i]))
	}
	*l.weights = w
	return nil
}
