package server

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"
)

// heldBodies is how many bodies of the greatest size may be in memory at once.
// Small ones share that room.
const heldBodies = 4

// A gate bounds the requests that are held. One takes room for its bytes as
// they arrive, and only then a place in the queue and a worker. So a slow
// sender holds no more than it has sent, and a waiting client is noticed if it leaves.
type gate struct {
	places, room, workers *semaphore.Weighted
	wait                  time.Duration
}

func newGate(l Limits) *gate {
	return &gate{
		places:  semaphore.NewWeighted(int64(l.Workers + l.Queue)),
		room:    semaphore.NewWeighted(heldBodies * l.BodyBytes),
		workers: semaphore.NewWeighted(int64(l.Workers)),
		wait:    l.Wait,
	}
}

// admit calls work with a worker.
func (g *gate) admit(ctx context.Context, work func() error) error {
	if !g.places.TryAcquire(1) {
		return refuse(http.StatusTooManyRequests, "busy", "the server's queue is full; try again shortly")
	}
	defer g.places.Release(1)
	if err := g.await(ctx, g.workers, 1); err != nil {
		return err
	}
	defer g.workers.Release(1)
	return work()
}

func (g *gate) await(ctx context.Context, resource *semaphore.Weighted, amount int64) error {
	if resource.TryAcquire(amount) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, g.wait)
	defer cancel()
	if resource.Acquire(ctx, amount) != nil {
		return refuse(http.StatusServiceUnavailable, "busy", "the server was busy for %v; try again shortly", g.wait)
	}
	return nil
}
