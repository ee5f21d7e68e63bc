package server

import (
	"bytes"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"msum.example/msum/cmd/internal/report"
)

// An exchange is a request and its answer. The answer is sent once it is
// whole, so a late fault still gets its status, and a slow reader holds no worker.
type exchange struct {
	*http.Request
	writer http.ResponseWriter

	status int
	answer bytes.Buffer
	// fromPage says that the client asks as the page does, and so has no use for flags in messages.
	fromPage bool
	// logged is added to the request's log record. Nothing that a client wrote
	// goes there, and so no error message, which may quote a document.
	logged []slog.Attr
}

func (x *exchange) log(attributes ...slog.Attr) { x.logged = append(x.logged, attributes...) }

func (x *exchange) header(name, value string) { x.writer.Header().Set(name, value) }

func (x *exchange) json(value any) error {
	x.header("Content-Type", "application/json")
	return report.WriteJSON(&x.answer, value)
}

// handle guards a route, sends its answer or its fault, and logs the request.
func (s *Server) handle(r route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		start := time.Now()
		x := &exchange{Request: request, writer: w, status: http.StatusOK}
		x.header("X-Content-Type-Options", "nosniff")
		x.header("Cache-Control", "no-store")
		// This bounds the wait for a body that a refusal leaves unread.
		connection := http.NewResponseController(w)
		_ = connection.SetReadDeadline(start.Add(s.Limits.Stall))
		if err := s.run(r, x); err != nil {
			x.fail(err)
		}
		_ = connection.SetWriteDeadline(time.Now().Add(s.Limits.Timeout))
		x.header("Content-Length", strconv.Itoa(x.answer.Len()))
		w.WriteHeader(x.status)
		sent, _ := x.answer.WriteTo(w) // A client that has left cannot be told.

		level := slog.LevelInfo
		if x.status >= http.StatusInternalServerError {
			level = slog.LevelError
		}
		s.Log.LogAttrs(request.Context(), level, "request", append([]slog.Attr{
			slog.String("route", r.path), slog.Int("status", x.status), slog.String("client", request.RemoteAddr),
			slog.Float64("ms", float64(time.Since(start).Microseconds())/1000), slog.Int64("sent", sent),
		}, x.logged...)...)
	}
}

func (s *Server) run(r route, x *exchange) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			x.log(slog.String("stack", string(debug.Stack())))
			err = fmt.Errorf("msum panicked: %v", cause)
		}
	}()
	if err := s.guard(r, x); err != nil {
		return err
	}
	return r.answer(x)
}
