package server

import (
	"archive/zip"
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

func gzipped(text string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	must(io.WriteString(w, text))
	must(0, w.Close())
	return out.String()
}

func zipped(text string) string {
	var out strings.Builder
	w := zip.NewWriter(&out)
	must(io.WriteString(must(w.Create("word/document.xml")), text))
	must(0, w.Close())
	return out.String()
}

func TestBodiesAreBounded(t *testing.T) {
	const limit = 20_000
	h := start(t, func(o *Options) { o.Limits.BodyBytes = limit })
	fits := asking(nil, ferry)
	fits += strings.Repeat(" ", limit-len(fits))
	for body, status := range map[string]int{fits: http.StatusOK, fits + " ": http.StatusRequestEntityTooLarge} {
		h.want(h.do(summarizing, body), status, "")
		h.want(h.do(summarizing, gzipped(body), "Content-Encoding", "gzip"), status, "")
		for range heldBodies + 1 { // With no stated length, each takes the greatest room, and must give it back.
			h.want(h.send(h.request(summarizing, io.MultiReader(strings.NewReader(body)))), status, "")
		}
	}
	half := ferry + strings.Repeat("\n", limit/2)
	for _, second := range [][]string{{"files=b.gz", gzipped(half)}, {"known=b.gz", gzipped(half)}, {"files=b.docx", zipped(half)}, {"files=b.docx.gz", gzipped(zipped(half))}} {
		body, header := form("files=a.gz", gzipped(half), second[0], second[1])
		h.want(h.do(summarizing, body, header...), http.StatusRequestEntityTooLarge, "when unpacked")
	}
}

// hold sends a request that stays at work until it is released.
func (h *harness) hold(ctx context.Context) <-chan reply {
	answered := make(chan reply, 1)
	go func() {
		answered <- h.send(h.request(summarizing, strings.NewReader(scripted("Hold the line."))).WithContext(ctx))
	}()
	return answered
}

func TestFullQueue(t *testing.T) {
	h := start(t, func(o *Options) { o.Limits.Workers, o.Limits.Queue, o.Limits.Wait = 1, 1, time.Hour })
	working := h.hold(t.Context())
	<-h.entered
	a, b := h.hold(t.Context()), h.hold(t.Context())
	select {
	case r := <-a:
		h.want(r, http.StatusTooManyRequests, "busy")
	case r := <-b:
		h.want(r, http.StatusTooManyRequests, "busy")
		b = a
	}
	h.want(h.do("GET /healthz", ""), http.StatusOK, "ok")
	close(h.release)
	h.want(<-working, http.StatusOK, "Hold")
	h.want(<-b, http.StatusOK, "Hold")
}

func TestLongWaitAndCancellation(t *testing.T) {
	h := start(t, func(o *Options) { o.Limits.Workers, o.Limits.Wait = 1, 200*time.Millisecond })
	ctx, leave := context.WithCancel(t.Context())
	h.hold(ctx)
	<-h.entered
	h.want(h.do(summarizing, asking(nil, ferry)), http.StatusServiceUnavailable, "busy")
	leave()
	<-h.left
	h.await(`"status":499`)
	h.want(h.do(summarizing, asking(nil, ferry)), http.StatusOK, "Solvei")
}

func TestTimeouts(t *testing.T) {
	h := start(t, func(o *Options) { o.Limits.Timeout = time.Second })
	h.want(<-h.hold(t.Context()), http.StatusGatewayTimeout, "--timeout")
	stalled, sender := io.Pipe()
	defer sender.Close()
	h.want(h.send(h.request(summarizing, stalled)), http.StatusRequestTimeout, "too long to arrive")
}

func TestSlowSenderHoldsNoWorker(t *testing.T) {
	h := start(t, func(o *Options) { o.Limits.Workers = 1 })
	slow, sender := io.Pipe()
	answered := make(chan reply)
	go func() { answered <- h.send(h.request(summarizing, slow, "Expect", "100-continue")) }()
	must(io.WriteString(sender, asking(nil, bakery))) // This returns once the server has begun to read.
	h.want(h.do(summarizing, asking(nil, ferry)), http.StatusOK, "Solvei")
	must(0, sender.Close())
	h.want(<-answered, http.StatusOK, "Tollan")
}

func TestGracefulStop(t *testing.T) {
	h := start(t, nil)
	working := h.hold(t.Context())
	<-h.entered
	go func() { _ = h.stop() }()
	h.await("stopping")
	close(h.release)
	h.want(<-working, http.StatusOK, "Hold")
	if err := h.stop(); err != nil {
		t.Error(err)
	}
}

func TestStopCancelsWhatOutstaysItsGrace(t *testing.T) {
	h := startWithGrace(t, time.Millisecond, nil)
	working := h.hold(t.Context())
	<-h.entered
	if h.stop() == nil {
		t.Error("a request was cut off, and the stop reported success")
	}
	<-h.left
	<-working
}
