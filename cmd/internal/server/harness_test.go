package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"mime/multipart"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/plugins"
	"msum.example/msum/stages"
)

const (
	ferry  = "The ferry Solvei ran aground near Brekka on Monday with 212 people aboard. Rescuers brought every passenger ashore before dawn."
	ferry2 = "A ferry with 212 people aboard ran aground near Brekka on Monday. The harbour master ordered an inquiry into the Solvei."
	bakery = "The bakers of Tollan went on strike over night shifts on Tuesday. Shops in Tollan sold out of bread by noon."
)

// A harness is a server on a loopback port of its own. Its pipeline "scripted"
// has a step that does what the first article's text says.
type harness struct {
	*testing.T
	server *Server
	url    string
	stop   func() error
	// entered gets a value when the step starts to hold a request, and left when that is cancelled.
	entered, left chan struct{}
	release       chan struct{}
	log           lockedBuffer
}

type lockedBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(p)
}

func (h *harness) await(logged string) {
	for found := false; !found; time.Sleep(time.Millisecond) {
		h.log.Lock()
		found = strings.Contains(h.log.String(), logged)
		h.log.Unlock()
	}
}

func start(t *testing.T, change func(*Options)) *harness {
	return startWithGrace(t, time.Minute, change)
}

func startWithGrace(t *testing.T, grace time.Duration, change func(*Options)) *harness {
	h := &harness{T: t, entered: make(chan struct{}, 8), left: make(chan struct{}, 8), release: make(chan struct{})}
	options := Options{Limits: DefaultLimits(), Log: slog.New(slog.NewJSONHandler(&h.log, nil)), Pipelines: []Pipeline{
		{Name: "default", Config: must(config.Load(""))},
		{Name: "lead", Config: must(config.Load("lead.yaml")), Lazy: true},
		{Name: "scripted", Config: must(config.Load("lead.yaml", "steps.lead.use=scripted", "description="))},
	}}
	if change != nil {
		change(&options)
	}
	base := must(msum.New(t.Context(), nil, msum.WithStages(stages.New(stages.Spec{
		Name: "scripted", Needs: []stages.Layer{stages.LayerText, stages.LayerSentences}, Gives: []stages.Layer{stages.LayerPicks},
	}, h.scripted))))
	h.server = must(New(t.Context(), base, options))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	h.url = "http://" + listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- h.server.Serve(ctx, listener, grace) }()
	h.stop = sync.OnceValue(func() error {
		cancel()
		return <-served
	})
	t.Cleanup(func() {
		http.DefaultClient.CloseIdleConnections()
		_, _ = h.stop(), base.Close()
	})
	return h
}

func (h *harness) scripted(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	switch text := set.Documents[0].Text; {
	case strings.HasPrefix(text, "Panic"):
		panic(text)
	case strings.HasPrefix(text, "Crash"):
		return stages.Layers{}, &plugins.Error{Plugin: "mine", Err: io.EOF, Stderr: text}
	case strings.HasPrefix(text, "Hold"):
		h.entered <- struct{}{}
		select {
		case <-h.release:
		case <-ctx.Done():
			h.left <- struct{}{}
		}
	}
	return stages.Layers{Picks: []stages.Line{{}}}, ctx.Err()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type object = map[string]any

// asking returns a JSON body with an article for each text.
func asking(fields object, texts ...string) string {
	var documents []object
	for _, text := range texts {
		documents = append(documents, object{"text": text})
	}
	body := object{"documents": documents}
	for name, value := range fields {
		body[name] = value
	}
	return string(must(json.Marshal(body)))
}

func scripted(text string) string { return asking(object{"pipeline": "scripted"}, text) }

// form takes pairs of a field and its value. A field "files=a.txt" is a file.
func form(pairs ...string) (body string, header []string) {
	var out strings.Builder
	w := multipart.NewWriter(&out)
	for i := 0; i < len(pairs); i += 2 {
		if field, file, ok := strings.Cut(pairs[i], "="); ok {
			must(io.WriteString(must(w.CreateFormFile(field, file)), pairs[i+1]))
		} else {
			must(io.WriteString(must(w.CreateFormField(field)), pairs[i+1]))
		}
	}
	must(0, w.Close())
	return out.String(), []string{"Content-Type", w.FormDataContentType()}
}

type reply struct {
	status int
	header http.Header
	body   string
}

// request takes a route such as "GET /healthz", and pairs of a header and its value.
func (h *harness) request(route string, body io.Reader, header ...string) *http.Request {
	method, path, _ := strings.Cut(route, " ")
	request := must(http.NewRequest(method, h.url+path, body))
	request.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	request.Host = request.Header.Get("Host")
	return request
}

// send holds every answer to the OpenAPI description.
func (h *harness) send(request *http.Request) reply {
	h.Helper()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer response.Body.Close()
	r := reply{response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
	if err := checkReply(request, r); err != nil {
		h.Errorf("%s gave an answer that openapi.json does not describe: %v", request.URL.Path, err)
	}
	return r
}

func (h *harness) do(route, body string, header ...string) reply {
	h.Helper()
	return h.send(h.request(route, strings.NewReader(body), header...))
}

func (h *harness) want(r reply, status int, holding string) {
	h.Helper()
	if r.status != status || !strings.Contains(r.body, holding) {
		h.Errorf("got %d %.600s\nwant %d with %q", r.status, r.body, status, holding)
	}
}
