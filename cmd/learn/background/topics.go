package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"msum.example/msum/internal/read"
)

// newsCorpora lists the corpora of original news articles, with their
// languages. The others are derived from these, translated by machine, or not news.
var newsCorpora = [...]struct{ name, language string }{
	{"duc2003", "en"}, {"duc2003-viewpoint", "en"}, {"duc2006-query", "en"}, {"duc2007-update", "en"},
	{"multiling-ar", "ar"}, {"multiling-cs", "cs"}, {"multiling-el", "el"}, {"multiling-en", "en"},
	{"multiling-fr", "fr"}, {"multiling-he", "he"}, {"multiling-hi", "hi"}, {"rpm2-fr", "fr"},
}

// topics holds articles by language, then by topic.
type topics map[string]map[string][]string

func (t topics) add(language, topic, article string) {
	if t[language] == nil {
		t[language] = map[string][]string{}
	}
	t[language][topic] = append(t[language][topic], article)
}

func readTopics(root string) (topics, error) {
	all := topics{}
	for _, corpus := range newsCorpora {
		if err := all.addCorpus(filepath.Join(root, "news", corpus.name), corpus.language); err != nil {
			return nil, err
		}
	}
	for _, folder := range []string{"parallel", "time"} {
		dir := filepath.Join(root, "stages", folder)
		files, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if err := all.addRecords(filepath.Join(dir, file.Name())); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

// addCorpus adds each set as a topic. Sets that continue each other, such as
// D0703A-A and D0703A-B, or T01_C1 and T01_C2, are one.
func (t topics) addCorpus(dir, language string) error {
	members, err := read.Corpus(dir)
	if err != nil {
		return err
	}
	for _, member := range members {
		set, err := read.Paths(context.Background(), []string{member.Path}, read.Options{Language: language})
		if err != nil {
			return err
		}
		topic, _, _ := strings.Cut(strings.ReplaceAll(member.Name, "_", "-"), "-")
		for _, document := range set.Documents {
			t.add(language, filepath.Base(dir)+"/"+topic, document.Text)
		}
	}
	return nil
}

// addRecords adds each article of a JSON Lines file as a topic. A record is a
// whole article, or one sentence of it.
func (t topics) addRecords(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	type key struct{ language, name string }
	articles := map[key][]string{}
	for decoder := json.NewDecoder(file); decoder.More(); {
		var record struct {
			Lang, Doc, Text string
			Sentences       []string
		}
		if err := decoder.Decode(&record); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		k := key{record.Lang, record.Doc}
		articles[k] = append(append(articles[k], record.Text), record.Sentences...)
	}
	for k, sentences := range articles {
		t.add(k.language, k.name, strings.Join(sentences, "\n"))
	}
	return nil
}
