package tune

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/stages"
)

// A variant is the config at one point of the grid, ready to run.
type variant struct {
	point Point
	*msum.Summarizer
	// prepareKey is equal in variants that prepare a set alike.
	prepareKey string
	plans      map[string]plan // by pipeline
}

// A plan is a pipeline with a key for each step. Steps with equal keys do the same work.
type plan struct {
	stages.Pipeline
	keys []string
}

func newVariant(ctx context.Context, base *msum.Summarizer, point Point) (*variant, error) {
	c, err := base.Config().With(point.Settings()...)
	if err != nil {
		return nil, err
	}
	v := &variant{point: point, plans: map[string]plan{}}
	if v.Summarizer, err = base.Variant(ctx, c); err != nil {
		return nil, err
	}
	for _, step := range running(c.Prepare) {
		v.prepareKey += stepKey(step.Use, step.With)
	}
	for _, name := range c.Reachable() {
		var p plan
		if p.Pipeline, err = v.Pipeline(ctx, name); err != nil {
			return nil, err
		}
		written := running(c.StepsOf(name))
		for i, step := range p.Steps() {
			p.keys = append(p.keys, stepKey(written[i].Use, step.With))
		}
		v.plans[name] = p
	}
	return v, nil
}

func running(steps []config.Step) []config.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(step config.Step) bool { return step.Skip })
}

func stepKey(use string, options map[string]any) string {
	return fmt.Sprintf("%q %#v\n", use, options)
}

// A tree runs every variant on one set, and each shared prefix of their steps once.
type tree struct {
	variants []*variant
	score    func(summary string) float64

	plans  []plan    // for each variant, the one that its routes chose
	scores []float64 // for each variant
}

// run returns the score of each variant, and the set's English share as the first prepares it.
func (t *tree) run(ctx context.Context, in *msum.Input) (scores []float64, share float64, err error) {
	t.plans, t.scores = make([]plan, len(t.variants)), make([]float64, len(t.variants))
	all := make([]int, len(t.variants))
	for i := range all {
		all[i] = i
	}
	for _, group := range groupBy(all, func(i int) string { return t.variants[i].prepareKey }) {
		set, err := t.variants[group[0]].Prepare(ctx, in)
		if err != nil {
			return nil, 0, t.blame(group, err)
		}
		for _, d := range set.Documents {
			if d.Fault != "" {
				return nil, 0, fmt.Errorf("%s: %s", d.Name, d.Fault)
			}
		}
		profile := config.ProfileOf(set.Documents)
		if group[0] == 0 {
			share = profile.EnglishShare()
		}
		for _, i := range group {
			name, _, err := t.variants[i].Config().Route(profile)
			if err != nil {
				return nil, 0, err
			}
			t.plans[i] = t.variants[i].plans[name]
		}
		if err := t.descend(ctx, set, group, 0); err != nil {
			return nil, 0, err
		}
	}
	return t.scores, share, nil
}

// descend continues the variants that all reached set after the same number of steps.
func (t *tree) descend(ctx context.Context, set stages.Set, variants []int, done int) error {
	nextKey := func(i int) string {
		if done == len(t.plans[i].keys) {
			return ""
		}
		return t.plans[i].keys[done]
	}
	for _, group := range groupBy(variants, nextKey) {
		if nextKey(group[0]) == "" {
			score := t.score(summaryOf(&set))
			for _, i := range group {
				t.scores[i] = score
			}
			continue
		}
		next, err := t.plans[group[0]].RunRange(ctx, set, done, done+1)
		if err != nil {
			return t.blame(group, err)
		}
		if err := t.descend(ctx, next, group, done+1); err != nil {
			return err
		}
	}
	return nil
}

func (t *tree) blame(group []int, err error) error {
	return fmt.Errorf("at %s: %w", t.variants[group[0]].point, err)
}

func summaryOf(set *stages.Set) string {
	lines := make([]string, len(set.Summary))
	for i, line := range set.Summary {
		lines[i] = set.Spell(line)
	}
	return strings.Join(lines, "\n")
}

// groupBy groups items by their keys, in the order of first appearance.
func groupBy[T any](items []T, key func(T) string) (groups [][]T) {
	positions := map[string]int{}
	for _, item := range items {
		at, ok := positions[key(item)]
		if !ok {
			at, groups = len(groups), append(groups, nil)
			positions[key(item)] = at
		}
		groups[at] = append(groups[at], item)
	}
	return groups
}
