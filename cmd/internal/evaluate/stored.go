package evaluate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum/cmd/internal/corpus"
	"msum.example/msum/internal/read"
	"msum.example/msum/internal/read/format"
)

// CorpusMark stands for the name of each corpus in the path of a system's summaries.
const CorpusMark = "{corpus}"

// ErrSeveralCorpora refuses the same summaries for different corpora.
var ErrSeveralCorpora = errors.New("these summaries cannot serve several corpora; put " + CorpusMark + " in its path")

// A store holds a system's summaries of one corpus.
type store func(set *Set) (string, error)

// Stored returns the system whose summaries are <set>.txt in a folder, or the
// lines of a file, or none if there is nothing at the path. That may hold
// [CorpusMark], and may end in "*" for a system in each folder there.
func Stored(path string, corpora []*corpus.Corpus, reading read.Options) (systems []System, err error) {
	for _, path := range expand(path, corpora) {
		stores := map[string]store{}
		system := System{Name: corpus.BaseName(strings.ReplaceAll(path, CorpusMark, "")), path: path}
		for _, c := range corpora {
			own := strings.ReplaceAll(path, CorpusMark, c.Name)
			info, err := os.Stat(own)
			switch {
			case err != nil:
				continue
			case len(corpora) > 1 && own == path:
				return nil, fmt.Errorf("%s: %w", path, ErrSeveralCorpora)
			case info.IsDir():
				stores[c.Name] = folderStore(own, reading)
			default:
				system.Name = nameOfFile(path)
				if stores[c.Name], err = fileStore(own, c, reading); err != nil {
					return nil, err
				}
			}
			system.corpora = append(system.corpora, c.Name)
		}
		system.summarize = func(_ context.Context, set *Set, _ func(bool, string)) (string, error) {
			return stores[set.Corpus](set)
		}
		if system.corpora != nil {
			systems = append(systems, system)
		}
	}
	return systems, nil
}

// expand lists the folders that a last part "*" stands for.
func expand(path string, corpora []*corpus.Corpus) (paths []string) {
	parent, last := filepath.Split(path)
	if last != "*" {
		return []string{path}
	}
	for _, c := range corpora {
		members, _ := read.Corpus(filepath.Clean(strings.ReplaceAll(parent, CorpusMark, c.Name)))
		for _, member := range members {
			paths = append(paths, parent+member.Name)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// nameOfFile names mine.txt, mine-{corpus}.txt and mine/{corpus}.txt "mine".
func nameOfFile(path string) string {
	name := corpus.BaseName(strings.ReplaceAll(path, CorpusMark, ""))
	name = strings.TrimSuffix(strings.TrimSuffix(name, ".txt"), ".jsonl")
	if name = strings.Trim(name, "-_."); name == "" {
		return corpus.BaseName(filepath.Dir(path))
	}
	return name
}

func folderStore(folder string, reading read.Options) store {
	return func(set *Set) (string, error) {
		path := filepath.Join(folder, set.Name+".txt")
		summary, err := read.Text(path, reading)
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%w: there is no %s", errMissing, path)
		}
		return summary, err
	}
}

// fileStore reads a summary a line. The lines go by their ids if all have one of their own,
// and otherwise by their order, which a line too many or too few would shift.
func fileStore(path string, c *corpus.Corpus, reading read.Options) (store, error) {
	reading.Limits.DocumentBytes = int64(corpus.LineLimit(reading))
	text, err := read.Text(path, reading)
	if err != nil {
		return nil, err
	}
	lines := slices.Collect(strings.Lines(text))
	for len(lines) > c.Size() && strings.TrimSpace(lines[len(lines)-1]) == "" {
		lines = lines[:len(lines)-1]
	}
	summaries, byID := make([]string, len(lines)), map[string]string{}
	for i, line := range lines {
		var id string
		if id, summaries[i], err = parseSummary(strings.TrimSpace(line)); err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", path, i+1, err)
		}
		if id != "" {
			byID[id] = summaries[i]
		}
	}
	if len(byID) == len(lines) && len(lines) > 0 && c.HasIDs() {
		return func(set *Set) (string, error) {
			if summary, ok := byID[set.ID]; ok {
				return summary, nil
			}
			return "", fmt.Errorf("%w: %s has no line with the id %q", errMissing, path, set.ID)
		}, nil
	}
	if len(lines) != c.Size() {
		return nil, fmt.Errorf("%s has %d lines, and %s has %d sets; write one summary a line, in the order of the sets, and an empty line for none",
			path, len(lines), c.Path, c.Size())
	}
	return func(set *Set) (string, error) { return summaries[set.Position], nil }, nil
}

// sentenceMarks are what Pegasus and PreSumm write for a line break.
var sentenceMarks = strings.NewReplacer("<n>", "\n", "<q>", "\n")

// parseSummary reads plain text, or a JSON object such as batch writes.
func parseSummary(line string) (id, summary string, err error) {
	if !strings.HasPrefix(line, `{`) || !json.Valid([]byte(line)) {
		return "", sentenceMarks.Replace(line), nil
	}
	row := format.SplitRow(line)
	if !row.Has("summary") && !row.Has("error") {
		return "", "", errors.New(`it has no "summary"; put the text under that key`)
	}
	return strings.TrimSpace(format.JSONText(row.Value("id"))), format.JSONText(row.Value("summary")), nil
}
