package engine

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
func (e *Engine) hashSettings(ctx context.Context, steps []config.Step, pipeline stages.Pipeline) (string, error) {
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
			if err := e.hashPlugin(ctx, h, step.Use, plugin); err != nil {
				return "", err
			}
		}
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:hashBytes]), nil
}

// hashPlugin writes to h a plugin's command, and the code that it says it runs.
// For one that does not say, the files beside its script stand for its modules.
func (e *Engine) hashPlugin(ctx context.Context, h io.Writer, name string, plugin config.Plugin) error {
	code, err := e.host.Start(commandOf(name, plugin)).Files(ctx)
	if err != nil {
		return err
	}
	told := len(code) > 0
	for _, argument := range plugin.Command {
		if path := inFolder(plugin.Dir, argument); e.hashFile(h, path) != nil {
			fmt.Fprintln(h, argument)
		} else if !told {
			code = append(code, filesLike(path)...)
		}
	}
	// The sums are sorted, since where the files lie must not count.
	sums := make([]string, len(code))
	for i, path := range code {
		var sum strings.Builder
		_ = e.hashFile(&sum, inFolder(plugin.Dir, path)) // A module may lie in an archive.
		sums[i] = sum.String()
	}
	slices.Sort(sums)
	_, err = io.WriteString(h, strings.Join(sums, ""))
	return err
}

func inFolder(folder, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// filesLike returns the files beside a script that have its extension.
func filesLike(script string) (paths []string) {
	folder, extension := filepath.Dir(script), filepath.Ext(script)
	if !slices.Contains([]string{".py", ".js", ".mjs", ".ts", ".rb", ".pl", ".r", ".jl", ".lua", ".sh"}, strings.ToLower(extension)) {
		return nil
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == extension {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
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
