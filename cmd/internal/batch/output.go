package batch

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"msum.example/msum/internal/base/atomicfile"
)

const (
	journalName = ".msum-batch"
	// lockName is a file of its own, since a lock on Windows bars reading.
	lockName = ".msum-lock"
)

// An outputFolder belongs to one run at a time, which replaces only what
// batches wrote there.
type outputFolder struct {
	path    string
	lock    *flock.Flock
	journal *journal
}

var errLocked = errors.New("another batch is writing there; wait for it, or give --out another folder")

func openOutput(path string) (*outputFolder, error) {
	o := &outputFolder{path: path, lock: flock.New(filepath.Join(path, lockName), flock.SetPermissions(0o666))}
	switch err := o.open(); {
	case errors.Is(err, errLocked):
		return nil, fmt.Errorf("%s: %w", path, err)
	case err != nil:
		return nil, errors.Join(fmt.Errorf("%w; give --out a folder that you can write to", err), o.lock.Unlock())
	}
	return o, nil
}

func (o *outputFolder) open() error {
	if err := os.MkdirAll(o.path, 0o777); err != nil {
		return err
	}
	locked, err := o.lock.TryLock()
	if err != nil || !locked {
		return cmp.Or(err, errLocked)
	}
	if err := atomicfile.Sweep(o.path); err != nil {
		return err
	}
	o.journal, err = openJournal(filepath.Join(o.path, journalName))
	return err
}

func (o *outputFolder) close() error { return errors.Join(o.journal.file.Close(), o.lock.Unlock()) }

// A file is what stands under a name in the folder.
type file struct {
	path   string
	exists bool
	// data is nil unless it is a regular file that can be read.
	data []byte
	// key is that of the work that gave it, or "" if it is not as a batch wrote it.
	key string
}

func (o *outputFolder) look(name string) file {
	f := file{path: filepath.Join(o.path, name)}
	info, err := os.Lstat(f.path)
	if f.exists = !errors.Is(err, fs.ErrNotExist); err == nil && info.Mode().IsRegular() {
		if data, err := os.ReadFile(f.path); err == nil {
			f.data, f.key = data, o.journal.keyOf(name, data)
		}
	}
	return f
}

// write leaves the user's own file alone, and fails unless that holds the output already.
func (o *outputFolder) write(name, key string, output []byte) error {
	if f := o.look(name); f.exists && f.key == "" {
		if f.data != nil && bytes.Equal(f.data, output) {
			return nil
		}
		return fmt.Errorf("%s was edited, or no batch wrote it, so it is left as it is; move it away, or give --out another folder", f.path)
	}
	// The entry comes first, so that a kill leaves no finished file without one.
	if err := o.journal.record(name, key, output); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(o.path, name), output, 0o666)
}
