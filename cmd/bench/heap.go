package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// yearsApart is the time between one variant of the heap and the next.
const yearsApart = 2

// writeTenfold writes the heap and nine variants of it, which tell of other
// people and places in other years.
func (b *bench) writeTenfold() (folder string, err error) {
	data, err := os.ReadFile(b.heap)
	if err != nil {
		return "", err
	}
	if folder, err = os.MkdirTemp(b.scratch, "heap"); err != nil {
		return "", err
	}
	variants := [10][]byte{data}
	for heap := json.NewDecoder(bytes.NewReader(data)); heap.More(); {
		var article struct{ Title, Text, Date, Source string }
		if err := heap.Decode(&article); err != nil {
			return "", fmt.Errorf("%s: %w; give JSON Lines with a title, text, date and source", b.heap, err)
		}
		title, text := renamer(article.Title), renamer(article.Text)
		for n := 1; n < len(variants); n++ {
			line, _ := json.Marshal(map[string]string{"title": title(n), "text": text(n), "date": earlier(article.Date, n*yearsApart), "source": article.Source})
			variants[n] = append(append(variants[n], line...), '\n')
		}
	}
	for n, variant := range variants {
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(n, ".jsonl")), variant, 0o600); err != nil {
			return "", err
		}
	}
	return folder, nil
}

// name matches words with capitals that open no sentence, and the two bytes before them.
var name = regexp.MustCompile(`[a-z,] [A-Z][a-z]{3,}(?: [A-Z][a-z]{3,})*`)

// renamer returns variants 0 to 9 of a text, each with its own ending on the words of names.
func renamer(text string) func(n int) string {
	names := name.FindAllStringIndex(text, -1)
	return func(n int) string {
		ending := "bcdfgklmnp"[n:n+1] + "o"
		var renamed strings.Builder
		at := 0
		for _, found := range names {
			start := found[0] + len(", ")
			renamed.WriteString(text[at:start] + strings.ReplaceAll(text[start:found[1]], " ", ending+" ") + ending)
			at = found[1]
		}
		return renamed.String() + text[at:]
	}
}

// earlier returns the day of a date, some years before, or "".
func earlier(date string, years int) string {
	day, err := time.Parse(time.DateOnly, date[:min(len(date), len(time.DateOnly))])
	if err != nil {
		return ""
	}
	return day.AddDate(-years, 0, 0).Format(time.DateOnly)
}
