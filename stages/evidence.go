package stages

import "slices"

// A Bearing says how a stage relates to the evidence for a line: its Agree,
// Differ and Partition. The zero value says that the stage may depend on it.
type Bearing string

const (
	// AddsEvidence is for a stage that finds evidence, and changes no line's words.
	AddsEvidence Bearing = "adds"
	// IgnoresEvidence is for a stage that prints the same words with or without it.
	IgnoresEvidence Bearing = "ignores"
)

// WithoutEvidence returns a pipeline that gives a summary of the same words, and
// passes over each step that only adds evidence which no later step depends on.
func (p Pipeline) WithoutEvidence() Pipeline {
	p.steps = slices.Clone(p.steps)
	var needed []Layer
	for i := range slices.Backward(p.steps) {
		step := &p.steps[i]
		step.idle = step.evidence == AddsEvidence && !slices.ContainsFunc(step.gives, func(layer Layer) bool { return slices.Contains(needed, layer) })
		if !step.idle && step.evidence != IgnoresEvidence {
			needed = append(needed, step.reads...)
		}
	}
	return p
}
