package plugins

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/goccy/go-json"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"msum.example/msum/internal/base/oneline"
	"msum.example/msum/stages"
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
		p = &Plugin{host: h, command: command}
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

// A Plugin is a program that offers stages. If its process ends, the calls
// that it held fail, and the next call starts it again.
type Plugin struct {
	host    *Host
	command Command
	process *process // Guarded by the host's lock.
}

func (p *Plugin) running() *process {
	p.host.mu.Lock()
	defer p.host.mu.Unlock()
	if p.process == nil || p.process.ended() {
		p.process = startProcess(p.host, p.command)
	}
	return p.process
}

// Stages waits for the plugin to start, and returns the stages that it offers.
func (p *Plugin) Stages(ctx context.Context) ([]stages.Stage, error) {
	var described description
	if err := p.call(ctx, "Describe", struct{}{}, &described); err != nil {
		return nil, err
	}
	if len(described.Stages) == 0 {
		return nil, p.running().fault(errors.New("it offers no stage"))
	}
	offered := make([]stages.Stage, len(described.Stages))
	for i, spec := range described.Stages {
		if err := spec.Check(); err != nil {
			return nil, p.running().fault(err)
		}
		offered[i] = p.Stage(spec)
	}
	return offered, nil
}

// Stage returns a stage that the plugin is known to offer, without waiting.
func (p *Plugin) Stage(spec stages.Spec) stages.Stage { return &remoteStage{p, spec} }

func (p *Plugin) call(ctx context.Context, method string, request, reply any) error {
	data, err := json.Marshal(request)
	if err != nil {
		return err
	}
	process := p.running()
	conn, err := process.connection(ctx)
	if err != nil {
		return err
	}
	// The call gets no deadline, so that the plugin cannot answer it with a
	// time-out of its own that hides a hang.
	if timeout := p.command.Timeout; timeout > 0 {
		hung := time.AfterFunc(timeout, func() {
			process.abandon(fmt.Errorf("it gave no answer in %v; mend it, or raise its timeout_seconds", timeout))
		})
		defer hung.Stop()
	}
	var answer wrapperspb.BytesValue
	err = conn.Invoke(ctx, "/"+serviceName+"/"+method, wrapperspb.Bytes(data), &answer)
	switch code := status.Code(err); {
	case err == nil:
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case code == codes.Unavailable || code == codes.Canceled:
		return process.lost()
	default:
		return process.fault(errors.New(oneline.Of(status.Convert(err).Message())))
	}
	if err := json.Unmarshal(answer.Value, reply); err != nil {
		return process.fault(fmt.Errorf("its answer to %s is not the JSON of protocol %d: %w", method, ProtocolVersion, err))
	}
	return nil
}

type remoteStage struct {
	plugin *Plugin
	spec   stages.Spec
}

func (s *remoteStage) Spec() stages.Spec { return s.spec }

func (s *remoteStage) Run(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	var given stages.Layers
	err := s.plugin.call(ctx, "Run", runRequest{s.spec.Name, options, set}, &given)
	return given, err
}

// Blame is how the runner reports an invalid layer.
func (s *remoteStage) Blame(err error) error {
	return s.plugin.running().fault(fmt.Errorf("%w; mend the plugin", err))
}
