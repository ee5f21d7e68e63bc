package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/stages"
)

// A library builds the labelled sets from the research corpora.
type library struct {
	data       string
	summarizer *msum.Summarizer
	labels     map[string][]label      // By set.
	articles   map[string]msum.Article // Those of raw/articles, by id.
	mornings   map[string][]stages.Document
}

func openLibrary(ctx context.Context, data string) (*library, error) {
	l := &library{data: data, mornings: map[string][]stages.Document{}}
	c, err := config.Load("")
	if err != nil {
		return nil, err
	}
	l.labels, err = readLabels(data)
	if err = cmp.Or(err, l.readArticles()); err != nil {
		return nil, err
	}
	l.summarizer, err = msum.New(ctx, c)
	return l, err
}

// analyse returns a set as the grade step gets it, or would if no sentence were left off the shortlist.
func (l *library) analyse(ctx context.Context, name string, shortlisted bool) (*stages.Set, error) {
	in, err := l.read(ctx, name, l.labels[name])
	if err != nil {
		return nil, err
	}
	set, err := l.summarizer.Prepare(ctx, in)
	if err != nil {
		return nil, err
	}
	pipeline, err := l.summarizer.Pipeline(ctx, "brief")
	if err != nil {
		return nil, err
	}
	for at, step := range pipeline.Steps() {
		if step.ID == "grade" || err != nil {
			break
		}
		if step.ID != "shortlist" || shortlisted {
			set, err = pipeline.RunRange(ctx, set, at, at+1)
		}
	}
	return &set, err
}

// read takes a folder of news, a row of a file of pairs as "events/pairs/fr.jsonl/12",
// or any name in raw/articles or in a morning of raw/newsapi, for the articles that the labels name.
func (l *library) read(ctx context.Context, name string, labels []label) (*msum.Input, error) {
	c := l.summarizer.Config()
	var articles []msum.Article
	switch folder := path.Dir(name); {
	case folder == "raw/articles":
		for _, label := range slices.CompactFunc(slices.Clone(labels), func(a, b label) bool { return a.document == b.document }) {
			articles = append(articles, l.articles[label.document])
		}
	case path.Dir(folder) == "raw/newsapi":
		return l.readTeasers(ctx, folder, labels)
	case strings.HasSuffix(folder, ".jsonl"):
		var err error
		if articles, err = readPair(filepath.Join(l.data, folder), path.Base(name)); err != nil {
			return nil, err
		}
	default:
		return msum.Read(ctx, c, filepath.Join(l.data, name))
	}
	return msum.FromArticles(c, articles...)
}

func (l *library) readTeasers(ctx context.Context, morning string, labels []label) (*msum.Input, error) {
	if l.mornings[morning] == nil {
		all, err := msum.Read(ctx, l.summarizer.Config(), filepath.Join(l.data, morning))
		if err != nil {
			return nil, err
		}
		l.mornings[morning] = all.Documents
	}
	unlabelled := func(d stages.Document) bool {
		return !slices.ContainsFunc(labels, func(l label) bool { return l.document == d.Name })
	}
	return &msum.Input{Documents: slices.DeleteFunc(slices.Clone(l.mornings[morning]), unlabelled)}, nil
}

// readPair returns the two articles in a row, counted from 0, with the ids 1 and 2.
func readPair(file, row string) ([]msum.Article, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	rows := slices.Collect(bytes.Lines(data))
	at, err := strconv.Atoi(row)
	if err != nil || at >= len(rows) {
		return nil, fmt.Errorf("%s has no row %s", file, row)
	}
	var pair struct{ Articles []msum.Article }
	err = json.Unmarshal(rows[at], &pair)
	for i := range pair.Articles {
		pair.Articles[i].ID = strconv.Itoa(i + 1)
	}
	return pair.Articles, err
}

func (l *library) readArticles() error {
	files, err := filepath.Glob(filepath.Join(l.data, "raw", "articles", "*.jsonl.gz"))
	if err != nil {
		return err
	}
	l.articles = map[string]msum.Article{}
	for _, file := range files {
		packed, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		text, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		for decoder := json.NewDecoder(text); decoder.More(); {
			var article msum.Article
			if err := decoder.Decode(&article); err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
			l.articles[article.ID] = article
		}
	}
	return nil
}

// locate returns the sentence of each label, or -1 where the readers no longer give it.
func locate(set *stages.Set, labels []label) []int {
	positions := map[[2]string]int{}
	for i, sentence := range slices.Backward(set.Sentences) {
		if set.IsEligible(i) {
			positions[[2]string{path.Base(set.Documents[sentence.Document].Name), key(set.Text(sentence.Span))}] = i + 1
		}
	}
	sentences := make([]int, len(labels))
	for i, l := range labels {
		sentences[i] = positions[[2]string{path.Base(l.document), l.key}] - 1
	}
	return sentences
}
