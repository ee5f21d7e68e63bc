// Package scaffold writes the files of a new plugin.
package scaffold

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"text/template"

	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/plugins/python"
	"msum.example/msum/stages"
	"msum.example/msum/stages/catalog"
)

//go:embed templates
var templates embed.FS

// Languages lists what a plugin can be written in.
func Languages() []string { return []string{"go", "python"} }

// Layers lists what a plugin can give.
func Layers() []string {
	var names []string
	for _, layer := range stages.Givable() {
		names = append(names, string(layer))
	}
	return names
}

// A Plugin is one that is to be written.
type Plugin struct {
	Dir, Language string
	Layer         stages.Layer
	// Source is the folder of msum's source, which a Go plugin builds against.
	// Empty means the one that this program was built from.
	Source string
}

// Check refuses an unknown language or layer.
func (p Plugin) Check() error {
	if !slices.Contains(Languages(), p.Language) {
		return fmt.Errorf("--lang cannot be %q; use go or python", p.Language)
	}
	if !slices.Contains(Layers(), string(p.Layer)) {
		return fmt.Errorf("--gives cannot be %q; %s", p.Layer, suggest.Remedy(string(p.Layer), Layers()))
	}
	return nil
}

// Name is the name of the stage, and is an identifier in either language.
func (p Plugin) Name() string {
	dir, _ := filepath.Abs(p.Dir)
	name := strings.Join(strings.FieldsFunc(strings.ToLower(filepath.Base(dir)), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "_")
	switch {
	case name == "":
		return "mine"
	case name[0] < 'a', slices.ContainsFunc(catalog.Stages(), func(s stages.Stage) bool { return s.Spec().Name == name }):
		return "my_" + name
	}
	return name
}

// Python is the usual name of the interpreter here.
func (Plugin) Python() string {
	if runtime.GOOS == "windows" {
		return "python"
	}
	return "python3"
}

// Write writes the plugin, its test and its config into a folder that is new or empty.
func (p Plugin) Write() error {
	if entries, err := os.ReadDir(p.Dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty; name a new folder", p.Dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w; name a new folder", err)
	}
	files, err := p.files()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(p.Dir, 0o777); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(p.Dir, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func (p Plugin) files() (files map[string][]byte, err error) {
	files = map[string][]byte{"msum_plugin.py": []byte(python.Module)}
	names := []string{"config.yaml", "stage.py", "test_stage.py"}
	if p.Language == "go" {
		names = []string{"config.yaml", "main.go", "main_test.go"}
		if files, err = moduleFiles(p.Name(), p.Source); err != nil {
			return nil, err
		}
	}
	place, err := placeOf(p.Layer, p.Name())
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if files[name], err = render(name, page{p, place}); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// A page is what the templates see.
type page struct {
	Plugin
	place
}

func render(name string, data page) ([]byte, error) {
	title := func(layer stages.Layer) string { return strings.ToUpper(string(layer[:1])) + string(layer[1:]) }
	t, err := template.New(name+".tmpl").Funcs(template.FuncMap{"title": title}).ParseFS(templates, "templates/"+name+".tmpl")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := t.Execute(&out, data); err != nil || filepath.Ext(name) != ".go" {
		return out.Bytes(), err
	}
	return format.Source(out.Bytes())
}
