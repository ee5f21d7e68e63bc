package simplify_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"msum.example/msum/simplify"
)

// TestRules holds each sentence of testdata/rules.txt to what stands there.
func TestRules(t *testing.T) {
	file, err := os.ReadFile("testdata/rules.txt")
	if err != nil {
		t.Fatal(err)
	}
	language, unmark := "en", strings.NewReplacer("{", "", "}", "")
	for _, want := range regexp.MustCompile(`(?m)^[^#\s].*(\n  .*)*`).FindAllString(string(file), -1) {
		if code, ok := strings.CutPrefix(want, "language: "); ok {
			language = code
			continue
		}
		marked, _, _ := strings.Cut(want, "\n")
		if got := describe(simplify.Sentence{Text: unmark.Replace(marked), Language: language}); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

// describe gives a sentence with its cuts in braces, and what is left of it where that differs.
func describe(s simplify.Sentence) string {
	var out strings.Builder
	cuts := simplify.Cuts(s)
	for at := range len(s.Text) + 1 {
		for _, cut := range cuts {
			switch at {
			case cut.Start:
				out.WriteByte('{')
			case cut.End:
				out.WriteByte('}')
			}
		}
		out.WriteString(s.Text[at:min(at+1, len(s.Text))])
	}
	if left := simplify.Spell(s.Text, simplify.Keep(s.Text, cuts)); left != s.Text {
		out.WriteString("\n  cuts: " + left)
	}
	if left := simplify.Spell(s.Text, simplify.Keep(s.Text, simplify.Parentheticals(s))); left != s.Text {
		out.WriteString("\n  parentheticals: " + left)
	}
	return out.String()
}
