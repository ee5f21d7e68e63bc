package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"msum.example/msum"
	"msum.example/msum/plugins"
	"msum.example/msum/stages"
)

// statusClientLeft is nginx's status for a request that its client gave up. Only the log sees it.
const statusClientLeft = 499

// A fault is an error as a client gets it.
type fault struct {
	status int
	// Message gives the cause and the remedy, and Code is for programs.
	Message string `json:"error"`
	Code    string `json:"code"`
	// Field names the part of the request to change, if there is one.
	Field string `json:"field,omitempty"`
}

func (f *fault) Error() string { return f.Message }

func refuse(status int, code, format string, arguments ...any) *fault {
	return &fault{status: status, Message: fmt.Sprintf(format, arguments...), Code: code}
}

func (f *fault) about(field string) *fault {
	f.Field = field
	return f
}

func badRequest(format string, arguments ...any) *fault {
	return refuse(http.StatusBadRequest, "bad_request", format, arguments...)
}

// fail replaces the answer with an error.
func (x *exchange) fail(err error) {
	f := faultOf(err)
	if x.Context().Err() != nil && f.status != http.StatusRequestTimeout {
		f = refuse(statusClientLeft, "cancelled", "the request was cancelled")
	}
	x.log(slog.String("code", f.Code))
	if step, ok := errors.AsType[*stages.StepError](err); ok {
		x.log(slog.String("step", step.ID))
	}
	if f.status == http.StatusTooManyRequests || f.status == http.StatusServiceUnavailable {
		x.header("Retry-After", "1")
	}
	if x.fromPage {
		f.Message = forPage(f.Message)
	}
	x.status = f.status
	x.answer.Reset()
	_ = x.json(f) // Only strings, into memory.
}

func faultOf(err error) *fault {
	if f, ok := errors.AsType[*fault](err); ok {
		return f
	}
	if plugin, ok := errors.AsType[*plugins.Error](err); ok {
		// Its process serves every client, so what it wrote may quote another's documents.
		return refuse(http.StatusBadGateway, "plugin_failed", "plugin %q failed; %s", plugin.Plugin, pluginRemedy)
	}
	if _, ok := errors.AsType[*msum.SplitError](err); ok {
		return badRequest("%v", err).about("perspectives")
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return refuse(http.StatusGatewayTimeout, "timeout", "the work took too long; send fewer articles, or start the server with a longer --timeout")
	case errors.Is(err, msum.ErrNothingFits):
		return refuse(http.StatusUnprocessableEntity, "nothing_fits", "%v; ask for a longer summary", msum.ErrNothingFits).about("words")
	case errors.Is(err, msum.ErrNoSentences):
		return refuse(http.StatusUnprocessableEntity, "no_sentences", "%v; send articles in whole sentences", msum.ErrNoSentences).about("files")
	}
	return refuse(http.StatusInternalServerError, "failed", "%v", err)
}

const pluginRemedy = "send the request again or, to see why, run msum on the same articles with the same config"
