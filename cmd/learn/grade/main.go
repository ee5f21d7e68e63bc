// Command grade refits the model of the grade stage to labels.tsv, readings.tsv and
// the corpora's labels/lines.jsonl, and prints how it does on sets that it was not fitted to:
//
//	MSUM_DATA=path/to/corpora go generate ./internal/grader
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"msum.example/msum/internal/grader"
)

func main() {
	if err := run(context.Background(), os.Getenv("MSUM_DATA")); err != nil {
		fmt.Fprintln(os.Stderr, "grade:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, data string) error {
	if data == "" {
		return errors.New("set MSUM_DATA to the folder of the research corpora")
	}
	sets, err := openLibrary(ctx, data)
	if err != nil {
		return err
	}
	defer sets.summarizer.Close()
	lessons, err := load(ctx, sets)
	if err != nil {
		return err
	}
	file, err := fit(ctx, lessons)
	if err != nil {
		return err
	}
	if err := fitSteps(ctx, file, sets); err != nil {
		return err
	}
	text, err := json.Marshal(file)
	if err != nil {
		return err
	}
	return os.WriteFile("model.json", append(bytes.ReplaceAll(text, []byte(`{"Feature"`), []byte("\n"+`{"Feature"`)), '\n'), 0o644) //nolint:gosec // It is source code.
}

func load(ctx context.Context, sets *library) (lessons []lesson, err error) {
	bySet, found, all := sets.labels, 0, 0
	for _, name := range slices.Sorted(maps.Keys(bySet)) {
		set, err := sets.analyse(ctx, name, false)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		l := lesson{fold: foldOf(name)}
		var sentences []int
		for i, sentence := range locate(set, bySet[name]) {
			if sentence >= 0 {
				sentences, l.labels = append(sentences, sentence), append(l.labels, bySet[name][i])
			}
		}
		l.Features = grader.Describe(set, sentences)
		lessons, found, all = append(lessons, l), found+len(sentences), all+len(bySet[name])
	}
	fmt.Printf("%d sets; the sentences of %d of %d labels were found\n", len(lessons), found, all)
	return lessons, nil
}
