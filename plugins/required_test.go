package plugins

import (
	standard "encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"msum.example/msum/stages"
)

var replies = map[string]string{
	`{"picks": [{"sentence": 0}, {"text": "Fog \"closed}\\"}]}`:                                         `picks[1] lacks the number "sentence", and "text" is no key`,
	`{"picks": [{"sentence": null}]}`:                                                                   `picks[0] lacks the number "sentence"`,
	`{"summary": [{"sentence": 1, "spans": [{"start": 0, "end": 4}]}]}`:                                 `summary[0].spans[0] lacks the number "document"`,
	`{"forms": [null, [[{"document": 0, "end": 4}]]]}`:                                                  `forms[1][0][0] lacks the number "start"`,
	`{"sentences":[{"document":0,"start":0,"end":9,"paragraph":0},{"document":0,"start":10,"end":12}]}`: `sentences[1] lacks the number "paragraph"`,
	`{"picks":[{"sentence":null}]}`:                                                                     `picks[0] lacks the number "sentence"`,
	`{"picks": [null]}`:                                                                                 `picks[0] is null`,
	`{"graph": {"a": [0], "b": [1], "weight": [ null ]}}`:                                               `graph.weight[0] is null`,
	`{"ranks": [1e-3, -2], "picks": [ {"Sentence" : 2, "spans": null, "x": {}} ]}`:                      "",
	`{"later": [[null, {"picks": [{}]}]], "notes": ["]"], "words": null}`:                               "",
	`{"documents": [{"name": "a", "translates": null, "fields": {"a": "}"}}]}`:                          "",
	`{"clusters": [{"sentences": []}], "eligible": [true, false]}`:                                      "",
}

func TestRequiredNumbers(t *testing.T) {
	for reply, want := range replies {
		if err := checkRequired([]byte(reply)); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", reply, err, want)
		}
	}
}

// FuzzRequired checks that any bytes are scanned to an end, and that Serve's own replies pass.
func FuzzRequired(f *testing.F) {
	for reply := range replies {
		f.Add([]byte(reply))
	}
	f.Fuzz(func(t *testing.T, reply []byte) {
		_ = checkRequired(reply)
		var layers stages.Layers
		if standard.Unmarshal(reply, &layers) == nil {
			whole, _ := standard.Marshal(layers)
			if err := checkRequired(whole); err != nil {
				t.Errorf("%s: %v", whole, err)
			}
		}
	})
}

func BenchmarkReply(b *testing.B) {
	const n = 200_000
	sentences, column := make([]stages.Sentence, n), make([]int32, n)
	for i := range n {
		sentences[i].Span, column[i] = stages.Span{Document: i / 20, Start: i, End: i + 99}, int32(i)
	}
	for name, layers := range map[string]stages.Layers{"objects": {Sentences: sentences}, "numbers": {Words: &stages.Words{Start: column}}} {
		reply, _ := json.Marshal(layers)
		b.Run(name+"/decode", func(b *testing.B) {
			for b.Loop() {
				_ = json.Unmarshal(reply, new(stages.Layers))
			}
		})
		b.Run(name+"/check", func(b *testing.B) {
			for b.Loop() {
				_ = checkRequired(reply)
			}
		})
	}
}
