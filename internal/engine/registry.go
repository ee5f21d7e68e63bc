package engine

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"msum.example/msum/config"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/plugins"
	"msum.example/msum/stages"
	"msum.example/msum/stages/catalog"
)

// StageCommand is the first argument with which the executable serves a built-in stage.
const StageCommand = "__stage"

// defaultTimeout is long for one set, and short enough to wait for when a plugin hangs.
const defaultTimeout = 30 * time.Second

// A Registry holds the stages and plugin processes that several engines can share.
type Registry struct {
	executable     string
	added, builtIn []stages.Stage
	host           plugins.Host
	fileHashes     sync.Map
}

// NewRegistry returns the built-in stages and the added ones. If executable is
// empty, built-in stages always run in this process.
func NewRegistry(executable string, added []stages.Stage) *Registry {
	return &Registry{executable: executable, added: added, builtIn: catalog.Stages()}
}

// Close ends the plugin processes.
func (r *Registry) Close() error { return r.host.Close() }

// stage returns the stage that a step names: a plugin, an added stage or a built-in.
func (e *Engine) stage(ctx context.Context, name string) (stages.Stage, error) {
	if plugin, ok := e.config.Plugins[name]; ok {
		return e.pluginStage(ctx, name, plugin)
	}
	if stage := named(e.added, name); stage != nil {
		return stage, nil
	}
	stage := named(e.builtIn, name)
	if stage == nil {
		known := slices.AppendSeq(namesOf(slices.Concat(e.added, e.builtIn)), maps.Keys(e.config.Plugins))
		return nil, fmt.Errorf("there is no stage or plugin %q; %s", name, suggest.Remedy(name, known))
	}
	if e.config.Isolation == config.OwnProcess && e.executable != "" {
		return e.host.Start(plugins.Command{Name: name, Args: []string{e.executable, StageCommand, name}}).Stage(stage.Spec()), nil
	}
	return stage, nil
}

func (e *Engine) pluginStage(ctx context.Context, name string, plugin config.Plugin) (stages.Stage, error) {
	offered, err := e.host.Start(commandOf(name, plugin)).Stages(ctx)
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
func (e *Engine) Stages(ctx context.Context) ([]stages.Spec, error) {
	var specs []stages.Spec
	for _, name := range slices.Sorted(maps.Keys(e.config.Plugins)) {
		stage, err := e.pluginStage(ctx, name, e.config.Plugins[name])
		if err != nil {
			return nil, err
		}
		spec := stage.Spec()
		spec.Name = name
		specs = append(specs, spec)
	}
	for _, stage := range slices.Concat(e.added, e.builtIn) {
		if spec := stage.Spec(); !slices.ContainsFunc(specs, func(other stages.Spec) bool { return other.Name == spec.Name }) {
			specs = append(specs, spec)
		}
	}
	return specs, nil
}

// Spec describes the stage or plugin that a step could use under a name.
func (e *Engine) Spec(ctx context.Context, name string) (stages.Spec, error) {
	stage, err := e.stage(ctx, name)
	if err != nil {
		return stages.Spec{}, err
	}
	return stage.Spec(), nil
}
