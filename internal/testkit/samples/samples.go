// Package samples makes small analysed sets for tests.
package samples

import (
	"fmt"
	"strings"
	"testing"

	"msum.example/msum/stages"
	"msum.example/msum/stages/text"
	"msum.example/msum/stages/timeline"
)

// Set returns articles with their languages, sentences, words, terms and
// dates. An article may start with its date and a bar: "2024-03-04|Rain fell."
func Set(tb testing.TB, articles ...string) *stages.Set {
	tb.Helper()
	set := stages.Set{Request: stages.Request{Limit: stages.Limit{Unit: stages.UnitWords, Size: 100}, Explain: true}}
	for i, article := range articles {
		document := stages.Document{Name: fmt.Sprint(i), Text: article}
		if date, body, dated := strings.Cut(article, "|"); dated {
			document.Date, document.Text = date, body
		}
		set.Documents = append(set.Documents, document)
	}
	var steps []stages.Step
	for _, stage := range append(text.Stages(), timeline.Stages()...) {
		if name := stage.Spec().Name; name == "language" || name == "dates" {
			steps = append(steps, stages.Step{Stage: stage})
		} else if name == "segment" {
			steps = append(steps, stages.Step{Stage: stage, With: map[string]any{"foreign": "keep"}})
		}
	}
	pipeline, err := stages.Pipeline{}.Then(steps...)
	if err == nil {
		set, err = pipeline.Run(tb.Context(), set)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return &set
}
