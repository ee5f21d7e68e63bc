package config

import (
	"maps"
	"slices"
)

// retired lists the stages that stored configs may name and msum no longer
// has, each with the step that it followed in the presets.
var retired = map[string]string{"borrow": "weigh"}

// dropRetired skips the steps of retired stages, unless a plugin has taken the name.
func (s settings) dropRetired() {
	for _, step := range s.steps() {
		if use, _ := step["use"].(string); retired[use] != "" && mapAt(s, "plugins")[use] == nil {
			step["skip"] = true
		}
	}
}

// changeRetired takes a change to a step that the presets have lost, and reports
// whether the id is one. The step returns to its old place, since the change may
// give it another stage.
func (s settings) changeRetired(id string, change map[string]any) bool {
	follows, ok := retired[id]
	if !ok {
		return false
	}
	for name := range mapAt(s, "pipelines") {
		pipeline := mapAt(mapAt(s, "pipelines"), name)
		steps, _ := pipeline["steps"].([]any)
		at := slices.IndexFunc(steps, func(step any) bool { return step.(map[string]any)["id"] == follows })
		if at >= 0 {
			step := map[string]any{"id": id, "use": id}
			maps.Copy(step, change)
			pipeline["steps"] = slices.Insert(slices.Clone(steps), at+1, any(step))
		}
	}
	return true
}
