package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum/internal/compare/align"
	"msum.example/msum/stages"
	"msum.example/msum/stages/catalog"
)

const (
	articlesToASet = 8
	// Each version loses one sentence in this many, so that some have no partner.
	thinning = 4
)

// A trial is some articles, each in English and then in another language.
type trial struct {
	set      *stages.Set
	language string
	// fold is the same for all trials that have an article.
	fold int
	// lines gives, for each document, the number that each sentence had in its article.
	lines      [][]int
	partners   int
	candidates []align.Pair
}

func (t *trial) isRight(pair align.Pair) bool {
	a, b := t.set.Sentences[pair.Foreign], t.set.Sentences[pair.Pivot]
	return a.Document/2 == b.Document/2 && t.lines[a.Document][a.Paragraph] == t.lines[b.Document][b.Paragraph]
}

func load(ctx context.Context, folder string) (trials []*trial, err error) {
	english, err := readArticles(folder, "en")
	if err != nil {
		return nil, err
	}
	for _, code := range languages {
		foreign, err := readArticles(folder, code)
		if err != nil {
			return nil, err
		}
		for from := 0; from < len(english); from += articlesToASet {
			to := min(from+articlesToASet, len(english))
			for lost := range thinning {
				t := &trial{language: code, fold: from / articlesToASet % folds}
				if err := t.fill(ctx, english[from:to], foreign[from:to], lost); err != nil {
					return nil, err
				}
				trials = append(trials, t)
			}
		}
	}
	return trials, nil
}

// fill leaves out the English sentences at one place in each [thinning], and the others at the next.
func (t *trial) fill(ctx context.Context, english, foreign [][]string, lost int) error {
	var set stages.Set
	add := func(language string, sentences []string, lost int) {
		var lines []int
		var kept []string
		for i, sentence := range sentences {
			if i%thinning != lost {
				lines, kept = append(lines, i), append(kept, sentence)
			}
		}
		t.lines = append(t.lines, lines)
		set.Documents = append(set.Documents, stages.Document{Language: language, Text: strings.Join(kept, "\n"), Presplit: true})
	}
	for i := range english {
		add("en", english[i], lost)
		add(t.language, foreign[i], (lost+1)%thinning)
		for _, line := range t.lines[2*i] {
			if slices.Contains(t.lines[2*i+1], line) {
				t.partners++
			}
		}
	}
	segment, err := stages.Pipeline{}.Then(stages.Step{Stage: catalog.Maker(stages.LayerSentences), With: map[string]any{"foreign": "keep"}})
	if err != nil {
		return err
	}
	if set, err = segment.Run(ctx, set); err != nil {
		return err
	}
	t.set = &set
	t.candidates, err = align.Candidates(ctx, t.set)
	return err
}

func readArticles(folder, code string) (articles [][]string, err error) {
	data, err := os.ReadFile(filepath.Join(folder, code+".jsonl"))
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(data)) {
		var article struct{ Sentences []string }
		if err := json.Unmarshal([]byte(line), &article); err != nil {
			return nil, err
		}
		articles = append(articles, article.Sentences)
	}
	return articles, nil
}
