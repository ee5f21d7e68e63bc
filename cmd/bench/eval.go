package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// The eval rows score as many summaries as a small test split has, of the
// length of DUC's, and against one reference of that length.
const (
	scoredSummaries = 2000
	summaryWords    = 100
)

// A scoring is a data set and a system, and the same texts without breaks
// between sentences, since rouge-score's command takes a text a line.
type scoring struct{ dataSet, system, flatDataSet, targets, predictions string }

func (b *bench) evalRows(ctx context.Context) ([]row, error) {
	usual, err := b.writeScoring(ctx, summaryWords)
	if err != nil {
		return nil, err
	}
	long, err := b.writeScoring(ctx, 10*summaryWords)
	if err != nil {
		return nil, err
	}
	c, err := b.race(ctx, b.runs,
		b.own("eval", usual.flatDataSet, usual.predictions, "--rouge-score", "--stem").time,
		peer(b.rougeScore, "--target_filepattern", usual.targets, "--prediction_filepattern", usual.predictions, "--use_stemmer",
			"--rouge_types", "rouge1,rouge2,rougeL,rougeLsum", "--output_filename", filepath.Join(b.scratch, "scores.csv")).time,
		b.own("eval", long.dataSet, long.system, "--stem").time,
		b.own("eval", usual.dataSet, usual.system, "--stem").time)
	return []row{
		{"eval --rouge-score, summaries by CPU time", "a second", c[0].rate(scoredSummaries), "rouge-score", c[1].rate(scoredSummaries)},
		{fmt.Sprintf("eval of %d summaries of %d words, CPU", scoredSummaries, 10*summaryWords), "ms", c[2].CPU, fmt.Sprint(summaryWords, " words"), c[3].CPU},
	}, err
}

// writeScoring writes pairs of texts, each made of one set's sentences.
func (b *bench) writeScoring(ctx context.Context, words int) (s scoring, err error) {
	sets, err := b.read(ctx, b.corpus)
	if err != nil {
		return s, err
	}
	w := newWriter(sets)
	var dataSet, system, flatDataSet, targets, predictions strings.Builder
	for i := range scoredSummaries {
		reference, summary := w.extract(sets[i%len(sets)], words), w.extract(sets[i%len(sets)], words)
		err = errors.Join(err, writeRow(&dataSet, strings.Join(reference, "\n")), writeRow(&flatDataSet, strings.Join(reference, " ")))
		fmt.Fprintln(&system, strings.Join(summary, "<n>"))
		fmt.Fprintln(&targets, strings.Join(reference, " "))
		fmt.Fprintln(&predictions, strings.Join(summary, " "))
	}
	write := func(name string, text *strings.Builder) string {
		path := filepath.Join(b.scratch, fmt.Sprint(words, "-", name))
		err = errors.Join(err, os.WriteFile(path, []byte(text.String()), 0o600))
		return path
	}
	s = scoring{
		write("rows.jsonl", &dataSet), write("system.txt", &system),
		write("flat.jsonl", &flatDataSet), write("targets.txt", &targets), write("predictions.txt", &predictions),
	}
	return s, err
}

func writeRow(to *strings.Builder, reference string) error {
	return json.NewEncoder(to).Encode(map[string]string{"summary": reference})
}

// extract draws sentences of a set until they have that many words, and cuts the last.
func (w *writer) extract(s set, words int) (sentences []string) {
	for words > 0 {
		own := strings.Fields(s.Sentences[w.IntN(len(s.Sentences))].Text)
		sentences = append(sentences, strings.Join(own[:min(len(own), words)], " "))
		words -= len(own)
	}
	return sentences
}
