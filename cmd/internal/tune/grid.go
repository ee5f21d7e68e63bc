package tune

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/stages"
)

// mostPoints is some 70 times the grid of Siddharthan and Evans. Each point is held in memory.
const mostPoints = 10_000

// A Grid lists, for keys as --set takes them, the values to try.
type Grid struct {
	Values map[string][]any
	// Source is the config or the flag that gave it, for messages.
	Source string
	// Folder is where the files that it names are.
	Folder string
}

// A Point is a value for each of some keys of a grid.
type Point map[string]any

// Settings returns the point as KEY=VALUE overrides, in the order of the keys.
func (p Point) Settings() (settings []string) {
	for _, key := range slices.Sorted(maps.Keys(p)) {
		text, isText := p[key].(string)
		// An option's value is read as YAML, where "007" and "true" need their quotes.
		if !isText || strings.Contains(key, ".with.") {
			encoded, _ := json.Marshal(p[key])
			text = string(encoded)
		}
		settings = append(settings, key+"="+text)
	}
	return settings
}

// points returns every combination of values. The last key varies fastest.
func (g Grid) points() ([]Point, error) {
	if len(g.Values) == 0 {
		return nil, errors.New("there is no grid; add one to the config, or pass one such as --grid steps.rank.with.by=ImRk1,ImRk2")
	}
	points := []Point{{}}
	for _, key := range slices.Sorted(maps.Keys(g.Values)) {
		head, _, _ := strings.Cut(key, ".")
		switch values := g.Values[key]; {
		case !slices.Contains([]string{"steps", "pipeline", "pipelines", "prepare"}, head):
			return nil, fmt.Errorf("a grid cannot vary %q; give it keys such as steps.rank.with.by, steps.rank.use or pipeline", key)
		case len(values) == 0:
			return nil, fmt.Errorf("the grid has no values for %q; list some, or remove the key", key)
		case len(points)*len(values) > mostPoints:
			return nil, fmt.Errorf("the grid has over %d points; tune fewer keys at a time", mostPoints)
		}
		var next []Point
		for _, point := range points {
			for _, value := range g.Values[key] {
				next = append(next, maps.Clone(point))
				next[len(next)-1][key] = value
			}
		}
		points = next
	}
	return points, nil
}

// fit removes from a point each option that belongs to another of the step's
// alternatives, and makes the paths of files whole.
func (g Grid) fit(ctx context.Context, base *msum.Summarizer, point Point) {
	for key, value := range point {
		step, name, isOption := strings.Cut(key, ".with.")
		if !isOption {
			continue
		}
		alternatives, chosen := g.Values[step+".use"], []any{point[step+".use"]}
		if alternatives == nil {
			chosen = stagesAt(base.Config(), strings.TrimPrefix(step, "steps."))
		}
		option, declared := optionOf(ctx, base, chosen, name)
		if path, _ := value.(string); option.File && path != "" && !filepath.IsAbs(path) {
			point[key], _ = filepath.Abs(filepath.Join(g.Folder, path))
		}
		// An option that no alternative declares stays, and wiring names the mistake.
		if _, elsewhere := optionOf(ctx, base, alternatives, name); elsewhere && !declared {
			delete(point, key)
		}
	}
}

// stagesAt returns the stages of the steps that have an id.
func stagesAt(c *config.Config, id string) (uses []any) {
	steps := slices.Clone(c.Prepare)
	for _, name := range c.Reachable() {
		steps = append(steps, c.StepsOf(name)...)
	}
	for _, step := range running(steps) {
		if step.ID == id {
			uses = append(uses, step.Use)
		}
	}
	return uses
}

// optionOf finds an option in any of the named stages.
func optionOf(ctx context.Context, base *msum.Summarizer, uses []any, name string) (stages.Option, bool) {
	for _, use := range uses {
		spec, _ := base.Spec(ctx, strings.ToLower(fmt.Sprint(use))) // Wiring reports a stage that cannot be had.
		if at := slices.IndexFunc(spec.Options, func(o stages.Option) bool { return o.Name == name }); at >= 0 {
			return spec.Options[at], true
		}
	}
	return stages.Option{}, false
}

// variants builds each distinct point of the grid. A point whose steps do not
// fit together is left out with a note, since grids over steps have such corners.
func (g Grid) variants(ctx context.Context, base *msum.Summarizer) (variants []*variant, notes []string, err error) {
	points, err := g.points()
	if err != nil {
		return nil, nil, &config.Error{Source: g.Source, Err: err}
	}
	seen := map[string]bool{}
	var miswired []error
	for _, point := range points {
		g.fit(ctx, base, point)
		if seen[point.String()] {
			continue
		}
		seen[point.String()] = true
		v, err := newVariant(ctx, base, point)
		if wrong, ok := errors.AsType[*config.Error](err); ok {
			err = &config.Error{Source: g.Source, Err: fmt.Errorf("at %s: %w", point, wrong.Err)}
		}
		if _, ok := errors.AsType[*stages.MissingError](err); ok {
			miswired = append(miswired, err)
		} else if err != nil {
			return nil, nil, err
		} else {
			variants = append(variants, v)
		}
	}
	if len(variants) == 0 {
		return nil, nil, miswired[0]
	}
	if len(miswired) > 0 {
		notes = append(notes, fmt.Sprintf("%d of %d points cannot run and are left out, such as %v", len(miswired), len(seen), miswired[0]))
	}
	return variants, notes, nil
}

func (p Point) String() string {
	if len(p) == 0 {
		return "the config as given"
	}
	return strings.Join(p.Settings(), " ")
}
