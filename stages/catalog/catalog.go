// Package catalog lists the built-in stages.
package catalog

import (
	"slices"

	"msum.example/msum/stages"
	"msum.example/msum/stages/assemble"
	"msum.example/msum/stages/baseline"
	"msum.example/msum/stages/brief"
	"msum.example/msum/stages/columbia"
	"msum.example/msum/stages/cross"
	"msum.example/msum/stages/evidence"
	"msum.example/msum/stages/exb"
	"msum.example/msum/stages/screen"
	"msum.example/msum/stages/stories"
	"msum.example/msum/stages/syntax"
	"msum.example/msum/stages/text"
	"msum.example/msum/stages/timeline"
	"msum.example/msum/stages/translate"
)

// Stages returns every built-in stage, roughly in the order that pipelines use them.
func Stages() []stages.Stage {
	return slices.Concat(
		text.Stages(),
		translate.Stages(),
		timeline.Stages(),
		syntax.Stages(),
		columbia.Stages(),
		cross.Stages(),
		exb.Stages(),
		baseline.Stages(),
		screen.Stages(),
		brief.Stages(),
		evidence.Stages(),
		assemble.Stages(),
		stories.Stages(),
	)
}

// Maker returns the first built-in stage that gives a layer without needing it, or nil.
func Maker(layer stages.Layer) stages.Stage {
	for _, stage := range Stages() {
		if spec := stage.Spec(); slices.Contains(spec.Gives, layer) && !slices.Contains(spec.Needs, layer) {
			return stage
		}
	}
	return nil
}
