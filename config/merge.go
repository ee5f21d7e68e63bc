package config

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"msum.example/msum/internal/base/suggest"
)

// settings are decoded YAML, before it fills a Config.
type settings map[string]any

var limitKeys = []string{"words", "chars", "bytes"}

func mapAt(entries map[string]any, key string) map[string]any {
	inner, _ := entries[key].(map[string]any)
	return inner
}

// merge lays a conformed layer over the settings. Paths in it are relative to folder.
func (s settings) merge(layer settings, folder string) error {
	switch units := slices.DeleteFunc(slices.Clone(limitKeys), func(key string) bool { return layer[key] == nil }); len(units) {
	case 0:
	case 1:
		maps.DeleteFunc(s, func(key string, _ any) bool { return slices.Contains(limitKeys, key) })
	default:
		return fmt.Errorf("%s and %s are both set; keep one limit", units[0], units[1])
	}
	if layer["routes"] != nil {
		delete(s, "pipeline")
	}
	if rules, ok := layer["documents"].([]any); ok {
		layer["documents"] = joinRules(rules, s["documents"])
	}
	if layer["grid"] != nil && folder != "" {
		delete(s, "grid") // A file's grid is the whole search.
	}
	anchorPlugins(mapAt(layer, "plugins"), folder)
	for _, step := range layer.steps() {
		anchorStep(step, folder)
	}
	changes := mapAt(layer, "steps")
	delete(layer, "steps")

	v := newViper()
	if err := errors.Join(v.MergeConfigMap(s), v.MergeConfigMap(layer)); err != nil {
		return err
	}
	maps.Copy(s, v.AllSettings())
	for _, id := range slices.Sorted(maps.Keys(changes)) {
		anchorStep(mapAt(changes, id), folder)
		if err := s.changeStep(id, mapAt(changes, id)); err != nil {
			return err
		}
	}
	return nil
}

// joinRules puts a layer's rules before the inherited ones, so that they win.
func joinRules(rules []any, inherited any) []any {
	older, _ := inherited.([]any)
	for _, rule := range older {
		if !slices.ContainsFunc(rules, func(other any) bool { return reflect.DeepEqual(rule, other) }) {
			rules = append(rules, rule)
		}
	}
	return rules
}

func anchorPlugins(plugins map[string]any, folder string) {
	for name := range plugins {
		plugin := mapAt(plugins, name)
		if dir, _ := plugin["dir"].(string); !filepath.IsAbs(dir) && (dir != "" || plugin["command"] != nil) {
			plugin["dir"], _ = filepath.Abs(filepath.Join(folder, dir))
		}
	}
}

// anchorStep records the folder in a step that has an option naming a file there.
func anchorStep(step map[string]any, folder string) {
	if dir, _ := step["dir"].(string); dir != "" && !filepath.IsAbs(dir) {
		step["dir"], _ = filepath.Abs(filepath.Join(folder, dir))
	}
	for _, value := range mapAt(step, "with") {
		if name, _ := value.(string); name != "" && step["dir"] == nil && folder != "" {
			if _, err := os.Stat(filepath.Join(folder, name)); err == nil {
				step["dir"], _ = filepath.Abs(folder)
			}
		}
	}
}

// steps returns the steps of prepare, of digest and of every pipeline.
func (s settings) steps() []map[string]any {
	lists := []any{s["prepare"], s["digest"]}
	for name := range mapAt(s, "pipelines") {
		lists = append(lists, mapAt(mapAt(s, "pipelines"), name)["steps"])
	}
	var steps []map[string]any
	for _, list := range lists {
		items, _ := list.([]any)
		for _, item := range items {
			steps = append(steps, item.(map[string]any))
		}
	}
	return steps
}

// changeStep applies a change to every step that has the id. A step that gets
// another stage loses the old one's options.
func (s settings) changeStep(id string, change map[string]any) error {
	var ids []string
	for _, step := range s.steps() {
		if step["id"] == nil {
			step["id"] = step["use"]
		}
		ids = append(ids, strings.ToLower(fmt.Sprint(step["id"])))
		if ids[len(ids)-1] != id {
			continue
		}
		options := map[string]any{}
		if use := change["use"]; use == nil || use == step["use"] {
			maps.Copy(options, mapAt(step, "with"))
		}
		maps.Copy(options, mapAt(change, "with"))
		maps.Copy(step, change)
		step["with"] = options
	}
	if slices.Sort(ids); !slices.Contains(ids, id) && !s.changeRetired(id, change) {
		return fmt.Errorf("no step has the id %q; %s", id, suggest.Remedy(id, slices.Compact(ids)))
	}
	return nil
}

// override applies KEY=VALUE pairs as one layer. A value is read as YAML,
// unless its key takes text.
func (s settings) override(source string, pairs []string) error {
	if len(pairs) == 0 {
		return nil
	}
	v := newViper()
	for _, pair := range pairs {
		name, text, ok := strings.Cut(pair, "=")
		if !ok || name == "" {
			return &Error{source, fmt.Errorf("%q is not KEY=VALUE; write one such as steps.rank.with.by=ImRk4", pair)}
		}
		key := strings.Split(strings.ToLower(name), ".")
		if key[0] == "grid" {
			key = strings.SplitN(strings.ToLower(name), ".", 2)
		}
		var value any = text
		if shape := shapeAt(key); shape == nil || shape.Kind() != reflect.String {
			value = overrideValue(text)
		}
		v.Set(strings.Join(key, keyDelimiter), value)
	}
	layer := settings(v.AllSettings())
	err := conform(layer)
	if err == nil && layer["extends"] != nil {
		err = errors.New("extends belongs in a file; name the preset with --config")
	}
	if err == nil {
		err = s.merge(layer, ".")
	}
	if err != nil {
		return &Error{source, err}
	}
	return nil
}

// fromEnvironment returns as KEY=VALUE pairs the MSUM_* variables that name a
// setting: MSUM_OUTPUT_LANG, MSUM_LIMITS_DOCUMENTS, MSUM_STEPS_RANK_WITH_BY.
// Others, such as keys for translators, are not settings and are passed over.
func fromEnvironment(environ []string) []string {
	var pairs []string
	for _, variable := range environ {
		name, value, _ := strings.Cut(variable, "=")
		name, ours := strings.CutPrefix(name, "MSUM_")
		if !ours || value == "" {
			continue
		}
		name = strings.ToLower(name)
		group, rest, _ := strings.Cut(name, "_")
		switch {
		case group == "steps":
			pairs = append(pairs, "steps."+strings.Replace(strings.Replace(rest, "_", ".", 1), ".with_", ".with.", 1)+"="+value)
		case shapeAt([]string{name}) != nil:
			pairs = append(pairs, name+"="+value)
		case group == "limits":
			pairs = append(pairs, group+"."+rest+"="+value)
		}
	}
	return pairs
}
