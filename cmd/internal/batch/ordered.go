// Package batch summarizes many sets on all cores.
package batch

import (
	"context"
	"iter"
	"runtime"
	"sync"
)

// backlog is how many results a core may hold for a slow one before them. It
// keeps the cores busy, and memory constant.
const backlog = 8

// Ordered does work on each job on all cores, and passes the results to emit
// in the order of the jobs. It stops at emit's first error, or when ctx ends,
// without waiting for a source of jobs that is blocked.
func Ordered[Job, Result any](ctx context.Context, jobs iter.Seq[Job], work func(context.Context, Job) Result, emit func(Result) error) error {
	type task struct {
		job  Job
		done chan Result
	}
	cores := runtime.GOMAXPROCS(0)
	todo, inOrder := make(chan task, cores*backlog), make(chan task, cores*backlog)
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	go func() {
		defer close(inOrder)
		for job := range jobs {
			t := task{job, make(chan Result, 1)}
			if !send(ctx, inOrder, t) || !send(ctx, todo, t) {
				return
			}
		}
	}()
	for range cores {
		workers.Go(func() {
			for t, ok := receive(ctx, todo); ok; t, ok = receive(ctx, todo) {
				t.done <- work(ctx, t.job)
			}
		})
	}
	for t, ok := receive(ctx, inOrder); ok; t, ok = receive(ctx, inOrder) {
		result, _ := receive(ctx, t.done)
		if ctx.Err() != nil {
			break
		}
		if err := emit(result); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok
}
