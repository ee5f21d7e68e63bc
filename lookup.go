package msum

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"msum.example/msum/config"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/plugins"
	"msum.example/msum/stages"
)

// stage returns the stage that a step names: a plugin, an added stage or a built-in.
func (s *Summarizer) stage(ctx context.Context, name string) (stages.Stage, error) {
	if plugin, ok := s.config.Plugins[name]; ok {
		return s.pluginStage(ctx, name, plugin)
	}
	if stage := named(s.added, name); stage != nil {
		return stage, nil
	}
	stage := named(s.builtIn, name)
	if stage == nil {
		known := slices.AppendSeq(namesOf(slices.Concat(s.added, s.builtIn)), maps.Keys(s.config.Plugins))
		return nil, fmt.Errorf("there is no stage or plugin %q; %s", name, suggest.Remedy(name, known))
	}
	if s.config.Isolation == config.OwnProcess && s.executable != "" {
		return s.host.Start(plugins.Command{Name: name, Args: []string{s.executable, StageCommand, name}}).Stage(stage.Spec()), nil
	}
	return stage, nil
}

func (s *Summarizer) pluginStage(ctx context.Context, name string, plugin config.Plugin) (stages.Stage, error) {
	offered, err := s.host.Start(commandOf(name, plugin)).Stages(ctx)
	if err != nil {
		return nil, err
	}
	if len(offered) == 1 && plugin.Stage == "" {
		return offered[0], nil
	}
	if stage := named(offered, cmp.Or(plugin.Stage, name)); stage != nil {
		return stage, nil
	}
	return nil, fmt.Errorf("plugin %q offers %s; set plugins.%s.stage to one of them", name, strings.Join(namesOf(offered), ", "), name)
}

func commandOf(name string, plugin config.Plugin) plugins.Command {
	timeout := time.Duration(min(plugin.TimeoutSeconds, 1e9) * float64(time.Second))
	return plugins.Command{Name: name, Args: plugin.Command, Dir: plugin.Dir, SHA256: plugin.SHA256, Timeout: cmp.Or(timeout, defaultTimeout)}
}

func named(among []stages.Stage, name string) stages.Stage {
	for _, stage := range among {
		if strings.EqualFold(stage.Spec().Name, name) {
			return stage
		}
	}
	return nil
}

func namesOf(among []stages.Stage) []string {
	names := make([]string, len(among))
	for i, stage := range among {
		names[i] = stage.Spec().Name
	}
	return names
}

// Stages describes every stage that the config can use, its plugins first.
// It starts the plugins that are not running.
func (s *Summarizer) Stages(ctx context.Context) ([]stages.Spec, error) {
	var specs []stages.Spec
	for _, name := range slices.Sorted(maps.Keys(s.config.Plugins)) {
		stage, err := s.pluginStage(ctx, name, s.config.Plugins[name])
		if err != nil {
			return nil, err
		}
		spec := stage.Spec()
		spec.Name = name
		specs = append(specs, spec)
	}
	for _, stage := range slices.Concat(s.added, s.builtIn) {
		if spec := stage.Spec(); !slices.ContainsFunc(specs, func(other stages.Spec) bool { return other.Name == spec.Name }) {
			specs = append(specs, spec)
		}
	}
	return specs, nil
}

// Spec describes the stage or plugin that a step could use under a name.
// Unlike [Summarizer.Stages], it starts no other plugin.
func (s *Summarizer) Spec(ctx context.Context, name string) (stages.Spec, error) {
	stage, err := s.stage(ctx, name)
	if err != nil {
		return stages.Spec{}, err
	}
	return stage.Spec(), nil
}
