package remote

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"

	"msum.example/msum/internal/base/oneline"
)

// A Kind says how far a failure reaches, and so what to do about it.
type Kind int

const (
	// OfSize may pass if the text is sent in smaller parts.
	OfSize Kind = iota
	// OfRequest is a refusal of this text, which says nothing about the next.
	OfRequest
	// OfLanguage is a language that the service does not offer.
	OfLanguage
	// OfMoment is a server's failure that outlasted the retries.
	OfMoment
	// OfSetup would recur on every call.
	OfSetup
)

type failure struct {
	kind    Kind
	message string
}

func (f *failure) Error() string { return f.message }

// Failure returns an error of a kind.
func Failure(kind Kind, format string, arguments ...any) error {
	return &failure{kind, fmt.Sprintf(format, arguments...)}
}

// KindOf returns the kind of a [Failure], and OfSetup for any other error.
func KindOf(err error) Kind {
	if known, ok := errors.AsType[*failure](err); ok {
		return known.kind
	}
	return OfSetup
}

const (
	// QuotedChars bounds what a message repeats of another program's.
	QuotedChars = 200
	// shortestSecret parts keys from the placeholders that local servers take,
	// such as "ollama", and from the usual parts of a path.
	shortestSecret = 8
)

// diagnose tells the kind of an answer other than 200. The status alone does
// not: for a full context, llama.cpp answers 400 or 500 and Ollama 400.
func (s *Server) diagnose(r Response) (kind Kind, remedy string) {
	switch {
	case r.Status/100 == 3:
		return OfSetup, "redirects are not followed, so give the final address as the endpoint"
	case r.Status == http.StatusTooManyRequests:
		return OfMoment, "check your quota, or lower the option requests"
	case r.Status == http.StatusRequestEntityTooLarge,
		r.Says("context size", "context length", "context_length", "context window", "too large to process"),
		r.Status == http.StatusBadRequest && r.Says("exceed"):
		return OfSize, "the text is above the server's size limit, so raise that"
	case r.Says("content_filter", "content_policy", "moderation"):
		return OfRequest, "its content filter refused the text, so use another server for it"
	case r.Says("request limits violations"): // LibreTranslate's flood.py
		return OfSetup, "it has banned this address for too many requests, so wait ten minutes or more"
	case r.Status == http.StatusUnauthorized, r.Status == http.StatusForbidden, r.Status == http.StatusBadRequest && r.Says("api key"):
		return OfSetup, "put a valid key in " + s.keyEnv
	case r.Status == http.StatusBadRequest, r.Status == http.StatusUnprocessableEntity,
		r.Says("cannot translate text"): // LibreTranslate's 500
		return OfRequest, "check the model and the server's log"
	case r.Status == http.StatusRequestTimeout, r.Status >= http.StatusInternalServerError:
		return OfMoment, "run again later"
	}
	return OfSetup, "check the endpoint, the model and the server's log"
}

// Refusal words an answer other than 200, whose own explanation is message.
func (s *Server) Refusal(r Response, message string) error {
	kind, remedy := s.diagnose(r)
	return Failure(kind, "%s answered %d %s%s; %s", s.Host(), r.Status, http.StatusText(r.Status), s.quote(message), remedy)
}

// explain words a failure to get an answer.
func (s *Server) explain(err error) error {
	if dial, ok := errors.AsType[*net.OpError](err); ok && dial.Op == "dial" {
		return Failure(OfSetup, "%s cannot be reached (%v); start the server, or correct the endpoint", s.Host(), dial.Err)
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return Failure(OfMoment, "%s gave no answer in %v; raise the option timeout_seconds", s.Host(), s.client.Timeout)
	}
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		err = withAddress.Err
	}
	return Failure(OfMoment, "the exchange with %s broke off%s; check the server and its certificate", s.Host(), s.quote(err.Error()))
}

// quote repeats a server's words only if it was sent no key, since it may echo
// one in part or in any encoding. A gateway may take its key in the path.
func (s *Server) quote(message string) string {
	if message = oneline.Of(message); s.Key != "" || message == "" {
		return ""
	}
	for part := range strings.SplitSeq(s.endpoint.Path+"/"+s.endpoint.EscapedPath(), "/") {
		if len(part) >= shortestSecret {
			message = strings.ReplaceAll(message, part, "…")
		}
	}
	return fmt.Sprintf(" (%.*s)", QuotedChars, message)
}

// CheckEcho refuses texts of a reply that hold the key, which would be cached
// and printed. Call it on what has been decoded, since JSON can escape a key.
func (s *Server) CheckEcho(texts ...string) error {
	for _, text := range texts {
		if len(s.Key) >= shortestSecret && strings.Contains(text, s.Key) {
			return Failure(OfSetup, "%s put the key in its reply; check the endpoint", s.Host())
		}
	}
	return nil
}
