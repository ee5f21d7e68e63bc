// Package engine turns a config into pipelines that can run: it finds each
// step's stage, starts the plugins, checks the wiring and signs the settings.
package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"msum.example/msum/config"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/plugins"
	"msum.example/msum/stages"
)

// An Engine holds the pipelines of one config. It is safe for concurrent use.
type Engine struct {
	*Registry
	// Prepare is the steps that come before routing.
	Prepare stages.Pipeline

	config   *config.Config
	mu       sync.Mutex
	wired    map[string]*Pipeline
	grouping *Pipeline
	// updating is the twin of this Engine that addsNovel to pipelines that ignore what is known.
	updating  *Engine
	addsNovel bool
}

// A Pipeline is wired and ready to run.
type Pipeline struct {
	stages.Pipeline
	// Settings is a hash of everything in the config that shapes its output.
	Settings string
}

// New starts the plugins that a config's routes can reach, and wires their pipelines.
func New(ctx context.Context, r *Registry, c *config.Config) (*Engine, error) {
	e := &Engine{Registry: r, config: c, wired: map[string]*Pipeline{}}
	// Every external plugin starts before any is waited for.
	steps := slices.Clone(c.Prepare)
	for _, name := range c.Reachable() {
		steps = append(steps, c.StepsOf(name)...)
	}
	for _, step := range steps {
		if plugin, ok := c.Plugins[step.Use]; ok && !step.Skip {
			e.host.Start(commandOf(step.Use, plugin))
		}
	}
	var err error
	if e.Prepare, err = e.wire(ctx, "prepare", c.Prepare); err != nil {
		return nil, err
	}
	for _, step := range e.Prepare.Steps() {
		if gives := step.Stage.Spec().Gives; !slices.Equal(gives, []stages.Layer{stages.LayerDocuments}) {
			return nil, e.misconfigured(fmt.Errorf("prepare takes only stages that give documents; move %q to a pipeline", step.ID))
		}
	}
	for _, name := range c.Reachable() {
		pipeline, err := e.Pipeline(ctx, name)
		if err != nil {
			return nil, err
		}
		if !pipeline.Has(stages.LayerSummary) {
			return nil, e.misconfigured(fmt.Errorf(`pipeline %q gives no summary; end it with "assemble"`, name))
		}
	}
	return e, nil
}

// Pipeline returns the named pipeline.
func (e *Engine) Pipeline(ctx context.Context, name string) (*Pipeline, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if wired, ok := e.wired[name]; ok {
		return wired, nil
	}
	if _, ok := e.config.Pipelines[name]; !ok {
		remedy := suggest.Remedy(name, slices.Collect(maps.Keys(e.config.Pipelines)))
		return nil, e.misconfigured(fmt.Errorf("there is no pipeline %q; %s", name, remedy))
	}
	where, steps := fmt.Sprintf("pipeline %q", name), e.config.StepsOf(name)
	wired, err := e.wireAndHash(ctx, where, steps)
	if err == nil && e.addsNovel && !wired.Reads(stages.LayerKnown) {
		wired, err = e.wireAndHash(ctx, where, withNovel(steps, wired.Pipeline))
	}
	if err == nil {
		e.wired[name] = wired
	}
	return wired, err
}

// Grouping returns the steps that group a heap into stories.
func (e *Engine) Grouping(ctx context.Context) (*Pipeline, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.grouping == nil {
		wired, err := e.wireAndHash(ctx, "digest", e.config.Digest)
		if err != nil {
			return nil, err
		}
		if !wired.Has(stages.LayerGroups) || !wired.Has(stages.LayerTerms) {
			return nil, e.misconfigured(errors.New(`digest must give terms and groups; start it with "segment" and end it with "stories"`))
		}
		e.grouping = wired
	}
	return e.grouping, nil
}

func (e *Engine) misconfigured(err error) error {
	return &config.Error{Source: e.config.Name, Err: err}
}

func (e *Engine) wireAndHash(ctx context.Context, where string, steps []config.Step) (*Pipeline, error) {
	pipeline, err := e.wire(ctx, where, steps)
	if err != nil {
		return nil, err
	}
	settings, err := e.hashSettings(ctx, steps, pipeline)
	if err != nil {
		return nil, e.misconfigured(err)
	}
	return &Pipeline{pipeline, settings}, nil
}

// wire finds the stage of each step and checks that they fit together.
func (e *Engine) wire(ctx context.Context, where string, steps []config.Step) (pipeline stages.Pipeline, err error) {
	for i, step := range slices.DeleteFunc(slices.Clone(steps), func(step config.Step) bool { return step.Skip }) {
		stage, err := e.stage(ctx, step.Use)
		if err == nil {
			pipeline, err = pipeline.Then(stages.Step{ID: step.ID, Stage: stage, With: anchorFiles(stage.Spec(), step)})
		} else {
			err = &stages.StepError{Position: i + 1, ID: step.ID, Err: err}
		}
		if err == nil {
			continue
		}
		if missing, ok := errors.AsType[*stages.MissingError](err); ok {
			err = fmt.Errorf("%w; %s", err, e.whoGives(missing))
		}
		err = fmt.Errorf("%s, %w", where, err)
		if _, ok := errors.AsType[*plugins.Error](err); ok || ctx.Err() != nil {
			return pipeline, err
		}
		return pipeline, e.misconfigured(err)
	}
	return pipeline, nil
}

// anchorFiles returns a step's options, with file names joined to its folder.
func anchorFiles(spec stages.Spec, step config.Step) map[string]any {
	options := maps.Clone(step.With)
	for _, option := range spec.Options {
		if name, _ := options[option.Name].(string); option.File && name != "" && !filepath.IsAbs(name) {
			options[option.Name], _ = filepath.Abs(filepath.Join(step.Dir, name))
		}
	}
	return options
}

func (e *Engine) whoGives(missing *stages.MissingError) string {
	var names []string
	for _, stage := range slices.Concat(e.added, e.builtIn) {
		if spec := stage.Spec(); slices.Contains(spec.Gives, missing.Layer) && !slices.Contains(spec.Needs, missing.Layer) {
			names = append(names, fmt.Sprintf("%q", spec.Name))
		}
	}
	return "add " + cmp.Or(strings.Join(names, " or "), "a step that does") + " before it"
}
