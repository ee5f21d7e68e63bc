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
