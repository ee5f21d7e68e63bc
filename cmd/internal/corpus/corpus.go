// Package corpus reads the corpora of eval, tune, fit and batch: a folder with
// a subfolder a set, or a data set in JSON Lines with a row a set.
package corpus

import (
	"context"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/read"
)

// A Corpus is a named list of sets.
type Corpus struct {
	Name, Path string
	sets       []Set
	// rows yields the rows again, if they were too large to keep in sets.
	rows iter.Seq[Line]
}

// A Set is one member of a corpus.
type Set struct {
	// Name is unique in the corpus, and safe as a file's name.
	Name string
	// ID is what a row calls itself, or the name of a folder.
	ID string
	// Position counts the sets of the corpus from 0.
	Position int
	// Folder is empty in a data set, and Row is otherwise.
	Folder string
	Row    Line
	// earlier are the sets that this one updates.
	earlier []Set
	leftOut bool
}

// Open lists the sets of a folder or a data set. A folder with references of
// its own is a corpus of one set. With updates, each set follows those whose
// names differ from its own only in an earlier last character.
func Open(path string, reading read.Options, updates bool) (c *Corpus, err error) {
	c = &Corpus{Name: BaseName(path), Path: path}
	if IsDataSet(path) {
		err = c.listRows(reading, updates)
	} else {
		err = c.listFolders()
	}
	if err == nil && updates {
		err = c.linkUpdates()
	}
	return c, err
}

// IsDataSet reports whether a path names a file, and so no folder of sets.
func IsDataSet(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// BaseName is the last part of a path. It also names "." and "..".
func BaseName(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return filepath.Base(path)
}

func (c *Corpus) listFolders() (err error) {
	members := []read.Member{{Name: c.Name, Path: c.Path}}
	if !hasReferences(c.Path) {
		members, err = read.Corpus(c.Path)
	}
	for i, member := range members {
		c.sets = append(c.sets, Set{Name: member.Name, ID: member.Name, Position: i, Folder: member.Path})
	}
	return err
}

func hasReferences(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "refs"))
	return err == nil
}

func (c *Corpus) linkUpdates() error {
	topics, linked := map[string][]Set{}, false
	topicOf := func(s Set) string { return s.Name[:len(s.Name)-1] }
	for _, set := range c.sets {
		topics[topicOf(set)] = append(topics[topicOf(set)], set)
	}
	for i, set := range c.sets {
		c.sets[i].earlier = slices.DeleteFunc(slices.Clone(topics[topicOf(set)]), func(other Set) bool { return other.Name >= set.Name })
		linked = linked || c.sets[i].IsUpdate()
	}
	if !linked {
		return fmt.Errorf("%s: no set follows another; name them as x-A and x-B, or leave out --updates", c.Path)
	}
	return nil
}

// Size returns the number of sets that the corpus has.
func (c *Corpus) Size() int { return len(c.sets) }

// Len returns the number of sets that are not left out.
func (c *Corpus) Len() (n int) {
	for _, set := range c.sets {
		if !set.leftOut {
			n++
		}
	}
	return n
}

// HasIDs reports whether every set has an ID of its own.
func (c *Corpus) HasIDs() bool {
	ids := map[string]bool{"": true}
	for _, set := range c.sets {
		ids[set.ID] = true
	}
	return len(ids) > len(c.sets)
}

// LeaveOut has Sets pass over some sets. They keep their positions.
func (c *Corpus) LeaveOut(unwanted func(Set) bool) {
	for i, set := range c.sets {
		c.sets[i].leftOut = set.leftOut || unwanted(set)
	}
}

// Sets yields the sets in order: folders by name, and rows as in their file.
func (c *Corpus) Sets() iter.Seq[Set] {
	return func(yield func(Set) bool) {
		var next func() (Line, bool)
		if c.rows != nil {
			var stop func()
			next, stop = iter.Pull(c.rows)
			defer stop()
		}
		for _, set := range c.sets {
			if next != nil {
				var found bool
				if set.Row, found = next(); !found {
					set.Row.Err = errShrunk
				}
			}
			if !set.leftOut && !yield(set) {
				return
			}
		}
	}
}

// CheckReferences refuses a corpus in which no set has references.
func (c *Corpus) CheckReferences(reading read.Options) error {
	var first error
	for set := range c.Sets() {
		_, err := set.References(reading)
		if err == nil || set.Folder != "" && hasReferences(set.Folder) {
			return nil
		}
		if first == nil {
			first = fmt.Errorf("%s: no set has references, such as %s: %w", c.Path, set.Name, err)
		}
	}
	return first
}

// IsUpdate reports whether the set follows another.
func (s Set) IsUpdate() bool { return len(s.earlier) > 0 }

// Read reads the set's documents and query. Those of the sets that it follows are known.
func (s Set) Read(ctx context.Context, c *config.Config) (in *msum.Input, err error) {
	if in, err = s.readOwn(ctx, c); err != nil {
		return nil, err
	}
	for _, set := range s.earlier {
		known, err := set.readOwn(ctx, c)
		if err != nil {
			return nil, fmt.Errorf("the earlier set %s: %w", set.Name, err)
		}
		if at := slices.IndexFunc(known.Skipped, func(skip msum.Skip) bool { return skip.Failed }); at >= 0 {
			return nil, fmt.Errorf("the earlier set %s: %s: %s", set.Name, known.Skipped[at].Name, known.Skipped[at].Reason)
		}
		in.Known = append(in.Known, known.Documents...)
	}
	return in, nil
}

func (s Set) readOwn(ctx context.Context, c *config.Config) (*msum.Input, error) {
	if s.Folder != "" {
		return msum.Read(ctx, c, s.Folder)
	}
	in, err := s.Row.Input(ctx, c)
	return in, s.Row.locate(err)
}

// References returns the set's reference summaries. It is an error to have none.
func (s Set) References(reading read.Options) ([]string, error) {
	if s.Folder == "" {
		texts, err := s.Row.references(reading.Columns)
		return texts, s.Row.locate(err)
	}
	texts, err := read.References(s.Folder, reading)
	if err == nil && len(texts) == 0 {
		err = fmt.Errorf("it has no references; put them in %s", filepath.Join(s.Folder, "refs"))
	}
	return texts, err
}
