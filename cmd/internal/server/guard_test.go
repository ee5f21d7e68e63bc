package server

import (
	"net/http"
	"strings"
	"testing"
)

const token = "0123456789abcdef"

// Address only resolves, so nothing here listens or connects.
func TestOnlyLoopbackGoesWithoutAToken(t *testing.T) {
	for _, c := range []struct{ address, token, refusal string }{
		{"127.0.0.1:0", "", ""},
		{"[::1]:0", "", ""},
		{":0", "", "needs a token"},
		{"0.0.0.0:0", "", "needs a token"},
		{"[::]:0", "", "needs a token"},
		{"", "", "needs a token"},
		{":0", token, ""},
		{":0", "short", "at least 16"},
		{"127.0.0.1:0", token + " é", "ASCII"},
		{"8080", "", "HOST:PORT"},
	} {
		if _, err := Address(c.address, c.token); (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

// Every request goes to the test's own server; only its headers name others.
func TestHostAndOrigin(t *testing.T) {
	h := start(t, nil)
	body := asking(nil, ferry)
	for _, header := range [][]string{{"Host", "LOCALHOST:9"}, {"Host", "[::1]"}, {"Origin", h.url}, {"Origin", h.url, "Sec-Fetch-Site", "same-origin"}} {
		h.want(h.do(summarizing, body, header...), http.StatusOK, "Solvei")
	}
	for _, host := range []string{"other.example", "localhost.other.example", "127.0.0.1.other.example:80"} {
		h.want(h.do(summarizing, body, "Host", host, "Origin", "http://"+host, "Sec-Fetch-Site", "same-origin"), http.StatusForbidden, "wrong_host")
		h.want(h.do("GET /", "", "Host", host), http.StatusForbidden, "wrong_host")
	}
	for _, header := range [][]string{{"Origin", "http://other.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1"}, {"Sec-Fetch-Site", "same-site"}} {
		h.want(h.do(summarizing, body, header...), http.StatusForbidden, "wrong_origin")
	}
	if preflight := h.do("OPTIONS /v1/summarize", "", "Origin", "http://other.example"); preflight.header.Get("Access-Control-Allow-Origin") != "" {
		t.Error("another origin is allowed")
	}
	if policy := h.do("GET /", "").header.Get("Content-Security-Policy"); !strings.Contains(policy, "frame-ancestors 'none'") {
		t.Errorf("another site may frame the page: %s", policy)
	}
}

func TestToken(t *testing.T) {
	h := start(t, func(o *Options) { o.Token = token })
	for _, route := range []string{summarizing, digesting, "GET /v1/pipelines"} {
		for _, wrong := range []string{"", "Bearer", "Bearer " + token[1:], "Bearer " + token + "0", "Basic " + token, token} {
			h.want(h.do(route, asking(nil, ferry), "Authorization", wrong), http.StatusUnauthorized, "wrong_token")
		}
		h.want(h.do(route, asking(nil, ferry), "Authorization", "bearer "+token, "Host", "news.example"), http.StatusOK, "{")
	}
	h.want(h.do(summarizing, "", "Authorization", "Bearer "+token, "Origin", "http://other.example"), http.StatusForbidden, "wrong_origin")
	h.want(h.do("GET /healthz", ""), http.StatusOK, `"ok"`)
	must(0, h.stop())
	if strings.Contains(h.log.String(), token[1:]) {
		t.Error("the token is in the log")
	}
}
