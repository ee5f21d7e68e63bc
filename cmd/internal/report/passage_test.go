package report

import (
	"strings"
	"testing"

	"msum.example/msum/stages"
)

func TestContextIsTheNearEndsOfTheParagraph(t *testing.T) {
	far := strings.Repeat("é ", longestContext)
	for text, want := range map[string]string{
		"X":                       "X",
		"a X b":                   "a X b",
		far + "\na X b\n" + far:   "a X b",
		"top\n" + far + "X b":     "X b",
		"a X" + far + "\nclosing": "a X",
	} {
		d := newDraft(stages.Document{Text: text})
		if got := d.Text(contextOf(&d.Set, d.span(0, "X"))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
