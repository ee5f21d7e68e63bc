package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// shortestToken keeps a token out of the reach of guessing.
const shortestToken = 16

// Address resolves where to listen. Without a token, it must be loopback.
func Address(address, token string) (*net.TCPAddr, error) {
	const remedy = "put a random one in MSUM_TOKEN, or in a file named by --token-file"
	resolved, err := net.ResolveTCPAddr("tcp", address)
	switch {
	case err != nil:
		return nil, fmt.Errorf("--listen: %w; give HOST:PORT, such as 127.0.0.1:8080", err)
	case token == "" && !resolved.IP.IsLoopback():
		return nil, fmt.Errorf("other machines can reach %s, so it needs a token; %s", address, remedy)
	case token != "" && (len(token) < shortestToken || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' })):
		return nil, fmt.Errorf("a token is at least %d ASCII characters, with no space; %s", shortestToken, remedy)
	}
	return resolved, nil
}

// guard refuses a request that the route is not for.
func (s *Server) guard(r route, x *exchange) error {
	var origins http.CrossOriginProtection
	switch {
	// Another site can point its own name at loopback, and its page is then of
	// the same origin. It cannot hide that name, nor know a token.
	case s.Token == "" && !isLoopback(x.Host):
		return refuse(http.StatusForbidden, "wrong_host", "without a token, the server answers only as localhost or a loopback address; use one, or give it a token")
	case origins.Check(x.Request) != nil:
		return refuse(http.StatusForbidden, "wrong_origin", "another site's page may not use this server; use its own page, or a program")
	case r.method != "" && x.Method != r.method && (x.Method != http.MethodHead || r.method != http.MethodGet):
		x.header("Allow", r.method)
		return refuse(http.StatusMethodNotAllowed, "wrong_method", "this path takes only %s", r.method)
	case r.private && s.Token != "" && !bears(x.Header.Get("Authorization"), s.Token):
		x.header("WWW-Authenticate", "Bearer")
		return refuse(http.StatusUnauthorized, "wrong_token", `the token is missing or wrong; send it as "Authorization: Bearer TOKEN"`)
	}
	return nil
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return err == nil && address.IsLoopback() || strings.EqualFold(name, "localhost")
}

// bears compares hashes, so that the time taken tells neither the token's letters nor its length.
func bears(authorization, token string) bool {
	scheme, given, _ := strings.Cut(authorization, " ")
	a, b := sha256.Sum256([]byte(strings.TrimSpace(given))), sha256.Sum256([]byte(token))
	return subtle.ConstantTimeCompare(a[:], b[:]) == 1 && strings.EqualFold(scheme, "Bearer")
}
