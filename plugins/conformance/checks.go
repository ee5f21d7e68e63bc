package conformance

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"time"

	"msum.example/msum/plugins"
	"msum.example/msum/stages"
)

const (
	// cancelAfter lets a call get under way, and grace is how long it may then take to stop.
	cancelAfter = 20 * time.Millisecond
	grace       = 5 * time.Second
	// callsAtOnce is what a batch makes on a usual machine.
	callsAtOnce = 8
)

func (s *subject) on(sample func() stages.Set) func(context.Context) error {
	return func(ctx context.Context) error {
		_, _, err := s.answer(ctx, s.stage, sample())
		return err
	}
}

// checkLayers runs the stage with the layers that it only uses, and without them.
func (s *subject) checkLayers(ctx context.Context) error {
	if err := s.stage.Spec().Check(); err != nil {
		return err
	}
	if _, _, err := s.answer(ctx, watched(s.stage), usualSet()); err != nil {
		return err
	}
	t, err := s.prepare(ctx, s.stage, usualSet(), nil)
	if err == nil {
		_, err = t.run(ctx)
	}
	if step, ok := errors.AsType[*stages.StepError](err); ok {
		return fmt.Errorf("without the layers that it only uses: %w", step.Err)
	}
	return err
}

func (s *subject) checkRepeats(ctx context.Context) error {
	t, first, err := s.answer(ctx, s.stage, usualSet())
	if err != nil {
		return err
	}
	_, _, _ = s.answer(ctx, s.stage, nonLatinSet()) // Its own check reports a failure.
	if err := t.expect(ctx, first, "after another set; keep no state between calls, and seed what is random"); err != nil {
		return err
	}
	if t, err = s.prepare(ctx, s.twin, usualSet(), s.stage.Spec().Uses); err != nil {
		return err
	}
	return t.expect(ctx, first, "on a fresh start; seed what is random, and sort what comes from a hash table")
}

func (t trial) expect(ctx context.Context, want, when string) error {
	got, err := t.run(ctx)
	if err == nil && got != want {
		return errors.New("the same set gave other layers " + when)
	}
	return err
}

func (s *subject) checkCancellation(ctx context.Context) error {
	usual, want, err := s.answer(ctx, s.stage, usualSet())
	if err != nil {
		return err
	}
	large, err := s.prepare(ctx, s.stage, largeSet(), s.stage.Spec().Uses)
	if err != nil {
		return err
	}
	call, cancel := context.WithTimeout(ctx, cancelAfter)
	defer cancel()
	ended := make(chan struct{})
	go func() {
		_, _ = large.run(call)
		close(ended)
	}()
	select {
	case <-ended:
		return usual.expect(ctx, want, "after a cancelled call; keep no state between calls")
	case <-time.After(cancelAfter + grace):
		return fmt.Errorf("it ran on for %v after it was cancelled; test the context in long loops", grace)
	}
}

func (s *subject) checkConcurrency(ctx context.Context) error {
	var trials []trial
	var wanted []string
	for size := range callsAtOnce {
		t, want, err := s.answer(ctx, s.stage, newsSet(size+2))
		if err != nil {
			return err
		}
		trials, wanted = append(trials, t), append(wanted, want)
	}
	errs := make([]error, len(trials))
	var calls sync.WaitGroup
	for i, t := range trials {
		calls.Go(func() { errs[i] = t.expect(ctx, wanted[i], "among other calls; share nothing that a call changes") })
	}
	calls.Wait()
	return cmp.Or(errs...)
}

// checkLifeline starts the program as docs/protocol.md says that msum does, and
// closes its standard input. A Host would hide a failure by killing it.
func checkLifeline(ctx context.Context, command plugins.Command) error {
	sockets, err := os.MkdirTemp("", "msum")
	if err != nil {
		return err
	}
	defer os.RemoveAll(sockets)
	ctx, kill := context.WithCancel(ctx)
	defer kill()
	cmd := exec.CommandContext(ctx, command.Args[0], command.Args[1:]...)
	cmd.Dir = command.Dir
	cmd.Env = append(append(cmd.Environ(), command.Env...), "MSUM_PLUGIN=stages", "MSUM_PLUGIN_LIFELINE=1", "PLUGIN_UNIX_SOCKET_DIR="+sockets)
	stdin, errIn := cmd.StdinPipe()
	stdout, errOut := cmd.StdoutPipe()
	if err := cmp.Or(errIn, errOut); err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	_, _ = bufio.NewReader(stdout).ReadString('\n')
	_ = stdin.Close()
	defer time.AfterFunc(grace, kill).Stop()
	if _ = cmd.Wait(); ctx.Err() != nil {
		return errors.New("it ran on after its standard input closed; exit then if MSUM_PLUGIN_LIFELINE is set")
	}
	return nil
}
