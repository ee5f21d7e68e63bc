package evaluate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/score"
	"msum.example/msum/stages"
	"msum.example/msum/stages/text"
)

var (
	errMissing = errors.New("the summary is missing")
	errEmpty   = errors.New("the summary is empty")
)

// A System is a source of summaries.
type System struct {
	Name string
	// signature identifies the settings of a system that runs here.
	signature string
	// path is that of the summaries of one that does not.
	path string
	// corpora names those that it entered, or is nil for all.
	corpora   []string
	ceiling   bool
	summarize func(ctx context.Context, set *Set, tell func(failed bool, text string)) (string, error)
}

// enters reports whether the system took part in a corpus.
func (s System) enters(corpus string) bool {
	return s.corpora == nil || slices.Contains(s.corpora, corpus)
}

// Configured returns the system that runs a Summarizer on each set.
func Configured(name string, s *msum.Summarizer) System {
	return System{Name: name, signature: s.Signature(), summarize: func(ctx context.Context, set *Set, tell func(bool, string)) (string, error) {
		in, err := set.Read(ctx, s.Config(), tell)
		if err != nil {
			return "", err
		}
		in.TextOnly = true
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
	in, err := s.Set.Read(ctx, c)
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
	return System{Name: "oracle", ceiling: true, signature: signature, summarize: func(ctx context.Context, set *Set, tell func(bool, string)) (string, error) {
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

// NameApart gives stored systems that share a name their paths as names, and refuses
// any name that two systems still share.
func NameApart(systems []System) error {
	uses := map[string]int{}
	for _, system := range systems {
		uses[system.Name]++
	}
	seen := map[string]bool{}
	for i := range systems {
		system := &systems[i]
		if uses[system.Name] > 1 && system.path != "" {
			system.Name = system.path
		}
		if seen[system.Name] {
			return fmt.Errorf("two systems are named %s; give each once, or name one as NAME=%[1]s", system.Name)
		}
		seen[system.Name] = true
	}
	return nil
}
