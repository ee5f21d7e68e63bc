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
	"os"

	"msum.example/msum/internal/compare/events"
)

// Each event or topic is in one of so many folds.
const folds = 4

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
