// Package server offers summaries and digests through HTTP, and a page to ask
// for them. openapi.json describes the API, and docs/server.md the guards.
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"time"

	"msum.example/msum"
)

// Options say what a [Server] offers, and to whom.
type Options struct {
	// Pipelines are what a request may choose among. The first is the default.
	Pipelines []Pipeline
	// Token, if set, must come with every request for work.
	Token  string
	Limits Limits
	Log    *slog.Logger
}

// Limits bound what requests may cost. Every field must be set.
type Limits struct {
	// BodyBytes bounds a request, both as sent and with everything in it unpacked.
	BodyBytes int64
	// Timeout bounds the sending of a request, its work, and the reading of its answer, each.
	Timeout time.Duration
	// Stall is the longest silence in the sending of a request.
	Stall time.Duration
	// Workers requests are worked on at once, while Queue more wait for at most Wait.
	Workers, Queue int
	Wait           time.Duration
}

// DefaultLimits leave room for a digest of 10,000 articles. There are more
// workers than cores, since some wait for a plugin or a translator.
func DefaultLimits() Limits {
	return Limits{BodyBytes: 64 << 20, Timeout: 2 * time.Minute, Stall: 10 * time.Second, Workers: 2 * runtime.GOMAXPROCS(0), Queue: 128, Wait: 10 * time.Second}
}

// A Server is an [http.Handler].
type Server struct {
	Options
	pipelines []*offer
	gate      *gate
	mux       *http.ServeMux
}

// New returns a Server whose pipelines share the processes of base.
func New(ctx context.Context, base *msum.Summarizer, o Options) (*Server, error) {
	pipelines, err := offersOf(ctx, base, o.Pipelines)
	if err != nil {
		return nil, err
	}
	s := &Server{Options: o, pipelines: pipelines, gate: newGate(o.Limits), mux: http.NewServeMux()}
	for _, r := range s.routes() {
		s.mux.Handle(r.path, s.handle(r))
	}
	return s, nil
}

// A route is an endpoint. Private ones need the token.
type route struct {
	method, path string
	private      bool
	answer       func(*exchange) error
}

func (s *Server) routes() []route {
	return []route{
		{http.MethodPost, "/v1/summarize", true, s.work(summarize)},
		{http.MethodPost, "/v1/digest", true, s.work(digest)},
		{http.MethodPost, "/v1/files", true, s.screenFiles},
		{http.MethodGet, "/v1/pipelines", true, s.listPipelines},
		{http.MethodGet, "/v1/openapi.json", false, describe},
		{http.MethodGet, "/healthz", false, health},
		{http.MethodGet, "/{$}", false, showPage},
		{"", "/", false, func(*exchange) error {
			return refuse(http.StatusNotFound, "not_found", "there is nothing at this path; /v1/openapi.json lists what there is")
		}},
	}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

func health(x *exchange) error {
	return x.json(map[string]string{"status": "ok", "version": msum.Version})
}

// Serve answers requests until ctx ends. It then takes no more, and gives those
// that it holds the time of grace to finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener, grace time.Duration) error {
	server := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelError),
		ReadHeaderTimeout: s.Limits.Stall, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	s.Log.Info("listening", "url", "http://"+listener.Addr().String())
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.Log.Info("stopping")
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	err := server.Shutdown(patience)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("requests were still at work when the time to stop ran out, and were cancelled")
	}
	return cmp.Or(err, server.Close())
}
