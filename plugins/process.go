package plugins

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/go-plugin/runner"
	"google.golang.org/grpc"

	"msum.example/msum/internal/base/oneline"
)

// lastWords is how long a failing process gets to exit and finish writing.
const lastWords = 250 * time.Millisecond

// A process is one life of a plugin. It is go-plugin's runner.Runner, since
// the stock one hands the plugin our standard input and our process group.
type process struct {
	command Command
	guard   *guard
	client  *plugin.Client
	stderr  tail

	ready chan struct{} // Closed once conn or startErr is set.
	conn  *grpc.ClientConn
	// startErr is why there is no connection.
	startErr error

	life context.Context // Its cause says why the process must end.
	end  context.CancelCauseFunc

	cmd      *exec.Cmd
	stdout   *os.File
	exited   chan struct{}
	stopOnce sync.Once
}

// startProcess returns at once. The caller holds the host's lock.
func startProcess(host *Host, command Command) *process {
	p := &process{command: command, ready: make(chan struct{}), exited: make(chan struct{})}
	p.life, p.end = context.WithCancelCause(context.Background())
	if p.startErr = host.prepare(); p.startErr != nil {
		p.end(p.startErr)
		close(p.ready)
		return p
	}
	p.guard = host.guard
	p.client = plugin.NewClient(&plugin.ClientConfig{
		HandshakeConfig:     handshake,
		Plugins:             plugin.PluginSet{serviceName: &service{}},
		AllowedProtocols:    []plugin.Protocol{plugin.ProtocolGRPC},
		RunnerFunc:          p.runner,
		UnixSocketConfig:    &plugin.UnixSocketConfig{TempDir: host.sockets},
		StartTimeout:        cmp.Or(command.Timeout, math.MaxInt64),
		Logger:              hclog.NewNullLogger(),
		SyncStdout:          &p.stderr,
		SyncStderr:          &p.stderr,
		PluginLogBufferSize: 64, // Stderr is empty: the process writes straight to the tail.
		GRPCDialOptions: []grpc.DialOption{
			grpc.WithStaticStreamWindowSize(windowBytes), grpc.WithStaticConnWindowSize(windowBytes),
			grpc.WithReadBufferSize(bufferBytes), grpc.WithWriteBufferSize(bufferBytes),
		},
	})
	go func() {
		if p.conn, p.startErr = p.connect(); p.startErr != nil {
			p.abandon(p.startErr)
		}
		close(p.ready)
	}()
	return p
}

func (p *process) connect() (*grpc.ClientConn, error) {
	client, err := p.client.Client()
	if err != nil {
		return nil, p.explainStart(err)
	}
	conn, err := client.Dispense(serviceName)
	if err != nil {
		return nil, err
	}
	return conn.(*grpc.ClientConn), nil
}

// explainStart turns go-plugin's messages, which have no types, into a cause and a remedy.
func (p *process) explainStart(err error) error {
	program := p.command.Args[0]
	message, _, _ := strings.Cut(err.Error(), "\n")
	var version int
	_, notVersion := fmt.Sscanf(message, "incompatible API version with plugin. Plugin version: %d", &version)
	printed, badHandshake := strings.CutPrefix(message, "Unrecognized remote plugin message: ")
	switch {
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s was not found; build or install it, or correct the plugin's command", program)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%s may not be run; make it executable, or name its interpreter first in the command", program)
	case notVersion == nil && version < ProtocolVersion:
		return fmt.Errorf("it speaks protocol %d and this msum speaks %d; update the plugin", version, ProtocolVersion)
	case notVersion == nil:
		return fmt.Errorf("it speaks protocol %d and this msum speaks %d; update msum", version, ProtocolVersion)
	case strings.HasPrefix(message, "timeout"):
		return fmt.Errorf("it did not start in %v; mend it, or raise its timeout_seconds", p.command.Timeout)
	case badHandshake && printed != "":
		return fmt.Errorf("it printed %q in place of the handshake; a plugin must leave standard output to Serve", oneline.Of(printed))
	case badHandshake, strings.HasPrefix(message, "plugin exited"):
		<-p.exited
		if !p.cmd.ProcessState.Success() && p.stderr.String() != "" {
			return fmt.Errorf("it ended before the handshake (%v)", p.cmd.ProcessState)
		}
		return fmt.Errorf("it ended before the handshake (%v); check that %s is an msum plugin", p.cmd.ProcessState, strings.Join(p.command.Args, " "))
	}
	return errors.New(message)
}

func (p *process) connection(ctx context.Context) (*grpc.ClientConn, error) {
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case <-p.ready:
	}
	if p.startErr != nil {
		return nil, p.fault(p.startErr)
	}
	return p.conn, nil
}

func (p *process) fault(err error) error {
	return &Error{Plugin: p.command.Name, Err: err, Stderr: p.stderr.String()}
}

// lost returns the error of a call whose connection broke.
func (p *process) lost() error {
	select {
	case <-p.exited:
	case <-time.After(2 * lastWords):
		p.abandon(errors.New("its connection broke; mend the plugin"))
	}
	return p.fault(context.Cause(p.life))
}

func (p *process) ended() bool { return p.life.Err() != nil }

// abandon kills the process, and cleans up after it in the background.
func (p *process) abandon(cause error) {
	p.end(cause)
	go p.stop()
}

// stop kills the process and waits for it. Stages keep no state, so there is
// nothing that a graceful stop could save.
func (p *process) stop() {
	p.stopOnce.Do(func() {
		p.end(errClosed)
		<-p.ready
		if p.client != nil {
			p.client.Kill()
		}
	})
}

func (p *process) runner(_ hclog.Logger, template *exec.Cmd, _ string) (runner.Runner, error) {
	program := p.command.Args[0]
	if filepath.Base(program) != program && !filepath.IsAbs(program) {
		var err error
		if program, err = filepath.Abs(filepath.Join(p.command.Dir, program)); err != nil {
			return nil, err
		}
	}
	if err := p.command.verify(program); err != nil {
		return nil, err
	}
	p.cmd = exec.CommandContext(p.life, program, p.command.Args[1:]...)
	p.cmd.Dir = p.command.Dir
	p.cmd.Env = append(append(template.Env, lifelineVariable+"=1"), p.command.Env...)
	p.cmd.Stderr = &p.stderr
	p.cmd.WaitDelay = lastWords // A child of the plugin may hold its pipes.
	p.guard.adopt(p.cmd)
	return p, nil
}

func (p *process) Start(context.Context) error {
	if _, err := p.cmd.StdinPipe(); err != nil {
		return err
	}
	stdout, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer writer.Close()
	p.stdout, p.cmd.Stdout = stdout, writer
	if err := p.cmd.Start(); err != nil {
		return errors.Join(err, stdout.Close())
	}
	go func() {
		_ = p.cmd.Wait()
		_ = stdout.SetReadDeadline(time.Now().Add(lastWords))
		p.abandon(fmt.Errorf("it crashed (%v); mend the plugin", p.cmd.ProcessState))
		close(p.exited)
	}()
	return nil
}

func (p *process) Wait(context.Context) error {
	<-p.exited
	return p.stdout.Close()
}

func (p *process) Kill(context.Context) error {
	_ = p.cmd.Process.Kill()
	<-p.exited
	return nil
}

func (p *process) ID() string {
	if p.cmd.Process == nil {
		return ""
	}
	return strconv.Itoa(p.cmd.Process.Pid)
}

func (p *process) Name() string                    { return p.command.Name }
func (p *process) Stdout() io.ReadCloser           { return p.stdout }
func (p *process) Stderr() io.ReadCloser           { return io.NopCloser(strings.NewReader("")) }
func (p *process) Diagnose(context.Context) string { return "" }

func (*process) PluginToHost(network, address string) (string, string, error) {
	return network, address, nil
}

func (*process) HostToPlugin(network, address string) (string, string, error) {
	return network, address, nil
}
