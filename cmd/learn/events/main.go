// Command events refits the models of package events, and prints how each
// corpus is grouped, cross-validated:
//
//	MSUM_DATA=path/to/corpora go generate ./internal/compare/events
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/compare/events"
)

// Each event or topic is in one of so many folds.
const folds = 4

// ridge keeps the overlapping similarities from cancelling each other with large weights.
const ridge = 1

func main() {
	if err := run(context.Background(), os.Getenv("MSUM_DATA"), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "events:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, data string, arguments []string) error {
	if data == "" || len(arguments) != 1 {
		return errors.New("set MSUM_DATA to the folder of the research corpora, and name the file to write")
	}
	corpora, err := load(ctx, data)
	if err != nil {
		return err
	}
	var models [folds]*events.Model
	for fold := range models {
		if models[fold], err = fit(ctx, corpora, fold); err != nil {
			return err
		}
	}
	for _, c := range corpora {
		if err := report(ctx, models, c); err != nil {
			return err
		}
	}
	model, err := fit(ctx, corpora, folds)
	if err != nil {
		return err
	}
	encoded, err := json.MarshalIndent(model, "", " ")
	if err != nil {
		return err
	}
	return os.WriteFile(arguments[0], append(encoded, '\n'), 0o644)
}

// fit leaves out the pairs that touch a fold.
func fit(ctx context.Context, corpora []*corpus, heldOut int) (*events.Model, error) {
	model := &events.Model{Features: events.FeatureNames()}
	for _, part := range []struct {
		weights *[]float32
		across  bool
		// least is the lowest grade that counts as yes.
		least grade
		// lean is added to the fitted weights, and was chosen on these corpora.
		// Labels on neighbours do not say where average linkage should stop, nor
		// that a wrong merge costs most among undated articles and in large heaps.
		lean map[string]float32
	}{
		{&model.Event.Within, false, sameEvent, map[string]float32{"bias": -0.6, "dated": 1, "log heap": -0.35}},
		{&model.Event.Across, true, sameEvent, map[string]float32{"bias": 0.7}},
		{&model.Thread.Within, false, sameThread, map[string]float32{"bias": 0.7, "log heap": -0.35}},
		{&model.Thread.Across, true, sameThread, map[string]float32{"bias": 1.3, "log heap": -0.25}},
	} {
		var examples []logistic.Example
		for _, c := range corpora {
			examples = append(examples, c.examples(part.across, part.least, heldOut)...)
		}
		// Only one corpus has dated threads across languages, and its dates would mislead.
		timeless, dated := part.weights == &model.Thread.Across, slices.Index(model.Features, "dated")
		examples = slices.DeleteFunc(examples, func(e logistic.Example) bool { return timeless && e.Features[dated] > 0 })
		weights, err := logistic.Fit(ctx, examples, make([]float32, len(model.Features)), ridge)
		if err != nil {
			return nil, err
		}
		if timeless {
			copy(weights[dated:], model.Thread.Within[dated:])
		}
		for i, weight := range weights {
			weights[i] = float32(math.Round(1000*float64(weight+part.lean[model.Features[i]])) / 1000)
		}
		*part.weights = weights
	}
	return model, nil
}
