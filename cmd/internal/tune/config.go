package tune

import (
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"msum.example/msum/cmd/internal/table"
	"msum.example/msum/config"
)

// Config returns the tuned config as YAML, headed by the scores. It extends
// nothing, and is to be kept in the given file, or with "" anywhere.
func (r *Report) Config(file string) ([]byte, error) {
	tuned := *r.Bands[0].winner.Config()
	tuned.Pipeline, tuned.Routes, tuned.Grid, tuned.Pipelines = "", nil, nil, map[string]config.Pipeline{}
	for _, band := range slices.Backward(r.Bands) {
		winner := band.winner.Config()
		for _, route := range band.routes(winner) {
			route.Pipeline = addPipeline(&tuned, route.Pipeline, winner.StepsOf(route.Pipeline))
			tuned.Routes = append(tuned.Routes, route)
		}
	}
	if file != "" {
		relocate(&tuned, filepath.Dir(file))
	}
	settings, err := tuned.YAML()
	var head strings.Builder
	for line := range strings.Lines(table.Text([]table.Table{r.scoresTable()}, r.signatures())) {
		fmt.Fprintln(&head, strings.TrimSpace("# "+line))
	}
	return append([]byte(head.String()), settings...), err
}

// routes narrows the routes of a config to the band. The routes of higher
// bands come first, so only the lower bound needs a test.
func (b Band) routes(c *config.Config) (narrowed []config.Route) {
	routes := c.Routes
	if c.Pipeline != "" || len(routes) == 0 {
		routes = []config.Route{{Pipeline: c.Reachable()[0]}}
	}
	for _, route := range routes {
		share := route.EnglishShareAbove
		if share != nil && *share >= b.UpTo {
			continue
		}
		wholeBand := share == nil || b.Above != nil && *share <= *b.Above
		if wholeBand {
			route.EnglishShareAbove = b.Above
		}
		narrowed = append(narrowed, route)
		if wholeBand && reflect.DeepEqual(route, config.Route{EnglishShareAbove: b.Above, Pipeline: route.Pipeline}) {
			break // It takes every set that is left.
		}
	}
	return narrowed
}

// addPipeline adds steps under a name, or under a numbered one if other steps have that name.
func addPipeline(c *config.Config, name string, steps []config.Step) string {
	for free, number := name, 2; ; free, number = fmt.Sprint(name, "-", number), number+1 {
		if taken, ok := c.Pipelines[free]; !ok || reflect.DeepEqual(taken.Steps, steps) {
			c.Pipelines[free] = config.Pipeline{Steps: steps}
			return free
		}
	}
}

// relocate makes the folders of plugins and steps relative to the config's
// own, where they would move with it.
func relocate(c *config.Config, folder string) {
	relocated := func(steps []config.Step) []config.Step {
		steps = slices.Clone(steps)
		for i := range steps {
			steps[i].Dir = seenFrom(folder, steps[i].Dir)
		}
		return steps
	}
	c.Prepare, c.Digest, c.Plugins = relocated(c.Prepare), relocated(c.Digest), maps.Clone(c.Plugins)
	for name, pipeline := range c.Pipelines {
		pipeline.Steps = relocated(pipeline.Steps)
		c.Pipelines[name] = pipeline
	}
	for name, plugin := range c.Plugins {
		plugin.Dir = seenFrom(folder, plugin.Dir)
		c.Plugins[name] = plugin
	}
}

// seenFrom returns the path from folder to dir, if dir is within it or both
// are within the working folder. Any other dir stays whole.
func seenFrom(folder, dir string) string {
	path, below := within(folder, dir)
	_, dirHere := within(".", dir)
	_, folderHere := within(".", folder)
	if dir == "" || !below && (!dirHere || !folderHere) {
		return dir
	}
	return filepath.ToSlash(path)
}

// within returns the path from one folder to another, and whether it leads only down.
func within(from, to string) (string, bool) {
	from, _ = filepath.Abs(from)
	to, _ = filepath.Abs(to)
	path, err := filepath.Rel(from, to)
	return path, err == nil && filepath.IsLocal(path)
}
