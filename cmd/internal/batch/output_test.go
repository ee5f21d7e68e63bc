package batch

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func opened(t *testing.T, path string) *outputFolder {
	t.Helper()
	o, err := openOutput(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = o.close() })
	return o
}

func TestAFolderHasOneRunAtATime(t *testing.T) {
	path := t.TempDir()
	first := opened(t, path)
	if _, err := openOutput(path); !errors.Is(err, errLocked) {
		t.Errorf("a second run got %v", err)
	}
	if err := first.close(); err != nil {
		t.Fatal(err)
	}
	opened(t, path)
}

func TestAKillBetweenAnEntryAndItsFileIsNoEdit(t *testing.T) {
	path := t.TempDir()
	o := opened(t, path)
	if err := errors.Join(o.write("a.txt", "old", []byte("Old.")), o.journal.record("a.txt", "new", []byte("New.")), o.close()); err != nil {
		t.Fatal(err)
	}
	if f := opened(t, path).look("a.txt"); f.key != "old" {
		t.Errorf("got %+v", f)
	}
}

func TestALinkIsNotReplaced(t *testing.T) {
	path := t.TempDir()
	if err := os.Symlink("absent", filepath.Join(path, "a.txt")); err != nil {
		t.Skip(err)
	}
	if opened(t, path).write("a.txt", "key", []byte("New.")) == nil {
		t.Error("the link was replaced")
	}
}
