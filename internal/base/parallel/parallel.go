// Package parallel spreads numbered pieces of work over the cores.
package parallel

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"msum.example/msum/internal/base/panics"
)

// For does the work numbered from 0 up to n. Each goroutine calls newWorker
// once, so that a worker can keep scratch space. A panic becomes the error.
func For(ctx context.Context, n int, newWorker func() func(i int)) error {
	var next atomic.Int64
	var workers errgroup.Group
	for range min(runtime.GOMAXPROCS(0), n) {
		workers.Go(func() (err error) {
			defer panics.Catch(&err)
			work := newWorker()
			for i := next.Add(1) - 1; i < int64(n) && ctx.Err() == nil; i = next.Add(1) - 1 {
				work(int(i))
			}
			return context.Cause(ctx)
		})
	}
	return workers.Wait()
}

// Shares does the work numbered from 0 up to n in one share for each core, and
// returns the results in order. No share has less than least, so a small job
// stays on the caller's goroutine.
func Shares[T any](ctx context.Context, n, least int, do func(from, to int) T) ([]T, error) {
	count := min(runtime.GOMAXPROCS(0), n/least)
	if count <= 1 {
		return []T{do(0, n)}, context.Cause(ctx)
	}
	results := make([]T, count)
	err := For(ctx, count, func() func(int) {
		return func(i int) { results[i] = do(i*n/count, (i+1)*n/count) }
	})
	return results, err
}

// Ranges is [Shares] for work that has no result.
func Ranges(ctx context.Context, n, least int, do func(from, to int)) error {
	_, err := Shares(ctx, n, least, func(from, to int) (none struct{}) {
		do(from, to)
		return none
	})
	return err
}
