package config

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"

	"msum.example/msum/internal/base/suggest"
)

//go:embed presets/*.yaml
var presets embed.FS

const (
	// DefaultPreset is what runs when no config is named.
	DefaultPreset = "default.yaml"
	// basePreset holds the defaults that every config starts from.
	basePreset = "base.yaml"
	// keyDelimiter replaces viper's dot, which grid keys and names contain.
	keyDelimiter = "\x00"
)

// Presets lists the built-in configs.
func Presets() []string {
	entries, _ := presets.ReadDir("presets")
	var names []string
	for _, entry := range entries {
		if entry.Name() != basePreset {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Load reads the named file, or the preset of that name if there is no such
// file, and applies KEY=VALUE overrides. An empty name means the default preset.
func Load(name string, overrides ...string) (*Config, error) {
	return LoadLayers(name, nil, overrides, nil)
}

// LoadLayers is [Load] with all the layers of the command line: the MSUM_*
// variables of environ, which is in the form of [os.Environ], then the
// KEY=VALUE pairs of --set, then those that other flags stand for.
func LoadLayers(name string, environ, sets, flags []string) (*Config, error) {
	if name == "" {
		return LoadPreset(DefaultPreset, environ, sets, flags)
	}
	return load(name, ".", environ, sets, flags)
}

// LoadPreset is [LoadLayers] for a preset that the user did not name. It
// never reads a file of the same name, since a config can start programs.
func LoadPreset(name string, environ, sets, flags []string) (*Config, error) {
	return load(name, "", environ, sets, flags)
}

func load(name, folder string, environ, sets, flags []string) (*Config, error) {
	s := settings{}
	if err := cmp.Or(s.include(basePreset, "", nil), s.include(name, folder, nil)); err != nil {
		return nil, err
	}
	if err := cmp.Or(s.override("MSUM_* variables", fromEnvironment(environ)), s.override("--set", sets), s.override("flags", flags)); err != nil {
		return nil, err
	}
	return s.finish(name)
}

// With returns a copy of the config with KEY=VALUE overrides applied, such as
// "words=50" or "steps.rank.with.by=ImRk4".
func (c *Config) With(overrides ...string) (*Config, error) {
	data, err := c.encode()
	if err != nil {
		return nil, err
	}
	s, err := parse(data)
	if err == nil {
		err = conform(s)
	}
	if err != nil {
		return nil, &Error{c.Name, err}
	}
	if err := s.override(c.Name, overrides); err != nil {
		return nil, err
	}
	return s.finish(c.Name)
}

// include applies a file or a preset, after those that it extends. An empty
// folder means that only presets are looked at.
func (s settings) include(name, folder string, parents []string) error {
	data, path, err := find(name, folder)
	if err != nil {
		return &Error{name, err}
	}
	if path != "" && slices.Contains(parents, path) {
		// A file may extend the preset whose name it bears.
		if data, path, err = find(filepath.Base(name), ""); err != nil {
			return &Error{name, errors.New("it extends itself; remove that extends")}
		}
	}
	layer, err := parse(data)
	if err == nil {
		err = conform(layer)
	}
	if err != nil {
		return &Error{name, err}
	}
	folder = ""
	if path != "" {
		folder, parents = filepath.Dir(path), append(parents, path)
	}
	extended, _ := layer["extends"].([]any)
	if len(extended) == 0 && layer["pipelines"] == nil && path != "" && len(parents) == 1 {
		if err := s.include(DefaultPreset, "", nil); err != nil {
			return err
		}
	}
	for _, parent := range extended {
		if parent != basePreset {
			if err := s.include(parent.(string), folder, parents); err != nil {
				return err
			}
		}
	}
	delete(layer, "extends")
	if layer["pipelines"] != nil || layer["steps"] != nil {
		delete(s, "description")
	}
	for pipeline := range mapAt(layer, "pipelines") {
		delete(mapAt(s, "pipelines"), pipeline) // A file restates a pipeline whole.
	}
	if err := s.merge(layer, folder); err != nil {
		return &Error{name, err}
	}
	return nil
}

// find returns a config's bytes, and its absolute path unless it is a preset.
func find(name, folder string) (data []byte, path string, err error) {
	if folder != "" {
		if path = name; !filepath.IsAbs(path) {
			if path, err = filepath.Abs(filepath.Join(folder, name)); err != nil {
				return nil, "", err
			}
		}
		if info, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir()) {
			data, err = os.ReadFile(path)
			return data, path, err
		}
	}
	if data, err = presets.ReadFile("presets/" + strings.TrimSuffix(name, ".yaml") + ".yaml"); err != nil {
		return nil, "", fmt.Errorf("there is no such file or preset; %s", suggest.Remedy(name, Presets()))
	}
	return data, "", nil
}

func newViper() *viper.Viper { return viper.NewWithOptions(viper.KeyDelimiter(keyDelimiter)) }

// parse reads YAML, and so JSON too. Keys come back in lower case.
func parse(data []byte) (settings, error) {
	value, err := ParseValue(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s; correct the YAML", strings.Join(strings.Fields(err.Error()), " "))
	}
	entries, ok := value.(map[string]any)
	if !ok && value != nil {
		return nil, errors.New("it is not keys with values; correct the YAML")
	}
	v := newViper()
	err = v.MergeConfigMap(entries)
	return v.AllSettings(), err
}

func (s settings) finish(name string) (*Config, error) {
	s.dropRetired()
	c := &Config{Name: name}
	v := newViper()
	err := cmp.Or(v.MergeConfigMap(s), v.Unmarshal(c, func(decoder *mapstructure.DecoderConfig) {
		decoder.TagName, decoder.WeaklyTypedInput, decoder.DecodeHook = "yaml", false, nil
	}))
	if err == nil {
		err = c.Check()
	}
	if err != nil {
		return nil, &Error{name, err}
	}
	return c, nil
}

// fileShape is what a layer of settings may hold.
type fileShape struct {
	Config  `yaml:",inline"`
	Extends []string        `yaml:"extends"`
	Steps   map[string]Step `yaml:"steps"`
}

func conform(layer settings) error {
	_, err := conformValue(map[string]any(layer), reflect.TypeFor[fileShape](), "")
	return err
}
