package plugins

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"github.com/goccy/go-json"
	"golang.org/x/sync/semaphore"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"msum.example/msum/internal/base/oneline"
	"msum.example/msum/stages"
)

// A Plugin is a program that offers stages. One process holds all its calls.
// If that ends, each call that it held is made again, alone, so that only a
// call which ends a process by itself fails.
type Plugin struct {
	host    *Host
	command Command
	process *process // Guarded by the host's lock.

	// turns has a unit for each call, and one that must be alone takes them all.
	turns *semaphore.Weighted
	// begun and active count calls, to tell whether one had company.
	begun, active atomic.Int64
	// packs says that the program is taken to know packedRun.
	packs atomic.Bool
}

const allTurns = math.MaxInt32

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
	if _, err := p.call(ctx, "Describe", struct{}{}, &described); err != nil {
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

// Files waits for the plugin to start, and returns the paths of the files that
// it says its code is in.
func (p *Plugin) Files(ctx context.Context) ([]string, error) {
	var described description
	_, err := p.call(ctx, "Describe", struct{}{}, &described)
	return described.Files, err
}

// Stage returns a stage that the plugin is known to offer, without waiting.
func (p *Plugin) Stage(spec stages.Spec) stages.Stage { return &remoteStage{p, spec} }

// call decodes the answer into reply, and returns it as it came.
func (p *Plugin) call(ctx context.Context, method string, request, reply any) ([]byte, error) {
	data, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	var answer wrapperspb.BytesValue
	if err := p.exchange(ctx, method, wrapperspb.Bytes(data), &answer); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(answer.Value, reply); err != nil {
		return nil, p.running().fault(fmt.Errorf("its answer to %s is not the JSON of protocol %d: %w", method, ProtocolVersion, err))
	}
	return answer.Value, nil
}

// exchange makes a call, and again alone if it was lost in company.
func (p *Plugin) exchange(ctx context.Context, method string, request, reply any, how ...grpc.CallOption) error {
	number, company := p.begun.Add(1), p.active.Add(1) > 1
	defer p.active.Add(-1)
	send := func(conn *grpc.ClientConn) error {
		return conn.Invoke(ctx, "/"+serviceName+"/"+method, request, reply, how...)
	}
	lost, err := p.invoke(ctx, 1, send)
	if lost && (company || p.begun.Load() > number) {
		_, err = p.invoke(ctx, allTurns, send)
	}
	return err
}

// invoke makes a call once. It is lost if the process ended meanwhile.
func (p *Plugin) invoke(ctx context.Context, turns int64, send func(*grpc.ClientConn) error) (lost bool, err error) {
	if p.turns.Acquire(ctx, turns) != nil {
		return false, context.Cause(ctx)
	}
	defer p.turns.Release(turns)
	process := p.running()
	conn, err := process.connection(ctx)
	if err != nil {
		return false, err
	}
	// The call gets no deadline, so that the plugin cannot answer it with a
	// time-out of its own that hides a hang.
	if timeout := p.command.Timeout; timeout > 0 {
		hung := time.AfterFunc(timeout, func() {
			process.abandon(fmt.Errorf("it gave no answer in %v; mend it, or raise its timeout_seconds", timeout))
		})
		defer hung.Stop()
	}
	err = send(conn)
	switch code := status.Code(err); {
	case err == nil:
		return false, nil
	case ctx.Err() != nil:
		return false, context.Cause(ctx)
	case code == codes.Unavailable || code == codes.Canceled:
		return true, process.lost()
	case code == codes.Unimplemented:
		p.packs.Store(false)
	}
	return false, process.fault(errors.New(oneline.Of(status.Convert(err).Message())))
}

type remoteStage struct {
	plugin *Plugin
	spec   stages.Spec
}

func (s *remoteStage) Spec() stages.Spec { return s.spec }

func (s *remoteStage) Run(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	if s.plugin.packs.Load() {
		if given, err := s.runPacked(ctx, set, options); s.plugin.packs.Load() {
			return given, err
		}
	}
	var given stages.Layers
	answer, err := s.plugin.call(ctx, "Run", runRequest{s.spec.Name, options, set}, &given)
	if err != nil {
		return given, err
	}
	if err := checkRequired(answer); err != nil {
		return given, s.Blame(err)
	}
	return given, nil
}

func (s *remoteStage) runPacked(ctx context.Context, set *stages.Set, options stages.Options) (given stages.Layers, err error) {
	request := packedRequest{Stage: s.spec.Name, Set: set}
	if request.Options, err = json.Marshal(options); err == nil {
		err = s.plugin.exchange(ctx, packedRun(), &request, &given, grpc.ForceCodecV2(packedCodec{}))
	}
	return given, err
}

// Blame is how the runner reports an invalid layer.
func (s *remoteStage) Blame(err error) error {
	return s.plugin.running().fault(fmt.Errorf("%w; mend the plugin", err))
}
