package translate

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"msum.example/msum/stages/internal/remote"
)

const (
	// window is LibreTranslate's minute, and a margin for the two clocks.
	window = 63 * time.Second
	// forgiveness is how long LibreTranslate takes to forget one refusal.
	forgiveness = 10 * time.Minute
)

// A pacer keeps to the rate limit of one LibreTranslate server. That counts
// sentences in a moving minute, and states its limit only in the text of a 429,
// with no Retry-After. It bans an address that earns too many of those
// (libretranslate/app.py and flood.py), so trying until it passes will not do.
type pacer struct {
	// turn guards the fields. A request keeps it while under way, unless free is set.
	turn *semaphore.Weighted
	// free is set by the first answer, and cleared for good by a refusal.
	free, refused bool
	// perSentence is the pause that the stated limit asks for.
	perSentence time.Duration
	// next is the earliest time for a request.
	next time.Time
	// spent is a refusal by a limit for hours or days. It answers for the server until next.
	spent *remote.Response
}

// pacers holds a pacer for each address, since the sets of a batch share its limit.
var pacers sync.Map

func pacerOf(address string) *pacer {
	p, _ := pacers.LoadOrStore(address, &pacer{turn: semaphore.NewWeighted(1)})
	return p.(*pacer)
}

// send calls post, for a request of so many sentences, when the limit allows.
func (p *pacer) send(ctx context.Context, sentences int, post func() (remote.Response, error)) (r remote.Response, err error) {
	if err := p.turn.Acquire(ctx, 1); err != nil {
		return r, err
	}
	var answered time.Time
	switch wait := time.Until(p.next); {
	case p.free:
		p.turn.Release(1)
		r, err = post()
		// Another request may wait out the pause before this one gets its turn.
		if answered = time.Now(); !isSlowdown(r) || p.turn.Acquire(ctx, 1) != nil {
			return r, err
		}
		defer p.turn.Release(1)
	case p.spent != nil && wait > 0:
		defer p.turn.Release(1)
		return *p.spent, nil
	default:
		defer p.turn.Release(1)
		if err := remote.Sleep(ctx, wait); err != nil {
			return r, err
		}
		r, err = post()
		answered = time.Now()
	}
	p.plan(&r, sentences, answered)
	return r, err
}

func isSlowdown(r remote.Response) bool { return r.Status == http.StatusTooManyRequests && r.Wait < 0 }

// plan sets the time of the next request from the answer to the last, and
// gives a refusal the Wait that it lacks.
func (p *pacer) plan(r *remote.Response, sentences int, answered time.Time) {
	pause := min(window, p.perSentence*time.Duration(sentences))
	p.spent = nil
	switch {
	case !isSlowdown(*r):
	case r.Says(" hour", " day"):
		r.Wait, pause = forgiveness, forgiveness
		p.refused, p.spent = true, new(*r)
	default:
		r.Wait, pause, p.refused = 0, window, true
		if limit := perMinute(r.Body); limit > 0 {
			p.perSentence = window / time.Duration(limit)
		}
	}
	p.free = !p.refused
	if next := answered.Add(pause); next.After(p.next) {
		p.next = next
	}
}

// perMinute reads the 80 of {"error": "Slowdown: 80 per 1 minute"}, or returns 0.
func perMinute(body []byte) (limit int) {
	_, stated, _ := strings.Cut(string(body), "Slowdown:")
	_, _ = fmt.Sscanf(stated, "%d per 1 minute", &limit)
	return limit
}
