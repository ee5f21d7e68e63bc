package stages

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/internal/base/suggest"
)

// A Stage is one swappable part of a pipeline.
type Stage interface {
	// Spec describes the stage. It is cheap, and always returns the same.
	Spec() Spec
	// Run returns the layers that the stage gives. It must not change set,
	// must give the same layers for the same input, and may be called by many
	// goroutines at once. Every option that Spec declares has a value.
	Run(ctx context.Context, set *Set, options Options) (Layers, error)
}

// A Warmer is a [Stage] with something slow to load. Its plugin process calls
// Warm as it starts, so that loading overlaps the earlier steps.
type Warmer interface {
	Warm()
}

// A Spec declares what a stage reads and writes, so that a pipeline can be
// checked before it runs.
type Spec struct {
	Name string `json:"name"`
	// Doc says in one line what the stage does.
	Doc string `json:"doc"`
	// Needs must come from earlier steps, and Uses are passed if they did.
	// The limit, and the documents without their text, are always passed.
	Needs   []Layer  `json:"needs,omitempty"`
	Uses    []Layer  `json:"uses,omitempty"`
	Gives   []Layer  `json:"gives"`
	Options []Option `json:"options,omitempty"`
	// Evidence lets a run that prints no evidence skip the work of finding it.
	Evidence Bearing `json:"evidence,omitempty"`
}

// RunFunc is the work of a stage. See [Stage.Run].
type RunFunc func(ctx context.Context, set *Set, options Options) (Layers, error)

// New makes a stage from its description and its work.
func New(spec Spec, run RunFunc) Stage { return &funcStage{spec, run} }

type funcStage struct {
	spec Spec
	run  RunFunc
}

func (s *funcStage) Spec() Spec { return s.spec }

func (s *funcStage) Run(ctx context.Context, set *Set, options Options) (Layers, error) {
	return s.run(ctx, set, options)
}

// Check reports the first fault in the description itself.
func (s Spec) Check() error {
	if s.Name == "" || len(s.Gives) == 0 {
		return errors.New("a stage must have a name and give at least one layer")
	}
	givable := Givable()
	for i, layer := range slices.Concat(s.Gives, s.Needs, s.Uses) {
		if slices.Contains(givable, layer) || i >= len(s.Gives) && slices.Contains(inputLayers, layer) {
			continue
		}
		var names []string
		for _, name := range givable {
			names = append(names, string(name))
		}
		return fmt.Errorf("%q declares the unknown layer %q; %s", s.Name, layer, suggest.Remedy(string(layer), names))
	}
	if slices.Contains(s.Gives, LayerDocuments) && !slices.Contains(s.Needs, LayerText) {
		return fmt.Errorf("%q gives documents, so it must need text", s.Name)
	}
	for _, option := range s.Options {
		if option.Name != strings.ToLower(option.Name) {
			return fmt.Errorf("%q declares the option %q; write it in lower case, as configs are read", s.Name, option.Name)
		}
	}
	return nil
}
