package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"msum.example/msum/internal/read"
	"msum.example/msum/stages"
)

// ownLabels holds the model-labelled groups of the raw articles, a thread a
// line. Bars divide its events, and spaces the keys of their articles. An
// article that is not listed is alone.
//
//go:embed labels.txt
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
	byAddress, byName := func(d *stages.Document) string { return d.URL }, func(d *stages.Document) string { return d.Name }
	l.add(corpus{name: "basil"}, 7, l.eventHeaps("basil", true)...)
	l.add(corpus{name: "roundups"}, 0, l.eventHeaps("roundups", false)...)
	l.add(corpus{name: "mmds"}, 7, l.eventHeaps("mmds", true)...)
	l.add(corpus{name: "parallel"}, 7, l.eventHeaps("parallel", true)...)
	// Each article is in one rated pair only, and its partner was picked to look alike.
	l.add(corpus{name: "pairs", weight: 3, caution: 6.5}, 0, l.ratedPairs()...)
	// A morning's largest stories lead its briefing, and one stray teaser spoils a summary.
	l.add(corpus{name: "newsapi", caution: 3}, 20, l.labelled(byAddress, "raw/newsapi/2020-07-07/*/*.json"), l.labelled(byAddress, "raw/newsapi/2020-07-08/*/*.json"))
	l.add(corpus{name: "articles"}, 10, l.labelled(byName, "raw/articles/2019-0[12].jsonl.gz"), l.labelled(byName, "raw/articles/2019-0[34].jsonl.gz"))
	for _, name := range []string{"duc2003", "rpm2-fr", "mixed-french", "mixed-languages"} {
		l.add(corpus{name: name}, 0, l.poured(name))
	}
	// These are the articles of the last two corpora again, seven times over.
	l.add(corpus{name: "multiling", weight: 0.3}, 0, l.poured("multiling-*"))
	return l.corpora, l.err
}

// add also deals the first heap into so many hands, as a corpus of its own. An
// example counts less in a large corpus, by the root of its size.
func (l *loader) add(c corpus, hands int, heaps ...*heap) {
	const usualSize = 500
	articles := 0
	for _, h := range heaps {
		if articles += len(h.documents); l.err == nil {
			l.err = h.describe(l.ctx)
		}
	}
	c.weight, c.caution = cmp.Or(c.weight, 1)*float32(math.Sqrt(usualSize/float64(articles))), cmp.Or(c.caution, 1)
	c.heaps, l.corpora = heaps, append(l.corpora, &c)
	if hands > 0 && l.err == nil {
		l.add(corpus{name: c.name + ", dealt"}, 0, heaps[0].deal(hands)...)
	}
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

// eventHeaps takes each event for a thread too, if the corpus's events are seldom related.
func (l *loader) eventHeaps(name string, unrelated bool) (heaps []*heap) {
	events, threads := map[string]string{}, map[string]string{}
	for _, line := range l.lines(filepath.Join(l.data, "events", name, "gold.tsv")) {
		article, event, _ := strings.Cut(line, "\t")
		if events[article] = event; unrelated {
			threads[article] = event
		}
	}
	for _, path := range l.glob("events/" + name + "/*.jsonl") {
		h := &heap{}
		for _, d := range l.documents(path) {
			h.add(d, events[d.Name], threads[d.Name])
		}
		heaps = append(heaps, h)
	}
	return heaps
}

// ratedPairs takes a rating up to 1.5 for one event, and from 3 for two.
func (l *loader) ratedPairs() (heaps []*heap) {
	for _, path := range l.glob("events/pairs/*.jsonl") {
		h := &heap{rated: map[[2]int]bool{}}
		for _, line := range l.lines(path) {
			var row struct {
				Overall  float64
				Articles [2]struct{ Title, Text string }
			}
			l.err = errors.Join(l.err, json.Unmarshal([]byte(line), &row))
			for _, a := range row.Articles {
				h.documents = append(h.documents, stages.Document{Headline: a.Title, Text: a.Text})
			}
			if n := len(h.documents); row.Overall <= 1.5 || row.Overall >= 3 {
				h.rated[[2]int{n - 2, n - 1}] = row.Overall <= 1.5
			}
		}
		heaps = append(heaps, h)
	}
	return heaps
}

func (l *loader) labelled(nameOf func(*stages.Document) string, pattern string) *heap {
	events, threads := map[string]string{}, map[string]string{}
	for thread := range strings.Lines(ownLabels) {
		for event := range strings.SplitSeq(thread, "|") {
			for key := range strings.FieldsSeq(event) {
				events[key], threads[key] = event, thread
			}
		}
	}
	h := &heap{}
	for _, d := range l.documents(l.glob(pattern)...) {
		key := keyOf(nameOf(&d))
		h.add(d, cmp.Or(events[key], key), cmp.Or(threads[key], key))
	}
	return h
}

// poured returns all sets of some corpora as one heap. Sets that follow each other are one thread.
func (l *loader) poured(pattern string) *heap {
	h := &heap{}
	for _, set := range l.glob("news/" + pattern + "/*") {
		topic, _, _ := strings.Cut(filepath.Base(set), "_")
		for _, d := range l.documents(set) {
			h.add(d, "", topic)
		}
	}
	return h
}
