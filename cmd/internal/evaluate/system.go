package evaluate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/read"
	"msum.example/msum/score"
	"msum.example/msum/stages"
	"msum.example/msum/stages/text"
)

// CorpusMark stands for the name of each corpus in the path of a folder of summaries.
const CorpusMark = "{corpus}"

var (
	errMissing = errors.New("the summary is missing")
	errEmpty   = errors.New("the summary is empty")
)

// A System is a source of summaries.
type System struct {
	Name string
	// signature identifies the settings of a system that runs here.
	signature string
	folder    string
	summarize func(ctx context.Context, set *Set, tell func(failed bool, text string)) (string, error)
}

// enters reports whether the system took part in a corpus.
func (s System) enters(corpus string) bool {
	return s.folder == "" || isFolder(strings.ReplaceAll(s.folder, CorpusMark, corpus))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Folders returns the system whose summaries are <set>.txt in a folder, or
// none if there is no such folder. The path may hold [CorpusMark], and may end
// in "*" for a system in each folder there.
func Folders(path string, corpora []Corpus, reading read.Options) []System {
	paths := []string{path}
	if parent, last := filepath.Split(path); last == "*" {
		paths = nil
		for _, corpus := range corpora {
			members, _ := read.Corpus(filepath.Clean(strings.ReplaceAll(parent, CorpusMark, corpus.Name)))
			for _, member := range members {
				paths = append(paths, parent+member.Name)
			}
		}
		slices.Sort(paths)
	}
	var systems []System
	for _, path := range slices.Compact(paths) {
		system := folderSystem(path, reading)
		if slices.ContainsFunc(corpora, func(c Corpus) bool { return system.enters(c.Name) }) {
			systems = append(systems, system)
		}
	}
	return systems
}

func folderSystem(folder string, reading read.Options) System {
	name := baseName(strings.ReplaceAll(folder, CorpusMark, ""))
	return System{Name: name, folder: folder, summarize: func(_ context.Context, set *Set, _ func(bool, string)) (string, error) {
		path := filepath.Join(strings.ReplaceAll(folder, CorpusMark, set.Corpus), set.Name+".txt")
		summary, err := read.Text(path, reading)
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%w: there is no %s", errMissing, path)
		}
		return summary, err
	}}
}

// Configured returns the system that runs a Summarizer on each set.
func Configured(name string, s *msum.Summarizer) System {
	return System{Name: name, signature: s.Signature(), summarize: func(ctx context.Context, set *Set, tell func(bool, string)) (string, error) {
		in, err := set.Read(ctx, s.Config(), tell)
		if err != nil {
			return "", err
		}
		result, err := s.Summarize(ctx, in)
		if err != nil {
			return "", err
		}
		for _, d := range result.Documents {
			if d.Fault != "" {
				tell(true, d.Name+": "+d.Fault)
			}
		}
		return result.Summary, nil
	}}
}

// Read reads the documents of the set, and tells of each that was skipped.
func (s *Set) Read(ctx context.Context, c *config.Config, tell func(failed bool, text string)) (*msum.Input, error) {
	in, err := msum.Read(ctx, c, s.Path)
	if err != nil {
		return nil, err
	}
	for _, skip := range in.Skipped {
		tell(skip.Failed, fmt.Sprintf("skipped %s: %s", skip.Name, skip.Reason))
	}
	return in, nil
}

// Oracle returns the system that reads the references, and picks the whole
// sentences with the highest recall on a metric. The config gives it the limit
// and the reading settings.
func Oracle(c *config.Config, metric score.Metric) (System, error) {
	var steps []stages.Step
	for _, stage := range text.Stages() {
		if name := stage.Spec().Name; name == "language" || name == "segment" {
			steps = append(steps, stages.Step{Stage: stage})
		}
	}
	segment, err := stages.Pipeline{}.Then(steps...)
	limit := c.Limit()
	signature := fmt.Sprintf("msum:%s|%s:%d|for:%s", msum.Version, limit.Unit, limit.Size, metric)
	return System{Name: "oracle", signature: signature, summarize: func(ctx context.Context, set *Set, tell func(bool, string)) (string, error) {
		in, err := set.Read(ctx, c, tell)
		if err != nil {
			return "", err
		}
		split, err := segment.Run(ctx, stages.Set{Layers: stages.Layers{Documents: in.Documents}})
		if err != nil {
			return "", err
		}
		sentences, lengths := make([]string, len(split.Sentences)), make([]int, len(split.Sentences))
		for i, sentence := range split.Sentences {
			sentences[i] = split.Text(sentence.Span)
			lengths[i] = limit.Measure(sentences[i]) + limit.Gap()
		}
		chosen, proved := set.References.Oracle(metric, sentences, lengths, limit.Size+limit.Gap())
		if !proved {
			tell(false, "the search met its work bound, so a better choice may exist")
		}
		lines := make([]string, len(chosen))
		for i, sentence := range chosen {
			lines[i] = sentences[sentence]
		}
		return strings.Join(lines, "\n"), nil
	}}, err
}

// NameApart gives folders that share a name their paths as names, and refuses
// any name that two systems still share.
func NameApart(systems []System) error {
	uses := map[string]int{}
	for _, system := range systems {
		uses[system.Name]++
	}
	seen := map[string]bool{}
	for i := range systems {
		system := &systems[i]
		if uses[system.Name] > 1 && system.folder != "" {
			system.Name = system.folder
		}
		if seen[system.Name] {
			return fmt.Errorf("two systems are named %s; give each once, or name one as NAME=%[1]s", system.Name)
		}
		seen[system.Name] = true
	}
	return nil
}
