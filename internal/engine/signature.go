package engine

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"msum.example/msum/config"
	"msum.example/msum/stages"
)

// hashBytes makes a clash between two settings unthinkable, and a signature short enough to quote.
const hashBytes = 6

// Settings hashes those of every pipeline that the routes can choose.
func (e *Engine) Settings() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	if names := e.config.Reachable(); len(names) == 1 {
		return e.wired[names[0]].Settings
	}
	h := sha256.New()
	for _, route := range e.config.Routes {
		fmt.Fprintln(h, route.String(), e.wired[route.Pipeline].Settings)
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:hashBytes])
}

// hashSettings hashes what shapes a pipeline's output. Files count by content, not
// by path, and isolation does not count, since it changes no byte.
func (e *Engine) hashSettings(steps []config.Step, pipeline stages.Pipeline) (string, error) {
	c, h := e.config, sha256.New()
	fmt.Fprintf(h, "%q %v %q\n", []string{c.Query, c.OutputLang, c.Lang, c.Encoding, c.DateOrder}, c.Lines, []any{c.Columns, c.Documents})
	for _, step := range append(e.Prepare.Steps(), pipeline.Steps()...) {
		spec := step.Stage.Spec()
		fmt.Fprintln(h, spec.Name)
		for _, option := range spec.Options {
			value := step.With[option.Name]
			if path, _ := value.(string); !option.File || path == "" {
				fmt.Fprintf(h, "%s=%#v\n", option.Name, value)
			} else if err := e.hashFile(h, path); err != nil {
				return "", fmt.Errorf("option %q of step %q: %w; correct the path", option.Name, step.ID, err)
			}
		}
	}
	for _, step := range slices.Concat(steps, c.Prepare) {
		if plugin, ok := c.Plugins[step.Use]; ok && !step.Skip {
			for _, argument := range plugin.Command {
				path := argument
				if !filepath.IsAbs(path) {
					path = filepath.Join(plugin.Dir, path)
				}
				if e.hashFile(h, path) != nil {
					fmt.Fprintln(h, argument)
				}
			}
		}
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:hashBytes]), nil
}

// hashFile writes a file's hash to h. Engines read each file once between them.
func (r *Registry) hashFile(h io.Writer, path string) error {
	sum, ok := r.fileHashes.Load(path)
	if !ok {
		own := sha256.New()
		if err := copyFile(own, path); err != nil {
			return err
		}
		sum, _ = r.fileHashes.LoadOrStore(path, own.Sum(nil))
	}
	_, err := h.Write(sum.([]byte))
	return err
}

func copyFile(h io.Writer, path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(h, file)
	return err
}
