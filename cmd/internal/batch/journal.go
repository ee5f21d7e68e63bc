package batch

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"msum.example/msum"
	"msum.example/msum/internal/base/atomicfile"
	"msum.example/msum/stages"
)

const journalName = ".msum-batch"

// A journal records which input and settings gave each file of a folder. It is
// only ever appended to, and a damaged line just means a set is done again.
type journal struct {
	folder   string
	settings []byte
	earlier  map[string]entry // By file name.
	file     *os.File
}

// An entry holds the digests of a set's input and of its output.
type entry struct{ key, output string }

func openJournal(folder, signature string, known []stages.Document) (*journal, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, journalName)
	lines, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	j := &journal{folder: folder, earlier: map[string]entry{}}
	for line := range strings.Lines(string(lines)) {
		var name string
		var e entry
		if _, err := fmt.Sscanf(line, "%s %s %q", &e.key, &e.output, &name); err == nil {
			j.earlier[name] = e
		}
	}
	h := sha256.New()
	fmt.Fprintln(h, signature, build())
	hashDocuments(h, known)
	j.settings = h.Sum(nil)
	if err := atomicfile.Sweep(folder); err != nil {
		return nil, err
	}
	j.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	return j, err
}

// build tells apart executables of one version, as a researcher's are.
func build() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

func hashDocuments(h io.Writer, documents []stages.Document) {
	for _, d := range documents {
		text := d.Text
		d.Text = ""
		fmt.Fprintln(h, d, len(text))
		_, _ = io.WriteString(h, text)
	}
}

// key identifies all that a set's output depends on.
func (j *journal) key(in *msum.Input) string {
	h := sha256.New()
	fmt.Fprintf(h, "%x %q %v\n", j.settings, in.Query, in.Skipped)
	hashDocuments(h, in.Documents)
	return fmt.Sprintf("%.16x", h.Sum(nil))
}

func digest(output []byte) string { return fmt.Sprintf("%.16x", sha256.Sum256(output)) }

// wrote reports whether a file is, unchanged, what an earlier run wrote.
func (j *journal) wrote(name string) bool {
	output, err := os.ReadFile(filepath.Join(j.folder, name))
	return err == nil && digest(output) == j.earlier[name].output
}

func (j *journal) holds(name, key string) bool { return j.earlier[name].key == key && j.wrote(name) }

// withdraw removes an earlier run's file for a set that now fails, lest it
// pass for the result of today's input and settings.
func (j *journal) withdraw(name string) {
	if j.wrote(name) {
		_ = os.Remove(filepath.Join(j.folder, name))
	}
}

func (j *journal) record(name, key string, output []byte) error {
	// The line feed comes first, to close a line that a kill cut short.
	_, err := fmt.Fprintf(j.file, "\n%s %s %q", key, digest(output), name)
	return err
}

func (j *journal) close() error { return j.file.Close() }
