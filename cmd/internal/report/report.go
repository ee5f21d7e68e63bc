// Package report writes results in the formats that users read.
package report

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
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
	WriteDigest func(io.Writer, *msum.Digest) error

	write func(io.Writer, presented) error
	// sides says that the format tells who reports what without being asked.
	sides bool
}

// A presented is a result and, if Sides is not nil, the same documents by perspectives.
type presented struct {
	*msum.Result
	Sides *msum.Result `json:"who_reports_what,omitempty"`
}

func formats() []Format {
	return []Format{
		{"text", ".txt", "text/plain; charset=utf-8", writeDigestText, writeText, false},
		{"json", ".json", "application/json", writeJSON[*msum.Digest], writeJSON[presented], false},
		{"markdown", ".md", "text/markdown; charset=utf-8", writeDigestMarkdown, writeMarkdown, false},
		{"html", ".html", "text/html; charset=utf-8", writeDigestHTML, writeHTML, true},
	}
}

// TextOnly reports whether the format prints a summary without its evidence.
func (f Format) TextOnly() bool { return f.Name == "text" }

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

// OfFile returns the format that a file's extension names, if it names one.
func OfFile(path string) (Format, bool) {
	extension := strings.ToLower(filepath.Ext(path))
	if extension == ".htm" {
		extension = ".html"
	}
	all := formats()
	at := slices.IndexFunc(all, func(f Format) bool { return extension == f.Extension || extension == "."+f.Name })
	return all[max(at, 0)], at >= 0
}

// All is one run in every format: a JSON object with each as a string, under its name.
func All() Format {
	return Format{
		Name: "all", MediaType: "application/json", sides: true,
		write: func(w io.Writer, p presented) error {
			return writeEach(w, func(f Format, w io.Writer) error { return f.write(w, p) })
		},
		WriteDigest: func(w io.Writer, d *msum.Digest) error {
			return writeEach(w, func(f Format, w io.Writer) error { return f.WriteDigest(w, d) })
		},
	}
}

func writeEach(w io.Writer, write func(Format, io.Writer) error) error {
	written := map[string]string{}
	for _, format := range formats() {
		var out strings.Builder
		if err := write(format, &out); err != nil {
			return err
		}
		written[format.Name] = out.String()
	}
	return WriteJSON(w, written)
}

// Write writes a result as it is.
func (f Format) Write(w io.Writer, r *msum.Result) error { return f.write(w, presented{Result: r}) }

// Present is Write for a result that s has just made. A page for English and
// other articles then also has their three perspectives, which take a run of their own.
func (f Format) Present(ctx context.Context, w io.Writer, s *msum.Summarizer, r *msum.Result) error {
	if !f.sides || r.Perspectives != nil || len(r.Sentences) == 0 || r.Set.Terms == nil {
		return f.Write(w, r)
	}
	sides, err := s.Perspectives(ctx, r, msum.ByOrigin)
	if err != nil && !errors.Is(err, msum.ErrOneSide) {
		return err
	}
	return f.write(w, presented{r, sides})
}

func writeJSON[Value any](w io.Writer, value Value) error { return WriteJSON(w, value) }

// WriteJSON writes a value as indented JSON.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
