package translate

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/stages"
)

// The shapes are those of libretranslate/app.py and of OpenAI's API reference.
func TestRequests(t *testing.T) {
	isolate(t)
	t.Setenv("OTHER_KEY", secret)
	for _, c := range []struct{ by, path, want string }{
		{"libretranslate", "", "/translate"},
		{"libretranslate", "/lt/translate/", "/lt/translate"},
		{"openai", "/", "/v1/chat/completions"},
		{"openai", "/api/v1", "/api/v1/chat/completions"},
		{"openai", "/v1/chat/completions", "/v1/chat/completions"},
	} {
		f := newFake(t, c.by, nil)
		translated(t, f.options("endpoint", f.url+c.path, "key_env", "OTHER_KEY"), "", french())
		got := f.seen()[0]
		if got.request.Method != http.MethodPost || got.request.URL.String() != c.want || got.request.Header.Get("Content-Type") != "application/json" {
			t.Errorf("%v: %s %s", c, got.request.Method, got.request.URL)
		}
		if want := []string{"Le pont", "Le pont est fermé.", "Le maire est parti.", "Les travaux", "La route est ouverte."}; !slices.Equal(got.sentences, want) {
			t.Errorf("%v: sent %q", c, got.sentences)
		}
		b, bearer := got.body, got.request.Header.Get("Authorization")
		if c.by == "openai" && (bearer != "Bearer "+secret || b["model"] != "tiny" || b["temperature"] != 0.0) ||
			c.by != "openai" && (bearer != "" || b["api_key"] != secret || b["source"] != "fr" || b["target"] != "en" || b["format"] != "text") {
			t.Errorf("%v: %q, %v", c, bearer, b)
		}
	}
}

type intercept = func(*fake, http.ResponseWriter, call) bool

func answering(change func([]string) []string) intercept {
	return func(f *fake, w http.ResponseWriter, c call) bool {
		f.answer(w, change(c.sentences))
		return true
	}
}

func refusing(status int, message string) intercept {
	return func(f *fake, w http.ResponseWriter, _ call) bool { return f.refuse(w, status, message) }
}

func TestRecovers(t *testing.T) {
	above := func(size int, fault intercept) intercept {
		return func(f *fake, w http.ResponseWriter, c call) bool { return len(c.sentences) > size && fault(f, w, c) }
	}
	for name, c := range map[string]struct {
		intercept intercept
		with      []any
		calls     int
	}{
		"429 then 503": {func(f *fake, w http.ResponseWriter, c call) bool {
			return c.number < 2 && f.refuse(w, []int{429, 503}[c.number], "busy")
		}, nil, 3},
		"size limit": {above(2, refusing(400, "Invalid request: request (5) exceeds text limit (2)")), nil, 4},
		// The wordings are those of llama.cpp's server and of Ollama's llm/llama_server.go.
		"llama.cpp's context": {above(2, refusing(500, "Context size has been exceeded.")), nil, 4},
		"Ollama's context":    {above(2, refusing(400, "the prompt is longer than the context length currently available to the model")), nil, 4},
		"413":                 {above(2, refusing(413, "")), nil, 4},
		"short reply":         {above(2, answering(func(s []string) []string { return s[1:] })), nil, 4},
		"batch_chars":         {nil, []any{"batch_chars", 30}, 3},
	} {
		t.Run(name, func(t *testing.T) {
			eachAPI(t, func(t *testing.T, by string) {
				isolate(t)
				f := newFake(t, by, c.intercept)
				set := translated(t, f.options(c.with...), "", french())
				if len(set.Documents) != 2 || set.Documents[1].Text != strings.ToUpper(french().Text) || len(f.seen()) != c.calls {
					t.Errorf("after %d calls, want %d: %+v", len(f.seen()), c.calls, set)
				}
			})
		})
	}
}

func TestChatRecovers(t *testing.T) {
	for name, fault := range map[string]intercept{
		"fixed temperature": func(f *fake, w http.ResponseWriter, c call) bool {
			return c.body["temperature"] != nil && f.refuse(w, 400, "Unsupported value: 'temperature'")
		},
		"cut off": func(_ *fake, w http.ResponseWriter, c call) bool {
			if c.number == 0 {
				complete(w, `{"01":"a","02":"The bridge","03":"The mayor","04":"Works","05":"The road"}`, "length")
			}
			return c.number == 0
		},
	} {
		isolate(t)
		if set := translated(t, newFake(t, "openai", fault).options(), "", french()); len(set.Documents) != 2 || set.Documents[1].Headline != "LE PONT" {
			t.Errorf("%s: %+v", name, set)
		}
	}
}

func TestFailureIsToldAndNotCached(t *testing.T) {
	each := func(text string) intercept {
		return answering(func(s []string) []string { return slices.Repeat([]string{text}, len(s)) })
	}
	encoded := base64.StdEncoding.EncodeToString([]byte(secret))
	for name, c := range map[string]struct {
		intercept intercept
		key, want string
		with      []any
	}{
		"500":       {intercept: refusing(500, "out of\x1b memory"), want: "answered 500 Internal Server Error (out of memory)"},
		"bad key":   {intercept: refusing(401, "wrong key "+secret[:9]+"*** "+encoded), key: secret, want: "401 Unauthorized; put a valid key in MSUM_TRANSLATE_KEY"},
		"echo":      {intercept: each("Hello " + secret), key: secret, want: "put the key in its reply"},
		"empty":     {intercept: each(" "), want: "empty or cut short"},
		"rambling":  {intercept: each(strings.Repeat("on and ", 99)), want: "far longer"},
		"none":      {intercept: answering(func([]string) []string { return nil }), want: "one translation for each"},
		"unchanged": {intercept: answering(slices.Clone), want: "unchanged"},
		"no body":   {intercept: func(*fake, http.ResponseWriter, call) bool { return true }, want: "check the endpoint"},
		"hang": {intercept: func(_ *fake, _ http.ResponseWriter, c call) bool { <-c.request.Context().Done(); return true },
			with: []any{"timeout_seconds", 0.02, "retries", 0}, want: "no answer in 20ms"},
		"not HTTP": {intercept: func(_ *fake, w http.ResponseWriter, _ call) bool {
			conn, _, _ := http.NewResponseController(w).Hijack()
			fmt.Fprintln(conn, secret)
			return conn.Close() == nil
		}, with: []any{"retries", 0}, key: secret, want: "broke off"},
		"long wait": {intercept: func(_ *fake, w http.ResponseWriter, _ call) bool {
			w.Header().Set("Retry-After", "3600")
			w.WriteHeader(http.StatusTooManyRequests)
			return true
		}, want: "check your quota"},
	} {
		t.Run(name, func(t *testing.T) {
			eachAPI(t, func(t *testing.T, by string) {
				folder := isolate(t)
				t.Setenv("MSUM_TRANSLATE_KEY", c.key)
				set := translated(t, newFake(t, by, c.intercept).options(c.with...), "", french())
				if len(set.Documents) != 1 || set.Documents[0].Text != french().Text || set.Documents[0].Fault == "" ||
					len(set.Notes) != 1 || !strings.Contains(set.Notes[0], c.want) {
					t.Errorf("want a note with %q: %+v", c.want, set)
				}
				if all := fmt.Sprint(set); strings.Contains(all, secret[:9]) || strings.Contains(all, encoded) {
					t.Errorf("the key is in %s", all)
				}
				if kept, _ := os.ReadDir(folder); len(kept) > 0 {
					t.Errorf("cached %v", kept)
				}
			})
		})
	}
}

func TestRedirectIsNotFollowed(t *testing.T) {
	eachAPI(t, func(t *testing.T, by string) {
		isolate(t)
		elsewhere := newFake(t, by, nil)
		f := newFake(t, by, func(_ *fake, w http.ResponseWriter, c call) bool {
			http.Redirect(w, c.request, elsewhere.url, http.StatusTemporaryRedirect)
			return true
		})
		if set := translated(t, f.options(), "", french()); len(elsewhere.seen()) > 0 || !strings.Contains(set.Notes[0], "redirects are not followed") {
			t.Errorf("%d calls elsewhere, notes %q", len(elsewhere.seen()), set.Notes)
		}
	})
}

func TestOneFailureSparesTheOthers(t *testing.T) {
	isolate(t)
	basque, poison := french(), french()
	basque.Language, poison.Headline = "eu", "Poison"
	f := newFake(t, "libretranslate", func(f *fake, w http.ResponseWriter, c call) bool {
		return c.body["source"] == "eu" && f.refuse(w, 400, "eu is not supported") || c.sentences[0] == "Poison" && f.refuse(w, 500, "")
	})
	d := translated(t, f.options(), "", basque, poison, french()).Documents
	if len(d) != 4 || *d[3].Translates != 2 || d[0].Fault != "" || d[1].Fault == "" {
		t.Errorf("got %+v", d)
	}
}

func TestDeadServerIsLeftAlone(t *testing.T) {
	for status, want := range map[int]int{http.StatusForbidden: 1, http.StatusBadGateway: patience * 2} {
		isolate(t)
		f := newFake(t, "libretranslate", refusing(status, ""))
		set := translated(t, f.options("retries", 1), "", slices.Repeat([]stages.Document{french()}, 20)...)
		if len(f.seen()) != want || len(set.Notes) != 1 || !strings.HasPrefix(set.Notes[0], "a, a, a and 17 more kept untranslated") {
			t.Errorf("%d: %d calls, want %d; notes %q", status, len(f.seen()), want, set.Notes)
		}
	}
}

func TestARefusedTextCostsOnlyItsDocument(t *testing.T) {
	for name, refusal := range map[string]intercept{
		"filter":     refusing(400, "The response was filtered (content_filter)"),
		"moderation": refusing(403, "This model requires moderation, and the input was flagged"),
		"any 400":    refusing(400, "no"),
		"one text":   refusing(500, "Cannot translate text: list index out of range"),
		"too long":   refusing(500, "Context size has been exceeded."),
	} {
		t.Run(name, func(t *testing.T) {
			eachAPI(t, func(t *testing.T, by string) {
				isolate(t)
				refused := french()
				refused.Headline = "Refus"
				f := newFake(t, by, func(f *fake, w http.ResponseWriter, c call) bool {
					return c.sentences[0] == "Refus" && refusal(f, w, c)
				})
				d := translated(t, f.options(), "", append(slices.Repeat([]stages.Document{refused}, patience), french())...).Documents
				if len(d) != patience+2 || *d[patience+1].Translates != patience || d[0].Fault == "" {
					t.Errorf("got %+v", d)
				}
			})
		})
	}
}

func TestLibreTranslateCallsNorwegianBokmal(t *testing.T) {
	isolate(t)
	f := newFake(t, "libretranslate", nil)
	translated(t, f.options(), "", stages.Document{Name: "a", Language: "no", Text: "Brua er stengt."})
	into := translated(t, f.options(), "no", french()).Documents[1]
	if calls := f.seen(); calls[0].body["source"] != "nb" || calls[1].body["target"] != "nb" || into.Language != "no" {
		t.Errorf("sent %v and %v, and got %+v", calls[0].body, calls[1].body, into)
	}
}

func TestAKeyInThePathIsNotRepeated(t *testing.T) {
	for name, fault := range map[string]intercept{
		"404": func(f *fake, w http.ResponseWriter, c call) bool {
			return f.refuse(w, 404, "Cannot POST "+c.request.URL.Path)
		},
		"broke off": func(*fake, http.ResponseWriter, call) bool { panic(http.ErrAbortHandler) },
	} {
		eachAPI(t, func(t *testing.T, by string) {
			isolate(t)
			f := newFake(t, by, fault)
			all := fmt.Sprint(translated(t, f.options("endpoint", f.url+"/"+secret, "retries", 0), "", french()))
			if !strings.Contains(all, name) || strings.Contains(all, secret) {
				t.Errorf("want %q and no key in %s", name, all)
			}
		})
	}
}
