package report

import (
	"io"
	"strings"

	"msum.example/msum"
)

// writePerspectives writes each part under its title and its note. Its
// sentences are indented, so that none can pass for a title.
func writePerspectives(w io.Writer, r *msum.Result) error {
	var text strings.Builder
	for i, part := range r.Perspectives {
		if i > 0 {
			text.WriteString("\n")
		}
		text.WriteString(part.Title + ":\n")
		if part.Note != "" {
			text.WriteString("(" + part.Note + ")\n")
		}
		for _, sentence := range part.Sentences {
			text.WriteString("  " + r.Sentences[sentence].Text + "\n")
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}
