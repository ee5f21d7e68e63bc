package msum

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"msum.example/msum/config"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/plugins"
	"msum.example/msum/stages"
)

// defaultTimeout is long for one set, and short enough to wait for when a plugin hangs.
const defaultTimeout = 30 * time.Second

type wiredPipeline struct {
	stages.Pipeline
	// settings is a hash of everything in the config that shapes its output.
	settings string
}

func (w *workshop) build(ctx context.Context, c *config.Config) (*Summarizer, error) {
	s := &Summarizer{config: c, workshop: w, wired: map[string]*wiredPipeline{}}
	// Every external plugin starts before any is waited for.
	steps := slices.Clone(c.Prepare)
	for _, name := range c.Reachable() {
		steps = append(steps, c.StepsOf(name)...)
	}
	for _, step := range steps {
		if plugin, ok := c.Plugins[step.Use]; ok && !step.Skip {
			s.host.Start(commandOf(step.Use, plugin))
		}
	}
	var err error
	if s.prepare, err = s.wire(ctx, "prepare", c.Prepare); err != nil {
		return nil, err
	}
	for _, step := range s.prepare.Steps() {
		if gives := step.Stage.Spec().Gives; !slices.Equal(gives, []stages.Layer{stages.LayerDocuments}) {
			return nil, &config.Error{Source: c.Name, Err: fmt.Errorf("prepare takes only stages that give documents; move %q to a pipeline", step.ID)}
		}
	}
	for _, name := range c.Reachable() {
		pipeline, err := s.pipeline(ctx, name)
		if err != nil {
			return nil, err
		}
		if !pipeline.Has(stages.LayerSummary) {
			return nil, &config.Error{Source: c.Name, Err: fmt.Errorf(`pipeline %q gives no summary; end it with "assemble"`, name)}
		}
	}
	return s, nil
}

func (s *Summarizer) pipeline(ctx context.Context, name string) (*wiredPipeline, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if wired, ok := s.wired[name]; ok {
		return wired, nil
	}
	if _, ok := s.config.Pipelines[name]; !ok {
		remedy := suggest.Remedy(name, slices.Collect(maps.Keys(s.config.Pipelines)))
		return nil, &config.Error{Source: s.config.Name, Err: fmt.Errorf("there is no pipeline %q; %s", name, remedy)}
	}
	pipeline, err := s.wire(ctx, fmt.Sprintf("pipeline %q", name), s.config.StepsOf(name))
	if err != nil {
		return nil, err
	}
	settings, err := s.hashSettings(s.config.StepsOf(name), pipeline)
	if err != nil {
		return nil, &config.Error{Source: s.config.Name, Err: err}
	}
	s.wired[name] = &wiredPipeline{pipeline, settings}
	return s.wired[name], nil
}

// wire finds the stage of each step and checks that they fit together.
func (s *Summarizer) wire(ctx context.Context, where string, steps []config.Step) (pipeline stages.Pipeline, err error) {
	for i, step := range slices.DeleteFunc(slices.Clone(steps), func(step config.Step) bool { return step.Skip }) {
		stage, err := s.stage(ctx, step.Use)
		if err == nil {
			pipeline, err = pipeline.Then(stages.Step{ID: step.ID, Stage: stage, With: anchorFiles(stage.Spec(), step)})
		} else {
			err = &stages.StepError{Position: i + 1, ID: step.ID, Err: err}
		}
		if err == nil {
			continue
		}
		if missing, ok := errors.AsType[*stages.MissingError](err); ok {
			err = fmt.Errorf("%w; %s", err, s.whoGives(missing))
		}
		err = fmt.Errorf("%s, %w", where, err)
		if _, ok := errors.AsType[*plugins.Error](err); ok || ctx.Err() != nil {
			return pipeline, err
		}
		return pipeline, &config.Error{Source: s.config.Name, Err: err}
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

func (s *Summarizer) whoGives(missing *stages.MissingError) string {
	var names []string
	for _, stage := range slices.Concat(s.added, s.builtIn) {
		if spec := stage.Spec(); slices.Contains(spec.Gives, missing.Layer) && !slices.Contains(spec.Needs, missing.Layer) {
			names = append(names, fmt.Sprintf("%q", spec.Name))
		}
	}
	return "add " + cmp.Or(strings.Join(names, " or "), "a step that does") + " before it"
}
