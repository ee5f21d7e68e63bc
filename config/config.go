// Package config loads and checks the settings that choose msum's stages.
//
// Settings come in layers, and each overrides those before it: the presets
// that a file extends, the file, MSUM_* variables, then KEY=VALUE pairs. No
// file is read unless it is named, since a config can start programs.
package config

import (
	"bytes"
	"cmp"

	"go.yaml.in/yaml/v3"

	"msum.example/msum/internal/base/secret"
	"msum.example/msum/stages"
)

// A Config holds resolved settings. docs/config.md describes each key.
type Config struct {
	// Name is the file or preset that the settings came from, for messages.
	Name string `yaml:"-"`

	// Description says in a line what the pipeline is. A file that changes the steps does not inherit it.
	Description string `yaml:"description,omitempty"`

	// Exactly one of Words, Chars and Bytes is set.
	Words int `yaml:"words,omitempty"`
	Chars int `yaml:"chars,omitempty"`
	Bytes int `yaml:"bytes,omitempty"`

	Query      string `yaml:"query,omitempty"`
	OutputLang string `yaml:"output_lang,omitempty"`
	// Perspectives asks for a summary in three parts: "origin", FIELD or FIELD=VALUE.
	Perspectives string `yaml:"perspectives,omitempty"`

	Lang      string            `yaml:"lang,omitempty"`
	Encoding  string            `yaml:"encoding,omitempty"`
	Lines     bool              `yaml:"lines,omitempty"`
	DateOrder string            `yaml:"date_order,omitempty"`
	Columns   map[string]string `yaml:"columns,omitempty"`
	Limits    Limits            `yaml:"limits,omitempty"`
	Documents []Rule            `yaml:"documents,omitempty"`

	Isolation Isolation         `yaml:"isolation"`
	Plugins   map[string]Plugin `yaml:"plugins,omitempty"`

	// Prepare runs before a route is chosen.
	Prepare   []Step              `yaml:"prepare"`
	Pipelines map[string]Pipeline `yaml:"pipelines"`
	Routes    []Route             `yaml:"routes,omitempty"`
	// Pipeline, if set, takes every set, and the routes are not consulted.
	Pipeline string `yaml:"pipeline,omitempty"`

	// Digest runs after Prepare on a heap of articles, and groups them into stories.
	Digest []Step `yaml:"digest,omitempty"`
	// Watchlists are the sections of a digest, and Mute names outlets or sites that it leaves out.
	Watchlists []Watchlist `yaml:"watchlists,omitempty"`
	Mute       []string    `yaml:"mute,omitempty"`

	// Grid lists, for keys as [Config.With] takes them, the values that tuning tries.
	Grid map[string][]any `yaml:"grid,omitempty"`
}

// Isolation says where built-in stages run. External plugins are always processes.
type Isolation string

// The isolations.
const (
	InProcess  Isolation = "none"
	OwnProcess Isolation = "process"
)

// Limits bound the input. Zero means the reader's default.
type Limits struct {
	DocumentBytes int `yaml:"document_bytes,omitempty"`
	FileBytes     int `yaml:"file_bytes,omitempty"`
	Documents     int `yaml:"documents,omitempty"`
	Nesting       int `yaml:"nesting,omitempty"`
	FetchSeconds  int `yaml:"fetch_seconds,omitempty"`
}

// A Rule says of the documents that it matches what their files cannot.
type Rule struct {
	Match      string            `yaml:"match"`
	IfLanguage string            `yaml:"if_language,omitempty"`
	Origin     string            `yaml:"origin,omitempty"`
	Language   string            `yaml:"language,omitempty"`
	Encoding   string            `yaml:"encoding,omitempty"`
	Source     string            `yaml:"source,omitempty"`
	Fields     map[string]string `yaml:"fields,omitempty"`
}

// A Plugin is an external program that offers a stage.
type Plugin struct {
	Command []string `yaml:"command,flow"`
	// Dir is where the command runs: by default, the folder of the file that names it.
	Dir string `yaml:"dir,omitempty"`
	// Stage chooses among the stages of a plugin that offers several.
	Stage string `yaml:"stage,omitempty"`
	// SHA256 pins the program by its sum, or other files by lines of sha256sum.
	SHA256 []string `yaml:"sha256,omitempty"`
	// TimeoutSeconds bounds the start and each call. Zero means 30.
	TimeoutSeconds float64 `yaml:"timeout_seconds,omitempty"`
}

// A Pipeline is a list of steps, which may continue another.
type Pipeline struct {
	After string `yaml:"after,omitempty"`
	Steps []Step `yaml:"steps"`
}

// A Step names a stage or a plugin, and sets its options.
type Step struct {
	// ID is how overrides and grids address the step. By default it is Use.
	ID   string         `yaml:"id,omitempty"`
	Use  string         `yaml:"use"`
	With map[string]any `yaml:"with,omitempty"`
	Skip bool           `yaml:"skip,omitempty"`
	// Dir is the folder to which options that name files are relative.
	Dir string `yaml:"dir,omitempty"`
}

// MarshalYAML writes a step as briefly as one would by hand.
func (s Step) MarshalYAML() (any, error) {
	if s.ID == s.Use {
		s.ID = ""
	}
	if s.ID == "" && len(s.With) == 0 && !s.Skip {
		return s.Use, nil
	}
	type plain Step
	var node yaml.Node
	err := node.Encode(plain(s))
	node.Style = yaml.FlowStyle
	return &node, err
}

// Limit returns the greatest length of a summary.
func (c *Config) Limit() stages.Limit {
	switch {
	case c.Chars > 0:
		return stages.Limit{Unit: stages.UnitChars, Size: c.Chars}
	case c.Bytes > 0:
		return stages.Limit{Unit: stages.UnitBytes, Size: c.Bytes}
	}
	return stages.Limit{Unit: stages.UnitWords, Size: c.Words}
}

// StepsOf returns the steps that a pipeline runs after Prepare, with those of
// the pipelines that it continues, and with skipped ones marked.
func (c *Config) StepsOf(pipeline string) []Step {
	p := c.Pipelines[pipeline]
	if p.After == "" {
		return append([]Step(nil), p.Steps...)
	}
	return append(c.StepsOf(p.After), p.Steps...)
}

// YAML returns the settings as a file that loads to the same settings, but
// for what looks like a key in the path of an address, which is masked.
func (c *Config) YAML() ([]byte, error) {
	data, err := c.encode()
	return []byte(secret.Hide(string(data))), err
}

func (c *Config) encode() ([]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := cmp.Or(encoder.Encode(c), encoder.Close())
	return out.Bytes(), err
}
