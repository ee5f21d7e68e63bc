package server

import (
	"archive/zip"
	"bufio"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"msum.example/msum/config"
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
		for range heldBodies + 1 { // Each must give its room back.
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

// stall sends the start of a body whose stated length is the greatest, once the server reads it.
func (h *harness) stall() *bufio.Reader {
	conn := must(net.Dial("tcp", strings.TrimPrefix(h.url, "http://")))
	h.Cleanup(func() { _ = conn.Close() })
	fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", summarizing, h.server.Limits.BodyBytes)
	answers := bufio.NewReader(conn)
	h.want(nextReply(answers), http.StatusContinue, "")
	fmt.Fprint(conn, `{"documents": [`)
	return answers
}

func nextReply(answers *bufio.Reader) reply {
	answer, err := http.ReadResponse(answers, nil)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer answer.Body.Close()
	return reply{answer.StatusCode, answer.Header, string(must(io.ReadAll(answer.Body)))}
}

func TestStalledUploadsBlockNobody(t *testing.T) {
	h := start(t, func(o *Options) { o.Limits.Workers, o.Limits.Queue, o.Limits.Stall = 1, 0, time.Hour })
	for range 2 * heldBodies {
		h.stall()
	}
	h.want(h.do(summarizing, asking(nil, ferry)), http.StatusOK, "Solvei")
}

func TestAStalledUploadIsDropped(t *testing.T) {
	h := start(t, func(o *Options) { o.Limits.Stall = time.Second })
	working := h.hold(t.Context())
	<-h.entered
	h.want(nextReply(h.stall()), http.StatusRequestTimeout, "stalled for 1s")
	close(h.release) // A request that is silent because it is whole was not dropped.
	h.want(<-working, http.StatusOK, "Hold")
}

// The last item is no article, which a decoder would have reported.
func TestDocumentsAreCountedBeforeTheyAreDecoded(t *testing.T) {
	h := start(t, func(o *Options) {
		o.Pipelines = []Pipeline{{Name: "a", Config: must(config.Load("", "limits.documents=2"))}}
	})
	h.want(h.do(summarizing, asking(nil, ferry, bakery)), http.StatusOK, "")
	for _, body := range []string{`{"documents": ["a", "b", {}]}`, `{"documents": ["a", {}], "DOCUMENTS": ["c"]}`, `{"documents": ["a"], "known": [1, 2, 3]}`} {
		h.want(h.do(summarizing, body), http.StatusUnprocessableEntity, "too many documents")
	}
	h.want(h.do(summarizing, `{"documents": ["a"], "known": [[{"text": "b"}, {"text": "c"}], {"text": "d"}]}`), http.StatusUnprocessableEntity, "too many documents")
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
