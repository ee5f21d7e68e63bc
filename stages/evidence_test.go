package stages

import (
	"context"
	"slices"
	"testing"
)

func TestEvidenceIsSkippedOnlyWhereNoStepDependsOnIt(t *testing.T) {
	for last, want := range map[Bearing][]string{IgnoresEvidence: {"split", "last"}, "": {"split", "adds", "last"}} {
		var ran []string
		step := func(spec Spec) Step {
			return Step{Stage: New(spec, func(context.Context, *Set, Options) (Layers, error) {
				ran = append(ran, spec.Name)
				return Layers{}, nil
			})}
		}
		picks := []Layer{LayerPicks}
		p, err := Pipeline{}.Then(
			step(Spec{Name: "split", Gives: []Layer{LayerSentences, LayerPicks}}),
			step(Spec{Name: "adds", Needs: picks, Gives: picks, Evidence: AddsEvidence}),
			step(Spec{Name: "last", Needs: picks, Gives: picks, Evidence: last}))
		if err == nil {
			_, err = p.WithoutEvidence().Run(t.Context(), Set{})
		}
		if err != nil || !slices.Equal(ran, want) {
			t.Errorf("with a last step that has %q, %v ran (%v), want %v", last, ran, err, want)
		}
	}
}
