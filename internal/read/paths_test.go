package read

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/stages"
)

func readPaths(t testing.TB, o Options, paths ...string) *Set {
	t.Helper()
	set, err := Paths(t.Context(), paths, o)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestASetsFolder(t *testing.T) {
	t.Chdir(writeFolder(t, "s/docs/b.txt", good, "s/docs/mt/a.txt", good, "s/docs/.hidden", good, "s/notes.txt", good, "s/refs/1.txt", "Quay shut.\n",
		"s/query.txt", "Which\nquay?\n", "flat/a.html", good, "flat/a_files/x.js", good, "flat/refs/1.txt", good, "flat/query.txt", "Why?"))
	set := readPaths(t, Options{}, "s")
	expect(t, "docs", names(set)+" "+set.Query, "b.txt mt/a.txt Which quay?")
	set = readPaths(t, Options{}, "flat")
	expect(t, "flat", names(set)+" "+set.Query, "a.html Why?")
	set = readPaths(t, Options{}, "flat/a.html", "flat/query.txt", "flat/refs")
	expect(t, "flat/*", names(set)+" "+set.Query, "a.html Why?")

	references, err := References("s", Options{})
	if err != nil || !slices.Equal(references, []string{"Quay shut.\n"}) {
		t.Errorf("references %q, %v", references, err)
	}
	members, err := Corpus(".")
	if err != nil || !slices.Equal(members, []Member{{"flat", "flat"}, {"s", "s"}}) {
		t.Errorf("members %v, %v", members, err)
	}
	if _, err := Text("absent.txt", Options{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an absent file: %v", err)
	}
}

func TestRules(t *testing.T) {
	wire := func(text string) string { return "<DOC><DOCNO>AFA20240325.1</DOCNO><TEXT>" + text + "</TEXT></DOC>" }
	t.Chdir(writeFolder(t, "mt/set/en/a.txt", good, "mt/set/mt/a.txt", good, "other/b.txt", good,
		"ids/1", wire(first), "ids/2", wire("أغلقت السلطات الرصيف الشرقي في الميناء يوم الاثنين."), "ids/3.mt.jsonl", `{"text": "One.", "origin": "english"}`))
	o := Options{Rules: []Rule{{Match: "**/mt/**", Origin: "mt"}, {Match: "**/*.mt.*", Origin: "mt"}, {Match: "**/AFA[0-9]*", IfLanguage: "en", Origin: "mt"}}}
	for arguments, want := range map[string]string{
		"mt/set":                          "en/a.txt= mt/a.txt=mt",
		"mt/set/mt mt/set/en":             "en/a.txt= mt/a.txt=mt",
		"mt/set/mt/a.txt":                 "a.txt=mt",
		"mt/set/en":                       "a.txt=",
		"mt/set/en other":                 "mt/set/en/a.txt= other/b.txt=",
		"other other/b.txt ./other/b.txt": "other/b.txt=",
		"ids":                             "1=mt 2= 3.mt.jsonl=english",
	} {
		paths := strings.Fields(arguments)
		set := readPaths(t, o, paths...)
		expect(t, arguments, list(set, func(d stages.Document) string { return d.Name + "=" + string(d.Origin) }), want)
		slices.Reverse(paths)
		expect(t, arguments+" reversed", reflect.DeepEqual(readPaths(t, o, paths...), set), true)
	}
}

func TestLinks(t *testing.T) {
	dir := writeFolder(t, "set/sub/a.txt", good, "elsewhere/b.txt", good, "private.txt", good)
	for link, target := range map[string]string{"set/up": "..", "set/again": "sub", "set/self": "self", "set/more": "../elsewhere", "elsewhere/back": "../set", "set/device": os.DevNull} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	set := readPaths(t, Options{}, filepath.Join(dir, "set"))
	expect(t, "names", names(set), "more/b.txt sub/a.txt")
	expect(t, "skipped", len(set.Skipped), 5)
}

func TestNothingToRead(t *testing.T) {
	t.Chdir(writeFolder(t, "empty/.keep", "", "pictures/a.gif", "GIF89a"))
	for path, says := range map[string]string{"absent": "absent: no such file", "empty": "empty: no documents", "pictures": "a.gif: a picture"} {
		if _, err := Paths(t.Context(), []string{path}, Options{}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestStandardInput(t *testing.T) {
	expect(t, "records", len(readPaths(t, Options{Stdin: strings.NewReader(strings.Repeat(`{"text": "One."}`+"\n", 9000))}, "-").Documents), 9000)
	_, err := Paths(t.Context(), []string{"-"}, Options{Stdin: endless("Yes. "), Limits: Limits{DocumentBytes: 1 << 16}})
	if err == nil || !strings.Contains(err.Error(), "document_bytes") {
		t.Errorf("endless input: %v", err)
	}
}

func TestAddresses(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/page":
			w.Header().Set("Content-Type", "text/html; charset=iso-8859-1")
			_, _ = io.WriteString(w, "<html><img src=/linked><link rel=stylesheet href=/linked><p>A caf\xe9.")
		case "/slow":
			_, _ = io.WriteString(w, "The quay")
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		case "/endless":
			_, _ = io.Copy(w, endless("Yes. "))
		case "/cut":
			w.Header().Set("Content-Length", "100")
			_, _ = io.WriteString(w, good)
		case "/linked":
			t.Error("a link was followed")
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()

	d := readPaths(t, Options{}, strings.Replace(server.URL, "//", "//ida:secret@", 1)+"/page").Documents[0]
	expect(t, "page", [3]string{d.Name, d.URL, d.Text}, [3]string{server.URL + "/page", server.URL + "/page", "A café."})
	for path, says := range map[string]string{"/slow": "fetch_seconds", "/endless": "document_bytes", "/cut": "could not be fetched", "/gone": "404"} {
		o := Options{Limits: Limits{DocumentBytes: 1 << 16}}
		if path == "/slow" {
			o.Limits.Fetch = 50 * time.Millisecond
		}
		if _, err := Paths(t.Context(), []string{server.URL + path}, o); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestKeysStayOutOfAddresses(t *testing.T) {
	for typed, want := range map[string]string{
		"https://ida:hush@a.example/a?id=7&k=hush#access=hush":    "https://a.example/a?id=7",
		"https://ida:hu/sh@a.example/a?hush":                      "https://a.example/a",
		"https://a.example/feed/4f9a1c0b7e2d48a6b3c5.rss":         "https://a.example/feed/***.rss",
		"https://a.example:8080/@ida/covid-19-toll-2024;sid=hush": "https://a.example:8080/@ida/covid-19-toll-2024",
	} {
		expect(t, typed, printable(typed), want)
	}

	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("seen"); err != nil {
			http.SetCookie(w, &http.Cookie{Name: "seen", Value: "1"})
			http.Redirect(w, r, r.URL.String(), http.StatusFound)
			return
		}
		expect(t, "referrer", r.Referer(), "")
		_, _ = io.WriteString(w, `{"id": "http://a.example/1?u=hush", "url": "http://a.example/1?n=2&api_key=other", "next": "http://a.example/?k=hush", "text": "One."}`)
	}))
	defer server.Close()
	d := readPaths(t, Options{}, server.URL+"/a?k=hush").Documents[0]
	expect(t, "record", [3]string{d.Name, d.URL, d.Fields["next"]}, [3]string{"http://a.example/1", "http://a.example/1?n=2", "http://a.example/"})
}

func TestWhatAHeapLeavesOutIsNamed(t *testing.T) {
	t.Chdir(writeFolder(t, "set/docs/a.txt", good, "set/refs/1.txt", good, "heap/docs/a.txt", good, "heap/b.txt", good, "heap/refs/c.txt", good, "flat/a.txt", good, "flat/sport/refs/b.txt", good))
	for path, want := range map[string]string{"set": "", "heap": "b.txt refs/ ", "flat": "sport/refs/ "} {
		got := ""
		for _, s := range readPaths(t, Options{}, path).Skipped {
			got += s.Name + " "
		}
		expect(t, path, got, want)
	}
}

func TestCorporaReadWhole(t *testing.T) {
	sets, _ := filepath.Glob(filepath.Join(corpora.Path(t, "news"), "*", "*"))
	for _, dir := range sets {
		set := readPaths(t, Options{}, dir)
		if len(set.Skipped) > 0 {
			t.Errorf("%s: %v", dir, set.Skipped)
		}
		for _, d := range set.Documents {
			for _, markup := range []string{"(AP) _", "(AP) -", "(Xinhua) -", "$DATEMD", "UNKNOWN_", "&QL;", "&UR;", "<P>", "MATERIAL FOLLOWS"} {
				if strings.Contains(d.Text, markup) {
					t.Errorf("%s: %s has %s", dir, d.Name, markup)
				}
			}
		}
	}
}
