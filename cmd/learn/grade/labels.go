package main

import (
	"bytes"
	_ "embed"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// ownLabels has a row for each line: its set, its document, the [key] of its
// sentence, and the columns of a [label]. It is model-labelled, each line once.
//
//go:embed labels.tsv
var ownLabels []byte

// A label is a reader's opinion of one sentence.
type label struct {
	document, key string
	// worth is 3 for a key fact, 2 for a good secondary one, 1 for a minor one and 0 for filler.
	worth int
	// context is what the line needs to be clear, or "" if that was not asked.
	context string
	// flags holds any of leads, outdated and restates.
	flags string
	// facts has a letter for each fact that a line of worth 2 or 3 tells. Lines that share one repeat each other.
	facts string
}

// The contexts.
const (
	nothing  = "A" // clear alone
	anyLead  = "T" // clear after any lead on the topic
	previous = "P" // clear after the sentence before it
	// Any other is N, which needs more, or X, which is broken.
)

// The flags.
const (
	leads    = "L" // a good first line
	outdated = "O" // a later report overtakes it
	restates = "R" // it says again what the sentence before it does
)

func (l label) is(flag string) bool { return strings.Contains(l.flags, flag) }

// key identifies a sentence by its last letters, which a reader's handling of
// spaces, marks and datelines does not change.
func key(sentence string) string {
	const tail = 40
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, sentence))
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(string(letters[max(0, len(letters)-tail):]))))
}

// readTable returns the rows of a tab-separated file, without its header.
func readTable(data []byte) ([][]string, error) {
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma = '\t'
	if _, err := reader.Read(); err != nil {
		return nil, err
	}
	return reader.ReadAll()
}

// readLabels returns our labels and those of the corpora's labels/lines.jsonl, by set.
func readLabels(data string) (map[string][]label, error) {
	rows, err := readTable(ownLabels)
	if err != nil {
		return nil, err
	}
	bySet := map[string][]label{}
	for _, row := range rows {
		bySet[row[0]] = append(bySet[row[0]], label{row[1], row[2], int(row[3][0] - '0'), row[4], row[5], row[6]})
	}
	shared, err := os.ReadFile(filepath.Join(data, "labels", "lines.jsonl"))
	if err != nil {
		return nil, err
	}
	for text := range bytes.Lines(shared) {
		var row struct {
			Set, Document, Sentence string
			Grade                   int
			Lead                    bool
		}
		if err := json.Unmarshal(text, &row); err != nil {
			return nil, err
		}
		l := label{document: row.Document, key: key(row.Sentence), worth: row.Grade}
		if row.Lead {
			l.flags = leads
		}
		bySet["news/"+row.Set] = append(bySet["news/"+row.Set], l)
	}
	return bySet, nil
}
