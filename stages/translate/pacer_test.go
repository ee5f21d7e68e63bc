package translate

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"msum.example/msum/stages"
)

// A limiter answers in memory as LibreTranslate does with a rate limit: it
// refuses once the moving window is full, and charges a request afterwards.
type limiter struct {
	sentences int
	unit      string
	window    time.Duration

	mu       sync.Mutex
	charges  []time.Time
	refusals int
}

func (l *limiter) RoundTrip(r *http.Request) (*http.Response, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var request struct{ Q []string }
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return nil, err
	}
	w := httptest.NewRecorder()
	l.charges = slices.DeleteFunc(l.charges, func(at time.Time) bool { return time.Since(at) > l.window })
	if len(l.charges) >= l.sentences {
		l.refusals++
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprintf(w, `{"error":"Slowdown: %d per 1 %s"}`, l.sentences, l.unit)
	} else {
		l.charges = append(l.charges, slices.Repeat([]time.Time{time.Now()}, len(request.Q))...)
		(&fake{by: "libretranslate"}).answer(w, strings.Split(strings.ToUpper(strings.Join(request.Q, "\n")), "\n"))
	}
	return w.Result(), nil
}

// translateSets returns how many documents of five sets of ten were translated. Each has five sentences.
func (l *limiter) translateSets(t *testing.T) (done int) {
	isolate(t)
	usual := http.DefaultTransport
	http.DefaultTransport = l
	defer func() { http.DefaultTransport = usual }()
	with := map[string]any{"by": "libretranslate", "endpoint": "http://localhost", "cache": false}
	for range 5 {
		done += len(translated(t, with, "", slices.Repeat([]stages.Document{french()}, 10)...).Documents) - 10
	}
	return done
}

func TestALimitByTheMinuteLosesNothingAndEarnsNoBan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := &limiter{sentences: 20, unit: "minute", window: time.Minute}, time.Now()
		// Four requests may be under way at the first refusal. 250 sentences take 12.5 minutes.
		if done := l.translateSets(t); done != 50 || l.refusals > 4 || time.Since(start) > 14*time.Minute {
			t.Errorf("%d translations and %d refusals in %v of the test's clock", done, l.refusals, time.Since(start))
		}
	})
}

func TestASpentLimitByTheDayIsLeftAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := &limiter{sentences: 0, unit: "day", window: 24 * time.Hour}
		if done := l.translateSets(t); done != 0 || l.refusals != 1 {
			t.Errorf("%d translations and %d refusals", done, l.refusals)
		}
	})
}
