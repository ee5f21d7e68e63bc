// Package atomicfile writes files that are never seen half written.
package atomicfile

import (
	"cmp"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// The name of a file in the making is hidden, and has a random middle.
const prefix, suffix = ".msum-", ".tmp"

// attempts bounds how often a write that met a [Sweep] is begun again.
const attempts = 3

// Write replaces the file at path with data, or leaves it as it was.
func Write(path string, data []byte, mode os.FileMode) (err error) {
	for range attempts {
		if err = write(path, data, mode); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return err
}

func write(path string, data []byte, mode os.FileMode) error {
	temporary := filepath.Join(filepath.Dir(path), prefix+strconv.FormatUint(rand.Uint64(), 36)+suffix)
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Close()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}

// Sweep removes what killed writes left in a folder. Another program may be
// writing there meanwhile, since a write that loses its file begins again.
func Sweep(folder string) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix) {
			_ = os.Remove(filepath.Join(folder, name))
		}
	}
	return err
}
