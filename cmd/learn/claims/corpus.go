package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/stages"
)

// The labels are model-labelled, each once and blind. A line that names a set
// of the corpora, as a path and perhaps some of its articles, is followed by its rows.
// A sentence is given by [hash], so
// that a row outlasts small changes of the readers, and a figure by its offset in that.
var (
	//go:embed labels/pairs.txt
	pairLabels string
	//go:embed labels/figures.txt
	figureLabels string
	//go:embed labels/outdated.txt
	lineLabels string
)

// labels yields each row with the name of its set.
func labels(file string) iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		set := ""
		for line := range strings.Lines(file) {
			if strings.Contains(line, "/") {
				set = strings.TrimSpace(line)
			} else if !yield(set, strings.Fields(line)) {
				return
			}
		}
	}
}

// hash is the FNV-1a hash of a text's letters and digits, in lower case.
func hash(text string) uint32 {
	h := fnv.New32a()
	h.Write([]byte(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)))
	return h.Sum32()
}

type sentence struct {
	index  *claims.Index
	number int
}

func (s sentence) claim() *claims.Claim       { return s.index.Sentence(s.number) }
func (s sentence) span() stages.Span          { return s.index.Set().Sentences[s.number].Span }
func (s sentence) text() string               { return s.index.Set().Text(s.span()) }
func (s sentence) document() *stages.Document { return &s.index.Set().Documents[s.span().Document] }

// A corpusSet is the articles of a folder or a file.
type corpusSet struct {
	index  *claims.Index
	byHash map[string]sentence
}

func (l *loader) set(ctx context.Context, name string) *corpusSet {
	if l.sets[name] != nil {
		return l.sets[name]
	}
	path, articles, some := strings.Cut(name, " ")
	if l.files[path] == nil {
		documents, err := readArticles(ctx, filepath.Join(l.data, path))
		l.files[path], l.err = documents, errors.Join(l.err, err)
	}
	wanted := strings.Fields(articles)
	documents := slices.DeleteFunc(slices.Clone(l.files[path]), func(d stages.Document) bool { return some && !slices.Contains(wanted, d.Name) })
	set := &corpusSet{l.index(ctx, documents), map[string]sentence{}}
	for number := range set.index.Set().Sentences {
		s := sentence{set.index, number}
		if key := fmt.Sprintf("%08x", hash(s.text())); set.byHash[key].index == nil {
			set.byHash[key] = s
		}
	}
	l.sets[name] = set
	return set
}

func readArticles(ctx context.Context, path string) ([]stages.Document, error) {
	settings, err := config.Load("")
	if err != nil {
		return nil, err
	}
	summarizer, err := msum.New(ctx, settings)
	if err != nil {
		return nil, err
	}
	defer summarizer.Close()
	input, err := msum.Read(ctx, settings, path)
	if err != nil {
		return nil, err
	}
	set, err := summarizer.Prepare(ctx, input)
	return set.Documents, err
}

func (l *loader) index(ctx context.Context, documents []stages.Document) *claims.Index {
	index, err := claims.OfDocuments(ctx, documents)
	l.err = errors.Join(l.err, err)
	return index
}

// twin returns the translation of a sentence of a parallel set, if its article has as many sentences here.
func (c *corpusSet) twin(s sentence) (sentence, bool) {
	here, there, d := c.index.Set().FirstSentences(), s.index.Set().FirstSentences(), s.span().Document
	if len(here) != len(there) || here[d+1]-here[d] != there[d+1]-there[d] {
		return sentence{}, false
	}
	return sentence{c.index, here[d] + s.number - there[d]}, true
}

// loose returns a sentence for each document.
func (l *loader) loose(ctx context.Context, documents ...stages.Document) []sentence {
	for d := range documents {
		documents[d].Presplit = true
	}
	index, sentences := l.index(ctx, documents), make([]sentence, len(documents))
	for number := range sentences {
		sentences[number] = sentence{index, number}
	}
	return sentences
}

func (l *loader) file(path string) string {
	data, err := os.ReadFile(filepath.Join(l.data, path))
	l.err = errors.Join(l.err, err)
	return string(data)
}

func records[T any](l *loader, path string) (all []T) {
	for line := range strings.Lines(l.file(path)) {
		var record T
		l.err = errors.Join(l.err, json.Unmarshal([]byte(line), &record))
		all = append(all, record)
	}
	return all
}
