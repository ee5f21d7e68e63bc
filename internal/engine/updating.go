package engine

import (
	"slices"

	"msum.example/msum/config"
	"msum.example/msum/stages"
)

// Updating returns an Engine like e, in which every pipeline passes over what is known.
func (e *Engine) Updating() *Engine {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.updating == nil {
		e.updating = &Engine{Registry: e.Registry, Prepare: e.Prepare, config: e.config, wired: map[string]*Pipeline{}, addsNovel: true}
	}
	return e.updating
}

// withNovel returns the steps of a wired pipeline, with "novel" as soon as it can run.
func withNovel(steps []config.Step, wired stages.Pipeline) []config.Step {
	added, after := []config.Step{{ID: "novel", Use: "novel"}}, 0
	if !wired.Has(stages.LayerTerms) {
		added = slices.Insert(added, 0, config.Step{ID: "terms", Use: "terms"})
	}
	for i, step := range wired.Steps() {
		if gives := step.Stage.Spec().Gives; slices.Contains(gives, stages.LayerSentences) || slices.Contains(gives, stages.LayerTerms) {
			after = i + 1
		}
	}
	return slices.Insert(slices.DeleteFunc(steps, func(step config.Step) bool { return step.Skip }), after, added...)
}
