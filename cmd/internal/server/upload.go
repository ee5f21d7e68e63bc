package server

import (
	"errors"
	"io"
	"net/http"
	"os"
	"time"
)

// An upload is a body that is arriving. It holds room at the gate for the
// bytes that have come, until it is released.
type upload struct {
	x      *exchange
	server *Server
	body   io.Reader
	// deadline is for the last byte.
	deadline time.Time
	held     int64
}

func (s *Server) uploadOf(x *exchange) *upload {
	return &upload{x: x, server: s, body: http.MaxBytesReader(x.writer, x.Body, s.Limits.BodyBytes), deadline: time.Now().Add(s.Limits.Timeout)}
}

func (u *upload) release() { u.server.gate.room.Release(u.held) }

// Read gives up on a client that stalls.
func (u *upload) Read(p []byte) (int, error) {
	patience := min(u.server.Limits.Stall, time.Until(u.deadline))
	_ = http.NewResponseController(u.x.writer).SetReadDeadline(time.Now().Add(patience))
	n, err := u.body.Read(p)
	if err := u.server.gate.await(u.x.Context(), u.server.gate.room, int64(n)); err != nil {
		return 0, err
	}
	u.held += int64(n)
	return n, err
}

// receive returns the whole body.
func (u *upload) receive() ([]byte, error) {
	limits := u.server.Limits
	if u.x.ContentLength > limits.BodyBytes {
		return nil, tooLarge(limits.BodyBytes)
	}
	body, err := io.ReadAll(u)
	_, tooLong := errors.AsType[*http.MaxBytesError](err)
	_, refused := errors.AsType[*fault](err)
	switch late := errors.Is(err, os.ErrDeadlineExceeded); {
	case err == nil || refused:
		return body, err
	case tooLong:
		return nil, tooLarge(limits.BodyBytes)
	case late && time.Now().Before(u.deadline):
		return nil, refuse(http.StatusRequestTimeout, "timeout", "the request stalled for %v; send it again", limits.Stall)
	case late:
		return nil, refuse(http.StatusRequestTimeout, "timeout", "the request took too long to arrive; send less, or start the server with a longer --timeout")
	}
	return nil, badRequest("the request broke off (%v); send it again", err)
}
