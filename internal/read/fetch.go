package read

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"

	"msum.example/msum/internal/read/format"
)

func (r *reader) addressSource(address string) source {
	const mostRedirects = 20 // as in browsers
	shown := printable(address)
	return source{name: shown, address: shown, keys: typedKeys(address), open: func(ctx context.Context) (input, error) {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
		if err != nil {
			return input{}, errors.New("not a valid address; check it, and percent-encode any password")
		}
		request.Header.Set("User-Agent", "msum")
		jar, _ := cookiejar.New(nil) // it has no failure
		client := http.Client{Timeout: r.Limits.Fetch, Jar: jar, CheckRedirect: func(next *http.Request, before []*http.Request) error {
			if len(before) > mostRedirects {
				return errors.New("it redirects without end")
			}
			next.Header.Del("Referer") // which would pass the key on to another site
			return nil
		}}
		response, err := client.Do(request) //nolint:bodyclose // the loader closes it
		if err != nil {
			return input{}, r.fetchError(err)
		}
		if response.StatusCode != http.StatusOK {
			response.Body.Close()
			return input{}, fmt.Errorf("the server answered %d %s; check the address, or save the page from a browser",
				response.StatusCode, http.StatusText(response.StatusCode))
		}
		return input{download{response.Body, r}, response.ContentLength, response.Header.Get("Content-Type")}, nil
	}}
}

// A download explains the errors of a response's body.
type download struct {
	io.ReadCloser
	r *reader
}

func (d download) Read(p []byte) (int, error) {
	n, err := d.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = d.r.fetchError(err)
	}
	return n, err
}

func (r *reader) fetchError(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return &format.LimitError{Key: "fetch_seconds", Excess: fmt.Sprintf("no whole answer within %v", r.Limits.Fetch)}
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // the wrapper repeats the address, with its user
	}
	cause, _, _ := strings.Cut(err.Error(), ` "`) // what it quotes of the answer may repeat the key
	return fmt.Errorf("could not be fetched (%s); check the address and the connection", cause)
}
