package evaluate

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"msum.example/msum/internal/read"
	"msum.example/msum/score"
)

// The metrics that people give.
const (
	Pyramid score.Metric = "pyramid"
	Grade   score.Metric = "grade"
)

// Ratings holds the scores of one metric that people gave to some summaries.
type Ratings struct {
	Metric score.Metric
	path   string
	scores map[summaryKey]score.Score
}

// A summaryKey names a summary in any letter case. An empty corpus means the only one.
type summaryKey struct{ corpus, system, set string }

func keyOf(corpus, system, set string) summaryKey {
	return summaryKey{strings.ToLower(corpus), strings.ToLower(system), strings.ToLower(set)}
}

func (j Ratings) scoreOf(corpus, system, set string) (score.Score, bool) {
	if s, ok := j.scores[keyOf(corpus, system, set)]; ok {
		return s, true
	}
	s, ok := j.scores[keyOf("", system, set)]
	return s, ok
}

// checkJudged refuses a file that fits no summary, or does not say which
// corpus it means. It notes each system that has a set unjudged which another
// has judged, since their means are then not over the same sets.
func (r *Report) checkJudged(judges []Ratings) error {
	for _, judge := range judges {
		for key := range judge.scores {
			if key.corpus == "" && len(r.byCorpus()) > 1 {
				return fmt.Errorf("%s: there are several corpora; name the corpus of each set", judge.path)
			}
		}
		if len(having(r.Systems, judge.Metric)) == 0 {
			return fmt.Errorf("%s: it names none of these summaries; use names such as corpus %q, system %q and set %q",
				judge.path, r.Systems[0].Corpus, r.Systems[0].Name, r.Systems[0].Sets[0].Name)
		}
		for _, systems := range r.byCorpus() {
			most := 0
			for _, system := range systems {
				most = max(most, len(system.series(judge.Metric, recall)))
			}
			for _, system := range systems {
				if count := len(system.series(judge.Metric, recall)); count < most {
					r.Notes = append(r.Notes, fmt.Sprintf("%s: %s is judged on %d sets of %s, and another system on %d",
						judge.path, system.Name, count, system.Corpus, most))
				}
			}
		}
	}
	return nil
}

// pyramidSet is one set in a file of pyramids. docs/evaluation.md gives the format.
type pyramidSet struct {
	References int
	Units      map[string]int
	Summaries  map[string]struct {
		Units  []string
		Others int
	}
}

// ReadPyramids reads a YAML or JSON file of content units, and of the units
// that each summary holds.
func ReadPyramids(path string, reading read.Options) (Ratings, error) {
	judge := Ratings{Pyramid, path, map[summaryKey]score.Score{}}
	text, err := read.Text(path, reading)
	if err != nil {
		return judge, err
	}
	var sets map[string]pyramidSet
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&sets); err != nil && !errors.Is(err, io.EOF) {
		if wrong, ok := errors.AsType[*yaml.TypeError](err); ok {
			cause, _, _ := strings.Cut(wrong.Errors[0], " in type ")
			err = errors.New(cause)
		}
		return judge, fmt.Errorf("%s: %w; give each set its references, units and summaries, as docs/evaluation.md shows", path, err)
	}
	for _, name := range slices.Sorted(maps.Keys(sets)) {
		set := sets[name]
		corpus, setName, ok := strings.Cut(name, "/")
		if !ok {
			corpus, setName = "", name
		}
		pyramid := score.Pyramid{References: set.References, Weights: set.Units}
		for _, system := range slices.Sorted(maps.Keys(set.Summaries)) {
			held := set.Summaries[system]
			if judge.scores[keyOf(corpus, system, setName)], err = pyramid.Score(held.Units, held.Others); err != nil {
				return judge, fmt.Errorf("%s: set %s, summary %s: %w", path, name, system, err)
			}
		}
	}
	return judge, nil
}
