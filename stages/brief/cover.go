package brief

import (
	"cmp"
	"context"
	"slices"

	"msum.example/msum/stages"
)

const (
	// improvedLeads is how many of the best greedy summaries are improved.
	improvedLeads = 2
	// longSummary is in words.
	longSummary = 1000
	// leadWeight is the share of a summary's worth that its lead's score can add.
	leadWeight = 0.1
)

func coverStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "cover",
		Doc:   "Picks a lead, then the sentence forms that cover the most weight within the limit, in event order.",
		Needs: wordsAnd(stages.LayerConcepts),
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerKeywords, stages.LayerForms, stages.LayerDates, stages.LayerReasons},
		Gives: []stages.Layer{stages.LayerPicks, stages.LayerReasons},
	}, cover)
}

func cover(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	s := newSearch(newPool(ctx, stressKeywords(set)), ctx.Done())
	given := stages.NewFilter(set)
	if s.solve() {
		s.finish()
		told := reader{pool: s.pool}
		for _, i := range s.chosen {
			given.Picks = append(given.Picks, told.line(&s.candidates[i]))
			told.read(&s.candidates[i])
		}
		if len(given.Picks) == 1 && s.room < 0 {
			given.Picks[0].Spans = s.candidates[s.chosen[0]].spans // No room for full names.
		}
	}
	if set.Request.Explain {
		s.explain(given)
	}
	return given.Layers, ctx.Err()
}

// stressKeywords returns the set with weights under which every keyword that fits is covered.
func stressKeywords(set *stages.Set) *stages.Set {
	if len(set.Keywords) == 0 {
		return set
	}
	stressed, concepts := *set, *set.Concepts
	stressed.Concepts, concepts.Terms = &concepts, slices.Clone(concepts.Terms)
	for _, term := range set.Keywords {
		concepts.Terms[term] += keywordWeight
	}
	return &stressed
}

// isLong reports whether the summary will be so long that greedy filling alone
// is as good as the search, whose time would grow with the cube of its length.
func (s *search) isLong() bool {
	return min(s.set.Request.Limit.Words(), len(s.set.Terms.IDs)) > longSummary
}

// solve leaves the best summary in the search's state, and reports whether there is one.
func (s *search) solve() bool {
	type attempt struct {
		lead
		value float32
	}
	leads := s.leads()
	if len(leads) == 0 {
		return false
	}
	if s.isLong() {
		s.start(leads[0].candidate)
		s.fill()
		return true
	}
	judge := func(l lead) float32 { return s.value * (1 + leadWeight*l.score/max(leads[0].score, 1e-9)) }
	var attempts []attempt
	for _, l := range leads {
		if s.start(l.candidate) {
			s.fill()
			attempts = append(attempts, attempt{l, judge(l)})
		}
	}
	if len(attempts) == 0 {
		s.start(leads[0].candidate)
		return true
	}
	slices.SortStableFunc(attempts, func(a, b attempt) int { return cmp.Compare(b.value, a.value) })
	var best []int32
	var bestValue float32
	for _, a := range attempts[:min(len(attempts), improvedLeads)] {
		s.start(a.candidate)
		s.improve()
		if value := judge(a.lead); best == nil || value > bestValue {
			best, bestValue = slices.Clone(s.chosen), value
		}
	}
	s.start(best[0])
	for _, i := range best[1:] {
		s.add(i)
	}
	return true
}
