package translate

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"msum.example/msum/stages"
)

const secret = "sk-4f9a1c77e0b2d3"

func french() stages.Document {
	return stages.Document{
		Name: "a", Language: "fr", Origin: stages.Foreign, Headline: "Le pont", Source: "Le Quai", Date: "2024-03-05",
		Text: "Le pont est fermé. Le maire est parti.\nLes travaux\n2024\nLa route est ouverte.", Headings: []int{40},
	}
}

// isolate gives a test its own cache and no key, and returns the cache's folder.
func isolate(t *testing.T) string {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	t.Setenv("MSUM_TRANSLATE_KEY", "")
	pacers.Clear()
	folder, _ := os.UserCacheDir()
	return filepath.Join(folder, "msum", "translations")
}

func translated(t *testing.T, with map[string]any, language string, documents ...stages.Document) stages.Set {
	t.Helper()
	pipeline, err := stages.Pipeline{}.Then(stages.Step{Stage: Stages()[0], With: with})
	if err != nil {
		t.Fatal(err)
	}
	set, err := pipeline.Run(t.Context(), stages.Set{Request: stages.Request{Language: language}, Layers: stages.Layers{Documents: documents}})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// A call is a request as a fake server read it.
type call struct {
	number    int
	request   *http.Request
	body      map[string]any
	sentences []string
}

// A fake is a loopback server of either API that translates into capitals.
type fake struct {
	by, url string
	mu      sync.Mutex
	calls   []call
}

// newFake starts a server. If intercept returns true, it has answered the call itself.
func newFake(t *testing.T, by string, intercept func(*fake, http.ResponseWriter, call) bool) *fake {
	f := &fake{by: by}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := call{request: r}
		data, _ := io.ReadAll(r.Body)
		var body struct {
			Q        []string
			Messages []struct{ Content string }
		}
		if json.Unmarshal(data, &c.body) != nil || json.Unmarshal(data, &body) != nil {
			t.Errorf("not JSON: %s", data)
		}
		if c.sentences = body.Q; by == "openai" {
			var byNumber map[string]string
			_ = json.Unmarshal([]byte(body.Messages[1].Content), &byNumber)
			c.sentences = unnumbered(byNumber)
		}
		f.mu.Lock()
		c.number, f.calls = len(f.calls), append(f.calls, c)
		f.mu.Unlock()
		if intercept == nil || !intercept(f, w, c) {
			f.answer(w, strings.Split(strings.ToUpper(strings.Join(c.sentences, "\n")), "\n"))
		}
	}))
	t.Cleanup(server.Close)
	f.url = server.URL
	return f
}

func (f *fake) answer(w io.Writer, sentences []string) {
	if f.by == "libretranslate" {
		_ = json.NewEncoder(w).Encode(map[string]any{"translatedText": sentences})
		return
	}
	content, _ := json.Marshal(numbered(sentences))
	complete(w, "<think>{}</think>\n```json\n"+string(content)+"\n```", "stop")
}

func complete(w io.Writer, content, reason string) {
	_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"finish_reason": reason, "message": map[string]string{"content": content}}}})
}

func (f *fake) refuse(w http.ResponseWriter, status int, message string) bool {
	w.Header().Set("Retry-After", "0")
	w.WriteHeader(status)
	var explanation any = message
	if f.by == "openai" {
		explanation = map[string]string{"message": message}
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"error": explanation})
	return true
}

func (f *fake) seen() []call {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.calls
}

func (f *fake) options(more ...any) map[string]any {
	with := map[string]any{"by": f.by, "endpoint": f.url, "model": "tiny", "requests": 1}
	for i := 0; i < len(more); i += 2 {
		with[more[i].(string)] = more[i+1]
	}
	return with
}

func eachAPI(t *testing.T, test func(t *testing.T, by string)) {
	for _, by := range []string{"libretranslate", "openai"} {
		t.Run(by, func(t *testing.T) { test(t, by) })
	}
}

func TestTranslationKeepsLinesFieldsAndAlignment(t *testing.T) {
	eachAPI(t, func(t *testing.T, by string) {
		isolate(t)
		english := stages.Document{Name: "b", Language: "en", Origin: stages.English, Text: "It is shut."}
		f := newFake(t, by, nil)
		set := translated(t, f.options(), "", french(), english)
		want := french()
		want.Name, want.Language, want.Origin, want.Translates = "a [en]", "en", stages.MT, new(0)
		want.Headline, want.Text = "LE PONT", strings.ToUpper(want.Text)
		want.Aligned = []stages.Alignment{{At: 0, End: 19}, {At: 20, Start: 20, End: 39}, {At: 40, Start: 40, End: 51}, {At: 52, Start: 52, End: 56}, {At: 57, Start: 57, End: 78}}
		if !reflect.DeepEqual(set.Documents, []stages.Document{french(), english, want}) || set.Notes != nil {
			t.Errorf("got %+v", set)
		}
		if again := translated(t, f.options("cache", false), "", set.Documents...); len(again.Documents) != 3 {
			t.Errorf("a second pass gave %d documents", len(again.Documents))
		}
		if set := translated(t, f.options(), "fr", french(), english); len(set.Documents) != 3 || set.Documents[2].Name != "b [fr]" {
			t.Errorf("into French: %+v", set.Documents)
		}
	})
}

func TestCacheIsByContentAndSettings(t *testing.T) {
	folder := isolate(t)
	t.Setenv("MSUM_TRANSLATE_KEY", secret)
	f := newFake(t, "openai", nil)
	renamed, changed := french(), french()
	renamed.Name, changed.Headline = "z", "Un pont"
	damage := func() {
		files, _ := filepath.Glob(filepath.Join(folder, "*"))
		for _, file := range files {
			if data, _ := os.ReadFile(file); strings.Contains(string(data), secret) {
				t.Errorf("the key is in %s", file)
			}
			if err := os.WriteFile(file, []byte(`["LE`), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, step := range []struct {
		name     string
		document stages.Document
		with     []any
		language string
		before   func()
		calls    int
	}{
		{name: "first", document: french(), calls: 1},
		{name: "renamed", document: renamed, calls: 1},
		{name: "changed", document: changed, calls: 2},
		{name: "another model", document: french(), with: []any{"model", "large"}, calls: 3},
		{name: "another target", document: french(), language: "de", calls: 4},
		{name: "switched off", document: french(), with: []any{"cache", false}, calls: 5},
		{name: "damaged", document: french(), before: damage, calls: 6},
	} {
		if step.before != nil {
			step.before()
		}
		if set := translated(t, f.options(step.with...), step.language, step.document); len(set.Documents) != 2 || len(f.seen()) != step.calls {
			t.Errorf("%s: %d documents after %d calls, want 2 after %d", step.name, len(set.Documents), len(f.seen()), step.calls)
		}
	}
}

func TestUnwritableCacheCostsNoTranslation(t *testing.T) {
	folder := isolate(t)
	if err := os.MkdirAll(filepath.Dir(folder), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(folder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	set := translated(t, newFake(t, "libretranslate", nil).options(), "", french())
	if len(set.Documents) != 2 || len(set.Notes) != 1 || !strings.Contains(set.Notes[0], "not cached") {
		t.Errorf("%d documents, notes %q", len(set.Documents), set.Notes)
	}
}
