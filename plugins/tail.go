package plugins

import (
	"bytes"
	"sync"

	"msum.example/msum/internal/base/oneline"
)

// tailBytes holds a usual traceback, and still fits a message.
const tailBytes = 1000

// A tail keeps the end of what a process writes.
type tail struct {
	mu   sync.Mutex
	kept []byte
	full bool
}

func (t *tail) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.full {
		return len(data), nil
	}
	t.kept = append(t.kept, data...)
	// Go prints the cause of a crash first, and then pages of stacks.
	for _, mark := range []string{"panic: ", "fatal error: "} {
		if at := bytes.Index(t.kept, []byte(mark)); at >= 0 && len(t.kept)-at >= tailBytes/2 && bytes.Contains(t.kept[at:], []byte("\ngoroutine ")) {
			t.kept, t.full = t.kept[:at+tailBytes/2], true
			break
		}
	}
	t.kept = t.kept[max(0, len(t.kept)-tailBytes):]
	return len(data), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return oneline.Of(string(t.kept))
}
