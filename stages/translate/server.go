package translate

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"msum.example/msum/internal/base/oneline"
	"msum.example/msum/stages"
)

const (
	// replyBytes is far above the translation of the largest batch.
	replyBytes = 32 << 20
	// quotedChars bounds what a message repeats of another program's.
	quotedChars = 200
	// Waits between tries double from firstWait. A server that asks for more
	// than longestWait is not waited for.
	firstWait   = 500 * time.Millisecond
	longestWait = time.Minute
	// shortestSecret parts keys from the placeholders that local servers take, such as "ollama".
	shortestSecret = 8
)

// A server is what the two HTTP translators share.
type server struct {
	endpoint    *url.URL
	key, keyEnv string
	client      http.Client
	retries     int
	batchChars  int
}

func timeoutOf(options stages.Options) time.Duration {
	return time.Duration(options.Float("timeout_seconds") * float64(time.Second))
}

// CheckOptions refuses the options of a step that could hold a key, without
// repeating them. Configs are printed and shared, so loading one calls it.
func CheckOptions(options map[string]any) error {
	if value, ok := options["endpoint"]; ok && value != "" {
		endpoint := fmt.Sprint(value)
		if strings.ContainsAny(endpoint, "@?#") {
			return errors.New("the endpoint of translate may hold no user, password or query; put the key in the variable that key_env names")
		}
		if u, err := url.Parse(endpoint); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return errors.New("the endpoint of translate is no address; write one such as http://localhost:5000")
		}
	}
	if name, ok := options["key_env"]; ok && strings.Trim(fmt.Sprint(name), "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") != "" {
		return errors.New("key_env of translate takes the name of an environment variable, in capitals, and not the key itself")
	}
	return nil
}

func newServer(options stages.Options) (*server, error) {
	if err := CheckOptions(options); err != nil {
		return nil, err
	}
	if options.String("endpoint") == "" {
		return nil, fmt.Errorf("%s has no default server; name yours with --set steps.translate.with.endpoint=ADDRESS", options.String("by"))
	}
	endpoint, err := url.Parse(strings.TrimRight(options.String("endpoint"), "/"))
	keyEnv := options.String("key_env")
	return &server{
		endpoint: endpoint, key: strings.TrimSpace(os.Getenv(keyEnv)), keyEnv: keyEnv,
		retries: options.Int("retries"), batchChars: options.Int("batch_chars"),
		client: http.Client{
			Timeout:       timeoutOf(options),
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}, err
}

// address returns the endpoint with path at its end, unless it is there already.
func (s *server) address(path string) string {
	return strings.TrimSuffix(s.endpoint.String(), path) + path
}

// A response is a whole answer of the server.
type response struct {
	status int
	body   []byte
	// wait is what Retry-After asks for, or -1.
	wait time.Duration
}

// says reports whether the body holds any of the phrases.
func (r response) says(phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return bytes.Contains(r.body, []byte(phrase)) })
}

func (r response) mayPass() bool {
	// OpenAI also answers 429 when the credit is spent, which no wait mends.
	return r.status == http.StatusTooManyRequests && !r.says("insufficient_quota") ||
		r.status == http.StatusRequestTimeout || r.status >= http.StatusInternalServerError
}

// post sends a request as JSON, and again while its failure may pass.
func (s *server) post(ctx context.Context, address string, header http.Header, request any) (response, error) {
	data, err := json.Marshal(request)
	if err != nil {
		return response{}, err
	}
	header.Set("Content-Type", "application/json")
	header.Set("User-Agent", "msum")
	for try := 0; ; try++ {
		r, err := s.send(ctx, address, header, data)
		again := err == nil && r.mayPass() || err != nil && kindOf(err) == ofMoment
		if !again || try == s.retries || r.wait > longestWait {
			return r, err
		}
		if r.wait < 0 {
			r.wait = min(firstWait<<try, longestWait)
		}
		select {
		case <-ctx.Done():
			return r, context.Cause(ctx)
		case <-time.After(r.wait):
		}
	}
}

func (s *server) send(ctx context.Context, address string, header http.Header, data []byte) (response, error) {
	r := response{wait: -1}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(data))
	if err != nil {
		return r, err
	}
	request.Header = header
	answer, err := s.client.Do(request)
	if err != nil {
		return r, s.explain(err)
	}
	defer answer.Body.Close()
	if r.body, err = io.ReadAll(io.LimitReader(answer.Body, replyBytes)); err != nil {
		return r, s.explain(err)
	}
	r.status = answer.StatusCode
	after := answer.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(after, 10, 32); err == nil {
		r.wait = time.Duration(seconds) * time.Second
	} else if when, err := http.ParseTime(after); err == nil {
		r.wait = max(0, time.Until(when))
	}
	return r, nil
}

// explain words a failure to get an answer. Past the dial, an error may quote
// the server's bytes, and so the key.
func (s *server) explain(err error) error {
	if dial, ok := errors.AsType[*net.OpError](err); ok && dial.Op == "dial" {
		return failure(ofSetup, "%s cannot be reached (%v); start the server, or correct the endpoint", s.endpoint.Host, dial.Err)
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return failure(ofMoment, "%s gave no answer in %v; raise the option timeout_seconds, or lower batch_chars", s.endpoint.Host, s.client.Timeout)
	}
	return failure(ofMoment, "the exchange with %s broke off%s; check the server and its certificate", s.endpoint.Host, s.quote(err.Error()))
}

// refusal words an answer other than 200, whose own explanation is message.
func (s *server) refusal(r response, message string) error {
	kind, remedy := ofSetup, "check the endpoint, the model and the server's log"
	switch {
	case r.status/100 == 3:
		remedy = "redirects are not followed, so give the final address as the endpoint"
	case r.status == http.StatusUnauthorized, r.status == http.StatusForbidden:
		remedy = "put a valid key in " + s.keyEnv
	case r.status == http.StatusTooManyRequests:
		kind, remedy = ofMoment, "check your quota, or lower the option requests"
	case r.mayPass():
		kind, remedy = ofMoment, "run again later"
	case r.status == http.StatusRequestEntityTooLarge, r.says("exceed"):
		kind, remedy = ofText, "one sentence is above the server's size limit, so raise that"
	}
	return failure(kind, "%s answered %d %s%s; %s", s.endpoint.Host, r.status, http.StatusText(r.status), s.quote(message), remedy)
}

// quote repeats a server's words only if it was sent no key, since it may
// echo a key in part or in any encoding.
func (s *server) quote(message string) string {
	if message = oneline.Of(message); s.key != "" || message == "" {
		return ""
	}
	return fmt.Sprintf(" (%.*s)", quotedChars, message)
}

// accept refuses translations that hold the key, which would be cached and printed.
func (s *server) accept(translations []string) ([]string, error) {
	if len(s.key) >= shortestSecret && slices.ContainsFunc(translations, func(text string) bool { return strings.Contains(text, s.key) }) {
		return nil, failure(ofSetup, "%s put the key in a translation; check that the endpoint is a translator", s.endpoint.Host)
	}
	return translations, nil
}
