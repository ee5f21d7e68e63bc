package scaffold

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"msum.example/msum/config"
	"msum.example/msum/stages"
	"msum.example/msum/stages/catalog"
)

// columbia is the preset that new plugins join, if it has a step for their layer.
const columbia = "mse2005.yaml"

// A place is where a new stage goes in a preset.
type place struct {
	Preset string
	// Replaces is the id of the step that the stage takes. Without one, the
	// stage comes after the step Follows, in the list that Steps restates as YAML.
	Replaces, Follows, Steps string
	// Gives holds the layer, and those that would be dropped with its old value.
	Gives []stages.Layer
}

func placeOf(layer stages.Layer, name string) (place, error) {
	p := place{Preset: columbia, Gives: []stages.Layer{layer}}
	switch layer {
	case stages.LayerRanks:
		p.Replaces = "rank"
	case stages.LayerClusters:
		p.Replaces = "simfinder"
	case stages.LayerGraph: // The template has it measure similarity for simfinder.
		_, err := p.insert(stages.LayerForms, config.Step{Use: name})
		return p, err
	case stages.LayerPicks:
		p.Replaces = "pick"
	case stages.LayerSentences:
		p.Gives = append(p.Gives, stages.LayerEligible, stages.LayerWords, stages.LayerTerms)
	case stages.LayerWords:
		p.Gives = append(p.Gives, stages.LayerTerms)
	}
	if p.Replaces != "" {
		return p, nil
	}
	mine := config.Step{Use: name}
	for _, p.Preset = range []string{columbia, "exb2015.yaml", config.DefaultPreset} {
		if found, err := p.insert(layer, mine); found || err != nil {
			return p, err
		}
	}
	// No preset makes the layer, so its maker joins too.
	maker := catalog.Maker(layer)
	if maker == nil {
		return p, fmt.Errorf("no built-in stage gives %s, so there is nothing to start from", layer)
	}
	p.Preset = columbia
	_, err := p.insert(stages.LayerSentences, config.Step{Use: maker.Spec().Name}, mine)
	p.Follows = maker.Spec().Name
	return p, err
}

// insert puts steps after the first that gives a layer, in each list of the preset that has one.
func (p *place) insert(layer stages.Layer, added ...config.Step) (found bool, err error) {
	c, err := config.LoadPreset(p.Preset, nil, nil, nil)
	if err != nil {
		return false, err
	}
	into := func(steps []config.Step) []config.Step {
		at := slices.IndexFunc(steps, func(step config.Step) bool {
			return !step.Skip && slices.ContainsFunc(catalog.Stages(), func(s stages.Stage) bool {
				return s.Spec().Name == step.Use && slices.Contains(s.Spec().Gives, layer)
			})
		})
		if at < 0 {
			return nil
		}
		p.Follows, found = steps[at].ID, true
		return slices.Insert(steps, at+1, added...)
	}
	changed := struct {
		Prepare   []config.Step              `yaml:"prepare,omitempty"`
		Pipelines map[string]config.Pipeline `yaml:"pipelines,omitempty"`
	}{into(c.Prepare), map[string]config.Pipeline{}}
	for _, name := range slices.Sorted(maps.Keys(c.Pipelines)) {
		if steps := into(c.Pipelines[name].Steps); steps != nil {
			changed.Pipelines[name] = config.Pipeline{After: c.Pipelines[name].After, Steps: steps}
		}
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err = encoder.Encode(changed)
	p.Steps = text.String()
	return found, err
}
