package stages

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// A Step is a stage at its place in a pipeline.
type Step struct {
	// ID names the step in messages and configs. It defaults to the stage's name.
	ID    string
	Stage Stage
	// With holds the options that differ from the stage's defaults.
	With map[string]any
}

// A Pipeline is a list of steps whose wiring has been checked. It never
// changes, and many goroutines may run it at once. The zero value is empty.
type Pipeline struct {
	steps []wiredStep
	// derived maps each layer that exists after the last step to the layers
	// that it was computed from.
	derived map[Layer][]Layer
}

type wiredStep struct {
	Step
	options      Options
	reads, gives []Layer
	// These are the kinds of the layers that it is shown, gives, and makes stale.
	shown, given, stale []*layerKind
	evidence            Bearing
	// idle steps keep their place, and do not run.
	idle bool
}

// A StepError is a fault of one step, in its wiring or in a run.
type StepError struct {
	// Position counts the steps of the pipeline from 1.
	Position int
	ID       string
	Err      error
}

func (e *StepError) Error() string { return fmt.Sprintf("step %d (%s): %v", e.Position, e.ID, e.Err) }
func (e *StepError) Unwrap() error { return e.Err }

// A MissingError says that a stage needs a layer that no earlier step gives.
type MissingError struct {
	Stage string
	Layer Layer
}

func (e *MissingError) Error() string {
	return fmt.Sprintf("%q needs %s, and no earlier step gives that layer", e.Stage, e.Layer)
}

// Then returns the pipeline with further steps, or a [StepError] for the
// first that has a wrong option or lacks a layer.
func (p Pipeline) Then(steps ...Step) (Pipeline, error) {
	next := Pipeline{slices.Clip(p.steps), map[Layer][]Layer{}}
	maps.Copy(next.derived, p.derived)
	for _, step := range steps {
		spec := step.Stage.Spec()
		if step.ID == "" {
			step.ID = spec.Name
		}
		if err := next.add(step, spec); err != nil {
			return Pipeline{}, &StepError{len(next.steps) + 1, step.ID, err}
		}
	}
	return next, nil
}

func (p *Pipeline) add(step Step, spec Spec) error {
	if err := spec.Check(); err != nil {
		return err
	}
	options, err := spec.Resolve(step.With)
	if err != nil {
		return err
	}
	needs := slices.Clone(spec.Needs)
	for _, option := range spec.Options {
		if option.Needs != nil {
			needs = append(needs, option.Needs[fmt.Sprint(options[option.Name])]...)
		}
	}
	// A layer cannot be checked without the one that it indexes.
	sources := slices.Clone(needs)
	for _, kind := range layerKinds {
		if kind.indexes != "" && slices.Contains(spec.Gives, kind.name) && !slices.Contains(spec.Gives, kind.indexes) {
			sources = append(sources, kind.indexes)
		}
	}
	for _, layer := range sources {
		if !p.Has(layer) {
			return &MissingError{spec.Name, layer}
		}
	}
	used := slices.DeleteFunc(slices.Clone(spec.Uses), func(layer Layer) bool { return !p.Has(layer) })
	wired := wiredStep{Step: step, options: options, reads: append(needs, used...), gives: spec.Gives, evidence: spec.Evidence}
	wired.shown, wired.given = kindsOf(wired.reads), kindsOf(wired.gives)
	wired.stale = kindsOf(p.give(spec.Gives, append(sources, used...)))
	p.steps = append(p.steps, wired)
	return nil
}

// give records that layers are computed from sources, and returns the layers
// that were derived from their old values.
func (p *Pipeline) give(layers, sources []Layer) (stale []Layer) {
	from := slices.Clone(sources)
	for _, source := range sources {
		from = append(from, p.derived[source]...)
	}
	isGiven := func(layer Layer) bool { return slices.Contains(layers, layer) }
	// A new mask or new reasons move no position, so they spoil nothing.
	spoils := func(layer Layer) bool { return isGiven(layer) && layer != LayerEligible && layer != LayerReasons }
	for _, kind := range layerKinds {
		if old, ok := p.derived[kind.name]; ok && !isGiven(kind.name) && kind.name != LayerDocuments &&
			(slices.ContainsFunc(old, spoils) || isGiven(LayerDocuments)) {
			stale = append(stale, kind.name)
			delete(p.derived, kind.name)
		}
	}
	slices.Sort(from)
	from = slices.DeleteFunc(slices.Compact(from), func(layer Layer) bool { return isGiven(layer) || slices.Contains(stale, layer) })
	for _, kind := range layerKinds {
		if !isGiven(kind.name) {
			continue
		}
		p.derived[kind.name] = from
		if isGiven(kind.indexes) {
			p.derived[kind.name] = append(slices.Clip(p.derived[kind.indexes]), kind.indexes)
		}
	}
	return stale
}

// Has reports whether a layer exists after the last step.
func (p Pipeline) Has(layer Layer) bool {
	_, ok := p.derived[layer]
	return ok || slices.Contains(inputLayers, layer)
}

// Reads reports whether any step is given a layer.
func (p Pipeline) Reads(layer Layer) bool {
	return slices.ContainsFunc(p.steps, func(step wiredStep) bool { return slices.Contains(step.reads, layer) })
}

// Steps returns the steps, each with all of its options resolved.
func (p Pipeline) Steps() []Step {
	steps := make([]Step, len(p.steps))
	for i, step := range p.steps {
		steps[i] = Step{step.ID, step.Stage, maps.Clone(step.options)}
	}
	return steps
}

// Len counts the steps.
func (p Pipeline) Len() int { return len(p.steps) }

// StartsWith reports whether the first steps have the stages and the options of some from [Pipeline.Steps].
func (p Pipeline) StartsWith(steps []Step) bool {
	return slices.EqualFunc(p.steps[:min(len(steps), len(p.steps))], steps, func(own wiredStep, step Step) bool {
		return own.Stage.Spec().Name == step.Stage.Spec().Name && reflect.DeepEqual(map[string]any(own.options), step.With)
	})
}

// Run passes set through every step, and returns it with their layers.
func (p Pipeline) Run(ctx context.Context, set Set) (Set, error) {
	return p.RunRange(ctx, set, 0, len(p.steps))
}

// RunRange runs the steps from position from up to position to, counted from
// 0, on what the earlier steps returned. Since no run changes its input,
// pipelines that start alike can share the result of their common steps.
func (p Pipeline) RunRange(ctx context.Context, set Set, from, to int) (Set, error) {
	for i := from; i < to; i++ {
		step := &p.steps[i]
		if ctx.Err() != nil {
			return Set{}, context.Cause(ctx)
		}
		if step.idle {
			continue
		}
		if err := step.run(ctx, &set); err != nil {
			if ctx.Err() != nil {
				return Set{}, context.Cause(ctx)
			}
			return Set{}, &StepError{i + 1, step.ID, err}
		}
	}
	return set, nil
}

func (s *wiredStep) run(ctx context.Context, set *Set) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the stage panicked: %v", cause)
		}
	}()
	given, err := s.Stage.Run(ctx, s.view(set), s.options)
	if err != nil {
		return err
	}
	if slices.Contains(s.gives, LayerDocuments) && len(given.Documents) < len(set.Documents) {
		return fmt.Errorf("it returned %d of %d documents; a stage may add documents but not remove them", len(given.Documents), len(set.Documents))
	}
	set.Notes = append(slices.Clip(set.Notes), given.Notes...)
	for _, kind := range s.stale {
		kind.copy(&set.Layers, &Layers{})
	}
	for _, kind := range s.given {
		kind.copy(&set.Layers, &given)
		if err := kind.check(set); err != nil {
			err = fmt.Errorf("it returned an invalid %s layer: %w", kind.name, err)
			if blamer, ok := s.Stage.(interface{ Blame(error) error }); ok {
				return blamer.Blame(err) // A plugin adds its name and its standard error.
			}
			return err
		}
	}
	return nil
}

// view returns what the step may see of set. Hiding the rest in this process
// too is what makes a stage behave the same in any process.
func (s *wiredStep) view(set *Set) *Set {
	view := &Set{Request: set.Request, Layers: Layers{Documents: set.Documents}}
	for _, kind := range s.shown {
		kind.copy(&view.Layers, &set.Layers)
	}
	if !slices.Contains(s.reads, LayerText) {
		view.Documents = slices.Clone(set.Documents)
		for i := range view.Documents {
			view.Documents[i].Text, view.Documents[i].Aligned = "", nil
		}
	}
	if !slices.Contains(s.reads, LayerQuery) {
		view.Request.Query = ""
	}
	if !slices.Contains(s.reads, LayerKnown) {
		view.Request.Known = nil
	}
	return view
}
