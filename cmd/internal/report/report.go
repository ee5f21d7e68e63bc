// Package report writes results in the formats that users read.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"msum.example/msum"
	"msum.example/msum/internal/base/suggest"
)

// A Format is a way to write a result.
type Format struct {
	Name string
	// Extension ends the name of a file in this format.
	Extension string
	// MediaType is its Content-Type in HTTP.
	MediaType   string
	Write       func(io.Writer, *msum.Result) error
	WriteDigest func(io.Writer, *msum.Digest) error
}

func formats() []Format {
	return []Format{
		{"text", ".txt", "text/plain; charset=utf-8", writeText, writeDigestText},
		{"json", ".json", "application/json", func(w io.Writer, r *msum.Result) error { return WriteJSON(w, r) }, writeDigestJSON},
		{"markdown", ".md", "text/markdown; charset=utf-8", writeMarkdown, writeDigestMarkdown},
		{"html", ".html", "text/html; charset=utf-8", writeHTML, writeDigestHTML},
	}
}

// Names lists the formats.
func Names() []string {
	var names []string
	for _, format := range formats() {
		names = append(names, format.Name)
	}
	return names
}

// Named returns the format of that name.
func Named(name string) (Format, error) {
	for _, format := range formats() {
		if strings.EqualFold(format.Name, name) {
			return format, nil
		}
	}
	return Format{}, fmt.Errorf("there is no format %q; %s", name, suggest.Remedy(name, Names()))
}

func writeText(w io.Writer, r *msum.Result) error {
	if r.Perspectives != nil {
		return writePerspectives(w, r)
	}
	if r.Summary == "" {
		return nil
	}
	_, err := io.WriteString(w, r.Summary+"\n")
	return err
}

// WriteJSON writes a value as indented JSON.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
