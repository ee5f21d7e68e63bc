//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAKilledBatchResumes(t *testing.T) {
	const sets = 300
	corpus, out := t.TempDir(), t.TempDir()
	story := func(set int) string { return fmt.Sprintf("Fog closed the coast road for %d hours.\n", set+2) }
	for set := range sets {
		folder := filepath.Join(corpus, fmt.Sprint(set))
		if err := os.Mkdir(folder, 0o700); err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Join(folder, "a.txt"), story(set))
	}
	// Each set leaves a note on standard error. Nobody reads it, so the pipe
	// fills and the run cannot end before it is killed.
	arguments := []string{"batch", corpus, "--out", out, "--config", "lead", "--query", "fog"}
	killed := exec.Command("msum", arguments...)
	killed.Stderr = smallPipe(t)
	if err := killed.Start(); err != nil {
		t.Fatal(err)
	}
	summaries := func() []string {
		paths, _ := filepath.Glob(filepath.Join(out, "*.txt"))
		return paths
	}
	eventually(t, "some sets are done", func() bool { return len(summaries()) > 10 })
	if err := killed.Process.Kill(); err != nil || killed.Wait() == nil {
		t.Fatalf("the run was not killed: %v", err)
	}
	finished := map[string]os.FileInfo{}
	for _, path := range summaries() {
		finished[path], _ = os.Stat(path)
	}
	writeFile(t, filepath.Join(out, ".msum-cut0short.tmp"), "Fog clo")

	messages, err := exec.Command("msum", arguments...).CombinedOutput()
	if want := fmt.Sprintf("sets: %d by route lead, %d done already", sets-len(finished), len(finished)); err != nil || !strings.Contains(string(messages), want) {
		t.Fatalf("want %q, got %v:\n%s", want, err, messages)
	}
	for path, before := range finished {
		if after, err := os.Stat(path); err != nil || !os.SameFile(before, after) {
			t.Errorf("%s was written again", path)
		}
	}
	for set := range sets {
		if got, _ := os.ReadFile(filepath.Join(out, fmt.Sprint(set, ".txt"))); string(got) != story(set) {
			t.Errorf("set %d has %q", set, got)
		}
	}
	if entries, _ := os.ReadDir(out); len(entries) != sets+2 {
		t.Errorf("%d files, want a summary a set, the journal and the lock", len(entries))
	}
}

// smallPipe returns the writing end of a pipe that holds one page and is never read.
func smallPipe(t *testing.T) *os.File {
	t.Helper()
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = reader.Close(), writer.Close() })
	if _, _, errno := syscall.Syscall(syscall.SYS_FCNTL, writer.Fd(), syscall.F_SETPIPE_SZ, 4096); errno != 0 {
		t.Fatal(errno)
	}
	return writer
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
