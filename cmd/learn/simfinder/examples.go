package main

import (
	"context"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"msum.example/msum/internal/read"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/simfinder"
)

// An example is a pair of sentences, and how far they report the same.
type example struct {
	features simfinder.Features
	same     float64 // from 0 to 1
	heldOut  bool
	// group names the example's row in the report.
	group string
	// graded names the corpus that gave it a grade from 0 to 5, if one did.
	graded string
	grade  float64
}

const (
	sameArticle = "DUC 2003, within an article"
	// pairsPerArticle makes the unrelated pairs about as many as the rest.
	pairsPerArticle = 60
)

// The model is fitted to English alone. The other languages test it.
var gradedCorpora = []struct{ name, file, language string }{
	{"STS news", "stsb.tsv", "en"},
	{"STS Spanish captions", "sts17.track3.es-es.tsv", "es"},
	{"STS Arabic captions", "sts17.track1.ar-ar.tsv", "ar"},
}

// isHeldOut sets aside one in four of the keys.
func isHeldOut(key string) bool { return crc32.ChecksumIEEE([]byte(key))%4 == 0 }

func load(data string) ([]example, error) {
	folder := filepath.Join(data, "stages", "similarity")
	// Even the pairs that MRPC does not call paraphrases are two reports of
	// one fact, which is what a cluster should hold.
	examples, err := readPairs(filepath.Join(folder, "mrpc.tsv"), "en", func(e *example) { e.same, e.group = 1, "MRPC" })
	if err != nil {
		return nil, err
	}
	for _, c := range gradedCorpora {
		graded, err := readPairs(filepath.Join(folder, c.file), c.language, func(e *example) {
			// Grade 1 is only the same topic, and 3 is roughly equivalent.
			e.graded, e.same = c.name, min(max((e.grade-1)/2, 0), 1)
			switch e.same {
			case 0:
				e.group = c.name + ", grades 0 to 1"
			case 1:
				e.group = c.name + ", grades 3 to 5"
			default:
				e.group = c.name + ", grades between"
			}
		})
		if err != nil {
			return nil, err
		}
		examples = append(examples, graded...)
	}
	unrelated, err := sampleArticles(filepath.Join(data, "news", "duc2003"))
	return append(examples, unrelated...), err
}

// readPairs reads lines of score, genre and two sentences, after a header.
// Of English it keeps only news.
func readPairs(file, language string, label func(*example)) ([]example, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var examples []example
	for i, line := range strings.Split(strings.TrimSpace(string(content)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		grade, err := strconv.ParseFloat(fields[0], 64)
		if err != nil || len(fields) != 4 {
			return nil, fmt.Errorf("%s:%d: want a score, a genre and two sentences, between tabs", file, i+2)
		}
		if language == "en" && !strings.HasPrefix(fields[1], "news") {
			continue
		}
		// STS repeats some of MRPC, so the text decides the side of the split.
		e := example{grade: grade, heldOut: language != "en" || isHeldOut(min(fields[2], fields[3]))}
		e.features = simfinder.FromStrings(fields[2:], language).Features(0, 1)
		label(&e)
		examples = append(examples, e)
	}
	return examples, nil
}

// sampleArticles draws pairs of sentences within the articles of a corpus, and
// takes them as unrelated. Whole sets are held out.
func sampleArticles(corpus string) ([]example, error) {
	members, err := read.Corpus(corpus)
	if err != nil {
		return nil, err
	}
	var examples []example
	random := rand.New(rand.NewPCG(2005, 0))
	for _, member := range members {
		set, err := read.Paths(context.Background(), []string{member.Path}, read.Options{})
		if err != nil {
			return nil, err
		}
		for _, document := range set.Documents {
			sentences := split(document.Text)
			finder := simfinder.FromStrings(sentences, "en")
			for range min(pairsPerArticle, len(sentences)*(len(sentences)-1)/2) {
				pair := random.Perm(len(sentences))
				examples = append(examples, example{features: finder.Features(pair[0], pair[1]), heldOut: isHeldOut(member.Name), group: sameArticle})
			}
		}
	}
	return examples, nil
}

func split(text string) []string {
	var sentences []string
	for paragraph := range strings.Lines(text) {
		for _, r := range lang.Get("en").AppendSentences(nil, paragraph) {
			sentences = append(sentences, paragraph[r.Start:r.End])
		}
	}
	return sentences
}
