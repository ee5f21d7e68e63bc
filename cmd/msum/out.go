package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/internal/base/atomicfile"
)

const standardOutput = "-"

// An output is a place to which a digest goes, in one format.
type output struct {
	path   string
	format report.Format
}

// outputsOf reads --out and --format. JSON comes last: it may be tomorrow's
// memory, which must not count as read what a failed write kept from the reader.
func outputsOf(cmd *cobra.Command, inputs []string) ([]output, error) {
	stated, err := formatOf(cmd)
	if err != nil {
		return nil, err
	}
	paths, isStated := repeated(cmd, "out"), cmd.Flags().Changed("format")
	if len(paths) == 0 {
		paths = []string{standardOutput}
	}
	var first, last []output
	for _, path := range paths {
		format, named := report.OfFile(path)
		if !named && !isStated && path != standardOutput {
			return nil, usageError{fmt.Errorf("--out %s: its name gives no format; end it in .txt, .md, .html or .json, or add --format", path)}
		} else if !named {
			format = stated
		}
		o := output{path, format}
		if err := o.check(inputs, repeated(cmd, "known")); err != nil {
			return nil, usageError{fmt.Errorf("--out %s: %w", path, err)}
		}
		if format.Name == "json" && path != standardOutput {
			last = append(last, o)
		} else {
			first = append(first, o)
		}
	}
	outputs := slices.Concat(first, last)
	if isStated && !slices.ContainsFunc(outputs, func(o output) bool { return o.format.Name == stated.Name }) {
		return nil, usageError{fmt.Errorf("--format %s would not be used, since each file's name gives its format; remove it, or add --out - to print it", stated.Name)}
	}
	return outputs, nil
}

// check refuses a file that would destroy input, or that the next run would read as news.
func (o output) check(inputs, known []string) error {
	if o.path == standardOutput {
		return nil
	}
	if info, err := os.Stat(o.path); o.path == "" || err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a file; name one")
	}
	for _, input := range slices.Concat(inputs, known) {
		inner, err := filepath.Rel(resolved(input), resolved(o.path))
		switch {
		case err != nil || input == "" || !filepath.IsLocal(inner):
		case inner != ".":
			return fmt.Errorf("it lies in %s, where the next run would read it as news; write it to another folder", input)
		case slices.Contains(inputs, input):
			return errors.New("it is also input, which would be lost; choose another name")
		case o.format.Name != "json":
			return errors.New("it is also --known, and only JSON holds what was read; end its name in .json")
		}
	}
	return nil
}

// resolved returns the absolute path, through any links, of a file that need not exist.
func resolved(path string) string {
	path, _ = filepath.Abs(path)
	if actual, err := filepath.EvalSymlinks(path); err == nil {
		return actual
	} else if folder := filepath.Dir(path); folder != path {
		return filepath.Join(resolved(folder), filepath.Base(path))
	}
	return path
}

// isFirstDay reports whether a known file has yet to be written, by this very command.
func isFirstDay(known string, outputs []output) bool {
	info, err := os.Stat(known)
	return (errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0) &&
		slices.ContainsFunc(outputs, func(o output) bool { return resolved(o.path) == resolved(known) })
}

// keepTodays copies a file that was written today, unless an earlier one of
// today's is kept already. A second run tells only what the first left untold,
// so the morning's briefing could not be made again.
func keepTodays(path string, mode fs.FileMode, messages io.Writer) error {
	isTodays := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0 && info.ModTime().Format(time.DateOnly) == time.Now().Format(time.DateOnly)
	}
	backup := path + ".bak"
	if !isTodays(path) || isTodays(backup) {
		return nil
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = atomicfile.Write(backup, data, mode)
	}
	if err == nil {
		tell(messages, "today's first %s is kept as %s", filepath.Base(path), filepath.Base(backup))
	}
	return err
}

// write backs up a briefing first if the digest carries on from a known one.
func (o output) write(cmd *cobra.Command, d *msum.Digest) error {
	if o.path == standardOutput {
		return o.format.WriteDigest(cmd.OutOrStdout(), d)
	}
	var data bytes.Buffer
	path, mode := resolved(o.path), fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	err := cmp.Or(o.format.WriteDigest(&data, d), os.MkdirAll(filepath.Dir(path), 0o777))
	if err == nil && o.format.Name != "json" && cmd.Flags().Changed("known") {
		err = keepTodays(path, mode, cmd.ErrOrStderr())
	}
	if err == nil {
		err = atomicfile.Write(path, data.Bytes(), mode)
	}
	if err != nil {
		cause := err.Error()[strings.LastIndex(err.Error(), ": ")+1:] // The rest names a temporary file.
		return fmt.Errorf("--out %s:%s; it is as it was, so choose a place that can be written", o.path, cause)
	}
	return nil
}
