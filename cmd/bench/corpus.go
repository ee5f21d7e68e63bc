package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A set is a folder for msum, and the same articles' bodies in one file for a peer.
type set struct {
	folder, plain string
	Documents     []struct {
		Date     string `json:"date,omitempty"`
		Headline string `json:"headline,omitempty"`
		Text     string `json:"text"`
	}
	Sentences []struct {
		Document int
		Text     string
	}
}

// read has msum extract the text of each set of a corpus.
func (b *bench) read(ctx context.Context, corpus string) ([]set, error) {
	if sets := b.corpora[corpus]; sets != nil {
		return sets, nil
	}
	entries, err := os.ReadDir(corpus)
	if err != nil {
		return nil, err
	}
	var sets []set
	for _, entry := range entries {
		if entry.Type().IsRegular() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		var s set
		if s.folder, err = filepath.Abs(filepath.Join(corpus, entry.Name())); err != nil {
			return nil, err
		}
		if err := decodeOutput(exec.CommandContext(ctx, b.msum, "inspect", "--config", "lead", s.folder), &s); err != nil {
			return nil, fmt.Errorf("reading %s: %w", s.folder, err)
		}
		var text strings.Builder
		for _, d := range s.Documents {
			text.WriteString(d.Text + "\n")
		}
		if err := b.writePlain(&s, text.String()); err != nil {
			return nil, err
		}
		sets = append(sets, s)
	}
	if len(sets) == 0 {
		return nil, fmt.Errorf("%s has no sets; a corpus is a folder with one subfolder a set", corpus)
	}
	b.corpora[corpus] = sets
	return sets, nil
}

func (b *bench) writePlain(s *set, text string) error {
	file, err := os.CreateTemp(b.scratch, "*.txt")
	if err != nil {
		return err
	}
	s.plain = file.Name()
	_, err = file.WriteString(text)
	return cmp.Or(err, file.Close())
}

// A batch is a corpus repeated until start-up no longer counts.
type batch struct {
	folder string
	plain  []string
}

// each returns the CPU time that a set took.
func (all batch) each(c cost) float64 { return c.CPU / float64(len(all.plain)) }

func (b *bench) repeat(ctx context.Context, corpus string) (all batch, err error) {
	sets, err := b.read(ctx, corpus)
	if err != nil {
		return all, err
	}
	if all.folder, err = os.MkdirTemp(b.scratch, "corpus"); err != nil {
		return all, err
	}
	for len(all.plain) < b.sets {
		for _, s := range sets {
			if err := os.Symlink(s.folder, filepath.Join(all.folder, fmt.Sprint(len(all.plain)))); err != nil {
				return all, err
			}
			all.plain = append(all.plain, s.plain)
		}
	}
	return all, nil
}
