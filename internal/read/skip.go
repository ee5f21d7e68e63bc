package read

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"msum.example/msum/internal/read/body"
	"msum.example/msum/internal/read/format"
)

const errNoArticle = format.PassedOver("empty: it holds no article")

// errorAt puts before an error the path or the address that the user typed, without its keys.
func errorAt(argument string, err error) error {
	return fmt.Errorf("%s: %w", body.Clean(printable(argument)), err)
}

// skip words an error at a line of a file, or with 0 in the file as a whole.
func skip(name string, line int, err error) Skip {
	const longestReason = 600
	reason := err.Error()
	if line > 0 {
		reason = fmt.Sprintf("line %d: %s", line, reason)
	}
	_, harmless := errors.AsType[format.PassedOver](err)
	return Skip{body.Clean(name), body.Clean(reason[:min(len(reason), longestReason)]), !harmless}
}

// A pathError is a system error in plain words. Callers add the path.
type pathError struct {
	message string
	cause   error
}

func (e pathError) Error() string { return e.message }
func (e pathError) Unwrap() error { return e.cause }

func fileError(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return pathError{"no such file or folder; check the path", err}
	case errors.Is(err, fs.ErrPermission):
		return pathError{"permission denied; make it readable, or remove it", err}
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError{e.Err.Error() + "; check the path", err}
	}
	return err
}

// describe names the paths of a set in an error.
func describe(paths []string) string {
	if len(paths) != 1 {
		return fmt.Sprintf("%d paths", len(paths))
	}
	if paths[0] == "-" {
		return "standard input"
	}
	return body.Clean(printable(paths[0]))
}

func noDocuments(skipped []Skip) error {
	const shown = 3
	if len(skipped) == 0 {
		return errors.New("no documents; give files, or a folder, with one article or more")
	}
	var reasons []string
	for _, failed := range [...]bool{true, false} {
		for _, s := range skipped {
			if s.Failed == failed && len(reasons) < shown {
				reasons = append(reasons, s.Name+": "+s.Reason)
			}
		}
	}
	if len(skipped) > shown {
		reasons = append(reasons, fmt.Sprintf("and %d more", len(skipped)-shown))
	}
	return fmt.Errorf("no document could be read: %s", strings.Join(reasons, " | "))
}
