package batch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// A journal records what batches wrote into a folder, a line a file: the key
// of the work, the digest of the output, and the file's name. It is only ever
// appended to.
type journal struct {
	// earlier holds all of a name's entries, since a kill may have kept the
	// last from reaching its file.
	earlier map[string][]entry
	file    *os.File
}

type entry struct{ key, output string }

func openJournal(path string) (*journal, error) {
	lines, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	j := &journal{earlier: map[string][]entry{}}
	for line := range strings.Lines(string(lines)) {
		var name string
		var e entry
		if _, err := fmt.Sscanf(line, "%s %s %q", &e.key, &e.output, &name); err == nil {
			j.earlier[name] = append(j.earlier[name], e)
		}
	}
	j.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	return j, err
}

// keyOf returns the key under which an earlier run last wrote these bytes to
// the named file, or "".
func (j *journal) keyOf(name string, output []byte) (key string) {
	wanted := digest(output)
	for _, e := range j.earlier[name] {
		if e.output == wanted {
			key = e.key
		}
	}
	return key
}

// lastKey returns the key of the named file's last entry, or "".
func (j *journal) lastKey(name string) string {
	if entries := j.earlier[name]; len(entries) > 0 {
		return entries[len(entries)-1].key
	}
	return ""
}

func (j *journal) record(name, key string, output []byte) error {
	// The line feed comes first, to close a line that a kill cut short.
	_, err := fmt.Fprintf(j.file, "\n%s %s %q", key, digest(output), name)
	return err
}
