// Command learn rebuilds the background tables from the documents, never the
// references, of the research corpora.
//
//	learn CORPORA OUT
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lang/background"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "learn:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 || args[0] == "" {
		return errors.New("name the folder of the corpora (MSUM_DATA, under go generate) and the folder to write")
	}
	all, err := readTopics(args[0])
	if err != nil {
		return err
	}
	for code, topics := range all {
		if len(topics) < fewestTopics {
			continue
		}
		rarities := learn(lang.Get(code), topics)
		if err := os.WriteFile(filepath.Join(args[1], code+".bin"), background.New(rarities), 0o644); err != nil {
			return err
		}
		fmt.Printf("%s: %d stems from %d topics\n", code, len(rarities), len(topics))
	}
	return nil
}
