package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"msum.example/msum/stages"
)

const (
	// replyBytes is far above the reply to the largest request.
	replyBytes = 32 << 20
	// Waits between tries double from firstWait. A server that asks for more
	// than longestWait is not waited for.
	firstWait   = 500 * time.Millisecond
	longestWait = time.Minute
)

// A Server is a JSON service at the endpoint that a step names.
type Server struct {
	// Key is empty if the user gave none.
	Key string

	keyEnv   string
	endpoint *url.URL
	client   http.Client
	retries  int
}

// NewServer returns the server of a stage that has the [Options].
func NewServer(stage string, options stages.Options) (*Server, error) {
	if err := CheckOptions(stage, options); err != nil {
		return nil, err
	}
	if options.String("endpoint") == "" {
		return nil, fmt.Errorf("there is no default server; name yours with --set steps.%s.with.endpoint=ADDRESS", stage)
	}
	endpoint, err := url.Parse(strings.TrimRight(options.String("endpoint"), "/"))
	keyEnv := options.String("key_env")
	return &Server{
		Key: strings.TrimSpace(os.Getenv(keyEnv)), keyEnv: keyEnv, endpoint: endpoint, retries: options.Int("retries"),
		client: http.Client{
			Timeout:       Timeout(options),
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}, err
}

// Host is as much of the endpoint as a message may hold.
func (s *Server) Host() string { return s.endpoint.Host }

// Address returns the endpoint with path at its end, unless it is there already.
func (s *Server) Address(path string) string {
	return strings.TrimSuffix(s.endpoint.String(), path) + path
}

// A Response is a whole answer of the server.
type Response struct {
	Status int
	Body   []byte
	// Wait is what Retry-After asks for, or -1.
	Wait time.Duration
}

// Says reports whether the body holds any of the phrases, which are in lower case.
func (r Response) Says(phrases ...string) bool {
	body := strings.ToLower(string(r.Body))
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(body, phrase) })
}

// Retry calls send, and again while its failure may pass.
func (s *Server) Retry(ctx context.Context, send func() (Response, error)) (Response, error) {
	for try := 0; ; try++ {
		r, err := send()
		if !s.mayPass(r, err) || try == s.retries || r.Wait > longestWait {
			return r, err
		}
		if r.Wait < 0 {
			r.Wait = min(firstWait<<try, longestWait)
		}
		if err := Sleep(ctx, r.Wait); err != nil {
			return r, err
		}
	}
}

func (s *Server) mayPass(r Response, err error) bool {
	if err != nil || r.Status == http.StatusOK {
		return KindOf(err) == OfMoment
	}
	kind, _ := s.diagnose(r)
	// OpenAI also answers 429 when the credit is spent, which no wait mends.
	return kind == OfMoment && !r.Says("insufficient_quota")
}

// Sleep waits, unless ctx ends first.
func Sleep(ctx context.Context, wait time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(wait):
	}
	return context.Cause(ctx)
}

// Post sends a request as JSON, once, with the bearer token if there is one.
func (s *Server) Post(ctx context.Context, address, bearer string, body any) (Response, error) {
	r := Response{Wait: -1}
	data, err := json.Marshal(body)
	if err != nil {
		return r, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(data))
	if err != nil {
		return r, s.explain(err)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "msum")
	if bearer != "" {
		request.Header.Set("Authorization", "Bearer "+bearer)
	}
	answer, err := s.client.Do(request)
	if err != nil {
		return r, s.explain(err)
	}
	defer answer.Body.Close()
	if r.Body, err = io.ReadAll(io.LimitReader(answer.Body, replyBytes)); err != nil {
		return r, s.explain(err)
	}
	r.Status = answer.StatusCode
	after := answer.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(after, 10, 32); err == nil {
		r.Wait = time.Duration(seconds) * time.Second
	} else if when, err := http.ParseTime(after); err == nil {
		r.Wait = max(0, time.Until(when))
	}
	return r, nil
}
