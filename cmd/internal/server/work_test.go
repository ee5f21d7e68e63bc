package server

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/config"
	"msum.example/msum/stages"
)

const summarizing, digesting = "POST /v1/summarize", "POST /v1/digest"

func TestAnswersAreTheLibrarys(t *testing.T) {
	h := start(t, nil)
	s := must(msum.New(t.Context(), nil))
	defer s.Close()
	in := must(msum.FromArticles(s.Config(), msum.Article{Text: ferry}, msum.Article{Text: ferry2}, msum.Article{Text: bakery}))
	in.Limit = stages.Limit{Unit: stages.UnitChars, Size: 150}
	for _, name := range report.Names() {
		format := must(report.Named(name))
		var summary, digest bytes.Buffer
		must(0, format.Write(&summary, must(s.Summarize(t.Context(), in))))
		must(0, format.WriteDigest(&digest, must(s.Digest(t.Context(), in, msum.DigestOptions{}))))
		for route, want := range map[string]string{summarizing: summary.String(), digesting: digest.String()} {
			got := h.do(route, asking(object{"format": name, "chars": 150}, ferry, ferry2, bakery))
			if got.body != want || got.header.Get("Content-Type") != format.MediaType {
				t.Errorf("%s as %s: got %s\n%s\nwant\n%s", route, name, got.header.Get("Content-Type"), got.body, want)
			}
		}
	}
}

func TestUploads(t *testing.T) {
	h := start(t, nil)
	body, header := form("files=mt/a.txt", ferry, "files=b.txt.gz", gzipped(ferry2), "files=c.pdf", "%PDF-1.7", "words", " 30 ", "chars", "", "pipeline", "LEAD")
	var r msum.Result
	must(0, json.Unmarshal([]byte(h.do(summarizing, body, header...).body), &r))
	if len(r.Documents) != 2 || r.Documents[1].Origin != stages.MT || len(r.Skipped) != 1 || r.Route != "lead" || !strings.Contains(r.Signature, "words:30") {
		t.Errorf("got %+v", r)
	}
	body, header = form("files=a.txt", ferry, "files=b.gz", gzipped(ferry2)[:20], "format", "text")
	for _, route := range []string{summarizing, digesting} {
		h.want(h.do(route, body, header...), http.StatusOK, "\n\nSkipped b.gz: ")
	}
	h.want(h.do(summarizing, gzipped("\ufeff"+asking(nil, ferry)), "Content-Encoding", "gzip"), http.StatusOK, "Solvei")
}

func TestKnown(t *testing.T) {
	h := start(t, nil)
	yesterday := h.do(summarizing, asking(nil, ferry)).body
	for _, known := range []any{json.RawMessage(yesterday), object{"text": ferry}} {
		h.want(h.do(summarizing, asking(object{"known": []any{known}}, ferry)), http.StatusOK, `"summary": ""`)
	}
	body, header := form("files=a.txt", ferry, "files=b.txt", bakery, "known=yesterday.json", h.do(digesting, asking(nil, ferry)).body)
	today := h.do(digesting, body, header...)
	h.want(today, http.StatusOK, `"status": "unchanged"`)
	h.want(today, http.StatusOK, `"status": "new"`)
}

func TestRequestsOpenNothing(t *testing.T) {
	h := start(t, nil)
	own := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("an address in a request was fetched") }))
	defer own.Close()
	folder := t.TempDir()
	article, settings := filepath.Join(folder, "a.txt"), filepath.Join(folder, "c.yaml")
	must(0, os.WriteFile(article, []byte(bakery), 0o600))
	must(0, os.WriteFile(settings, []byte("words: 50"), 0o600))

	for _, name := range []string{settings, "mse2005.yaml"} {
		h.want(h.do(summarizing, asking(object{"pipeline": name}, ferry)), http.StatusBadRequest, "has no pipeline")
	}
	for _, name := range []string{article, own.URL} {
		body, header := form("files="+name, ferry, "files", name, "known="+name, ferry2)
		for _, r := range []reply{
			h.do(summarizing, body, header...),
			h.do(summarizing, asking(object{"documents": []any{name, object{"id": name, "url": name, "text": ferry}}})),
		} {
			if h.want(r, http.StatusOK, "Rescuers"); strings.Contains(r.body, "bakers") {
				t.Errorf("%s was opened", name)
			}
		}
	}
}

func TestBadRequests(t *testing.T) {
	h := start(t, nil)
	for body, cause := range map[string]string{
		``:                          "EOF",
		`{"documents": [`:           "unexpected EOF",
		`[]`:                        "the body cannot be a JSON array",
		`{}`:                        "there are no articles",
		`{"documents": [{"a": 1}]}`: `has no \"text\"`,
		"{\"query\": \"\xff\"}":     "not UTF-8",
		asking(nil, ferry) + "{}":   "something follows",

		asking(object{"word": 5}, ferry):                          `\"words\"`,
		asking(object{"set": "isolation=process"}, ferry):         `there is no field \"set\"`,
		asking(object{"words": "5"}, ferry):                       "words cannot be a JSON string",
		asking(object{"words": 0}, ferry):                         "words must be from 1",
		asking(object{"words": 50, "bytes": 50}, ferry):           "only one of",
		asking(object{"format": "pdf"}, ferry):                    "there is no format",
		asking(object{"top": 3}, ferry):                           "narrow a digest",
		asking(object{"query": strings.Repeat("a", 5000)}, ferry): "at most 4096 bytes",
	} {
		h.want(h.do(summarizing, body), http.StatusBadRequest, cause)
	}
	h.want(h.do(digesting, asking(object{"since": "soon"}, ferry)), http.StatusBadRequest, "since")
	h.want(h.do(digesting, asking(object{"perspectives": "country"}, ferry)), http.StatusBadRequest, `"field": "perspectives"`)
	h.want(h.do(summarizing, asking(object{"perspectives": "country"}, ferry)), http.StatusBadRequest, "no document has the field")
	h.want(h.do(summarizing, asking(object{"words": 1}, ferry)), http.StatusUnprocessableEntity, "nothing_fits")
	h.want(h.do(summarizing, asking(nil, " ")), http.StatusUnprocessableEntity, "unreadable")
	h.want(h.do(summarizing, ferry, "Content-Type", "text/plain"), http.StatusUnsupportedMediaType, "application/json")
	h.want(h.do(summarizing, ferry, "Content-Encoding", "br"), http.StatusUnsupportedMediaType, "gzip")
	h.want(h.do(summarizing, ferry, "Content-Encoding", "gzip"), http.StatusBadRequest, "not whole gzip")
	h.want(h.do("GET /v1/summarize", ""), http.StatusMethodNotAllowed, "only POST")
	h.want(h.do("GET /v2", ""), http.StatusNotFound, "openapi.json")

	body, header := form("files=a.txt", ferry, "files=b.txt", ferry2)
	for _, cut := range []int{10, 100, len(ferry2) + 70} {
		h.want(h.do(summarizing, body[:len(body)-cut], header...), http.StatusBadRequest, "the form is broken")
	}
	body, header = form("file=a.txt", ferry)
	h.want(h.do(summarizing, body, header...), http.StatusBadRequest, `\"files\"`)
	body, header = form("files=a.txt", ferry, "known=a.pdf", "%PDF-1.7")
	h.want(h.do(summarizing, body, header...), http.StatusUnprocessableEntity, "known: ")
}

func TestLogsHoldNothingThatAClientWrote(t *testing.T) {
	h := start(t, nil)
	const secret = "Zebulon"
	text := secret + " resigned from the harbour board on Monday."
	body, header := form("files="+secret, "%PDF-", "query", secret)
	h.want(h.do(summarizing, asking(object{"query": secret}, text), "User-Agent", secret), http.StatusOK, secret)
	h.want(h.do(summarizing, body, header...), http.StatusUnprocessableEntity, secret)
	h.want(h.do(summarizing, asking(object{"pipeline": secret}, text)), http.StatusBadRequest, secret)
	h.want(h.do(summarizing, scripted("Panic as "+text)), http.StatusInternalServerError, secret)
	h.want(h.do(secret+" /"+secret+"?"+secret, ""), http.StatusNotFound, "not_found")

	// What a plugin wrote is not for clients either.
	crashed := h.do(summarizing, scripted("Crash as "+text))
	h.want(crashed, http.StatusBadGateway, `plugin \"mine\" failed`)
	var d msum.Digest
	must(0, json.Unmarshal([]byte(h.do(digesting, scripted("Crash as "+text)).body), &d))
	must(0, h.stop())
	log := h.log.String()
	if told := log + crashed.body + d.Stories[0].Problem; strings.Contains(told, secret) || !d.Stories[0].Failed {
		t.Errorf("text got out, or the story did not fail:\n%s", told)
	}
	if strings.Count(log, `"msg":"request"`) != 7 || !strings.Contains(log, `"stories":1,"failed":1`) ||
		!strings.Contains(log, `"pipeline":"scripted","format":"json","documents":1,"skipped":0,"code":"plugin_failed","step":"lead"`) {
		t.Errorf("the log lacks something:\n%s", log)
	}
}

func BenchmarkSummarize(b *testing.B) {
	c := must(config.Load(""))
	base := must(msum.New(b.Context(), c))
	defer base.Close()
	s := must(New(b.Context(), base, Options{Pipelines: []Pipeline{{Config: c}}, Limits: DefaultLimits(), Log: slog.New(slog.NewJSONHandler(io.Discard, nil))}))
	var texts []string
	for _, document := range must(msum.Read(b.Context(), c, "../../../testdata/corpus/flood")).Documents {
		texts = append(texts, document.Text)
	}
	for _, format := range []string{"json", "html"} {
		body := asking(object{"format": format}, texts...)
		b.Run(format, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				request, answer := httptest.NewRequest(http.MethodPost, "http://localhost/v1/summarize", strings.NewReader(body)), httptest.NewRecorder()
				request.Header.Set("Content-Type", "application/json")
				if s.ServeHTTP(answer, request); answer.Code != http.StatusOK {
					b.Fatal(answer.Body)
				}
			}
		})
	}
}
