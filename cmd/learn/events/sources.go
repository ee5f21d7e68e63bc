package main

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum/internal/read"
	"msum.example/msum/stages"
)

// ownLabels holds model-labelled pairs of the raw articles, a pair a line:
// the folder, the key of each article, and E, T or N for their grade.
//
//go:embed labels.tsv
var ownLabels string

// keyOf names an article by a hash of its id or address.
func keyOf(name string) string { return fmt.Sprintf("%.5x", sha256.Sum256([]byte(name))) }

// A loader keeps the first error, and reads nothing after it.
type loader struct {
	ctx     context.Context
	data    string
	corpora []*corpus
	err     error
}

func load(ctx context.Context, data string) ([]*corpus, error) {
	l := &loader{ctx: ctx, data: data}
	for _, name := range []string{"basil", "roundups", "mmds", "parallel"} {
		c := &corpus{name: name, weight: 0.5, inGroup: verdict{sameEvent, sameEvent}}
		if name == "roundups" { // A week's events often share a thread, as those of the others seldom do.
			c.apart.atMost = sameThread
		}
		heaps := l.eventHeaps(name)
		if l.add(c, heaps...); len(heaps) == 1 {
			l.add(&corpus{name: name + " threads", weight: c.weight, inGroup: c.inGroup, byThread: true}, heaps[0].deal()...)
		}
	}
	l.add(&corpus{name: "pairs", weight: 3}, l.ratedPairs()...)
	teasers := l.labelled("newsapi", func(d *stages.Document) string { return d.URL }, "raw/newsapi/2020-07-0[78]/*/*.json")
	l.add(&corpus{name: "newsapi", weight: 1}, teasers)
	whole := l.labelled("articles", func(d *stages.Document) string { return d.Name }, "raw/articles/2019-0[1-4].jsonl.gz")
	l.add(&corpus{name: "articles", weight: 1}, whole)

	for _, name := range []string{"duc2003", "rpm2-fr", "mixed-languages", "multiling-*"} {
		l.add(&corpus{name: name, weight: 0.3, inGroup: verdict{sameThread, sameEvent}, byThread: true}, l.poured(name))
	}
	return l.corpora, l.err
}

func (l *loader) add(c *corpus, heaps ...*heap) {
	for _, h := range heaps {
		if l.err == nil {
			l.err = c.add(l.ctx, h)
		}
	}
	l.corpora = append(l.corpora, c)
}

func (l *loader) glob(pattern string) []string {
	paths, _ := filepath.Glob(filepath.Join(l.data, pattern))
	if len(paths) == 0 {
		l.err = errors.Join(l.err, fmt.Errorf("%s has no %s", l.data, pattern))
	}
	return paths
}

func (l *loader) documents(paths ...string) []stages.Document {
	set, err := read.Paths(l.ctx, paths, read.Options{})
	if err != nil {
		l.err = errors.Join(l.err, err)
		return nil
	}
	return set.Documents
}

func (l *loader) lines(path string) []string {
	data, err := os.ReadFile(path)
	l.err = errors.Join(l.err, err)
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func (l *loader) eventHeaps(name string) (heaps []*heap) {
	gold := map[string]string{}
	for _, line := range l.lines(filepath.Join(l.data, "events", name, "gold.tsv")) {
		article, event, _ := strings.Cut(line, "\t")
		gold[article] = event
	}
	for _, path := range l.glob("events/" + name + "/*.jsonl") {
		h := &heap{documents: l.documents(path)}
		for _, d := range h.documents {
			h.gold = append(h.gold, gold[d.Name])
		}
		heaps = append(heaps, h)
	}
	return heaps
}

// ratedPairs takes a rating up to 1.5 for one event, and from 3 for two.
func (l *loader) ratedPairs() (heaps []*heap) {
	for _, path := range l.glob("events/pairs/*.jsonl") {
		h := &heap{}
		for _, line := range l.lines(path) {
			var row struct {
				Overall  float64
				Articles [2]struct{ Title, Text string }
			}
			l.err = errors.Join(l.err, json.Unmarshal([]byte(line), &row))
			for _, a := range row.Articles {
				h.documents = append(h.documents, stages.Document{Headline: a.Title, Text: a.Text})
			}
			if n := len(h.documents); row.Overall <= 1.5 {
				h.labels = append(h.labels, label{n - 2, n - 1, verdict{sameEvent, sameEvent}})
			} else if row.Overall >= 3 {
				h.labels = append(h.labels, label{n - 2, n - 1, verdict{unrelated, sameThread}})
			}
		}
		heaps = append(heaps, h)
	}
	return heaps
}

func (l *loader) labelled(folder string, nameOf func(*stages.Document) string, pattern string) *heap {
	h, positions := &heap{}, map[string]int{}
	for _, path := range l.glob(pattern) {
		for _, d := range l.documents(path) {
			if _, seen := positions[keyOf(nameOf(&d))]; !seen {
				positions[keyOf(nameOf(&d))], h.documents = len(h.documents), append(h.documents, d)
			}
		}
	}
	for line := range strings.Lines(ownLabels) {
		fields := strings.Fields(line)
		a, hasA := positions[fields[1]]
		if b, hasB := positions[fields[2]]; fields[0] == folder && hasA && hasB {
			g := grade(slices.Index([]string{"N", "T", "E"}, fields[3]))
			h.labels = append(h.labels, label{a, b, verdict{g, g}})
		}
	}
	return h
}

// poured returns all sets of some corpora as one heap. Sets that follow each other are one thread.
func (l *loader) poured(pattern string) *heap {
	h := &heap{}
	for _, set := range l.glob("news/" + pattern + "/*") {
		topic, _, _ := strings.Cut(filepath.Base(set), "_")
		for _, d := range l.documents(set) {
			h.documents, h.gold = append(h.documents, d), append(h.gold, topic)
		}
	}
	return h
}
