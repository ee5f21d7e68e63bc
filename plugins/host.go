package plugins

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// A Command says how to start a plugin.
type Command struct {
	// Name stands for the plugin in messages.
	Name string
	// Args is the program and its arguments. A relative path is relative to Dir.
	Args []string
	// Dir is the plugin's working folder. Empty means the current one.
	Dir string
	// Env holds further variables, as NAME=value.
	Env []string
	// SHA256 pins files, which are checked before each start. An entry is a line
	// of sha256sum, with a name relative to Dir, or a bare sum for the program.
	SHA256 []string
	// Timeout bounds the start and each call. Zero means no bound.
	Timeout time.Duration
}

// An Error is a fault of a plugin's process.
type Error struct {
	Plugin string
	Err    error
	// Stderr is the end of what the process wrote, on one line.
	Stderr string
}

func (e *Error) Error() string {
	if e.Stderr == "" {
		return fmt.Sprintf("plugin %q: %v", e.Plugin, e.Err)
	}
	return fmt.Sprintf("plugin %q: %v; its standard error ends: %s", e.Plugin, e.Err, e.Stderr)
}

func (e *Error) Unwrap() error { return e.Err }

var errClosed = errors.New("its host has been closed")

// A Host owns plugin processes. None outlives the program, however that ends.
// The zero value is ready to use, and is safe for concurrent use.
type Host struct {
	mu      sync.Mutex
	closed  bool
	plugins map[string]*Plugin
	sockets string // The folder of every plugin's socket.
	guard   *guard
}

// Start starts a plugin in the background, or returns the one that the same
// command has started already.
func (h *Host) Start(command Command) *Plugin {
	key := fmt.Sprintf("%#v", command)
	h.mu.Lock()
	p, ok := h.plugins[key]
	if !ok {
		p = &Plugin{host: h, command: command, turns: semaphore.NewWeighted(allTurns)}
		p.packs.Store(command.isOwnExecutable())
		if h.plugins == nil {
			h.plugins = map[string]*Plugin{}
		}
		h.plugins[key] = p
	}
	h.mu.Unlock()
	p.running()
	return p
}

// Close ends every process and removes its socket.
func (h *Host) Close() error {
	h.mu.Lock()
	if h.closed {
		h.mu.Unlock()
		return nil
	}
	h.closed = true
	var stopped sync.WaitGroup
	for _, p := range h.plugins {
		if p.process != nil {
			stopped.Go(p.process.stop)
		}
	}
	h.mu.Unlock()
	stopped.Wait()
	h.guard.release()
	return os.RemoveAll(h.sockets)
}

// prepare makes what all processes share. The caller holds the lock.
func (h *Host) prepare() (err error) {
	if h.closed {
		return errClosed
	}
	if h.sockets == "" {
		if h.sockets, err = socketFolder(); err != nil {
			return fmt.Errorf("%w; set TMPDIR to a folder that you can write to", err)
		}
		h.guard = startGuard(h.sockets)
	}
	return nil
}
