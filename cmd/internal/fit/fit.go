// Package fit fits the default pipeline's model to corpora with references.
package fit

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/batch"
	"msum.example/msum/cmd/internal/corpus"
	"msum.example/msum/config"
	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/salience"
	"msum.example/msum/stages"
)

// weighStage is the stage whose model is fitted.
const weighStage = "weigh"

// A Corpus is a folder of sets with references, or a data set.
type Corpus struct {
	Path string
	// Updates means that each set follows those whose names differ from its own
	// only in an earlier last character, and its references tell only what is new.
	Updates bool
}

// Name returns the name of the corpus's folder.
func (c Corpus) Name() string { return filepath.Base(c.Path) }

// A Lesson is a set as the weigh step receives it, and its references.
type Lesson struct {
	corpus     int
	topic      string
	set        stages.Set
	references []string
	pipeline   stages.Pipeline
	weigh      int // The position of the weigh step.
}

// Load reads every set and runs the steps before the weigh step.
func Load(ctx context.Context, s *msum.Summarizer, corpora []Corpus) ([]*Lesson, error) {
	var lessons []*Lesson
	for i, c := range corpora {
		sets, err := corpus.Open(c.Path, s.Config().Reading(), c.Updates)
		if err != nil {
			return nil, err
		}
		err = each(ctx, slices.Collect(sets.Sets()), func(set corpus.Set) (*Lesson, error) {
			lesson, err := load(ctx, s, set)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", filepath.Join(c.Path, set.Name), err)
			}
			lesson.corpus = i
			return lesson, nil
		}, func(lesson *Lesson) { lessons = append(lessons, lesson) })
		if err != nil {
			return nil, err
		}
	}
	return lessons, nil
}

func load(ctx context.Context, s *msum.Summarizer, set corpus.Set) (*Lesson, error) {
	in, err := set.Read(ctx, s.Config())
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(in.Skipped, func(skip msum.Skip) bool { return skip.Failed }); at >= 0 {
		return nil, fmt.Errorf("%s: %s", in.Skipped[at].Name, in.Skipped[at].Reason)
	}
	lesson := &Lesson{topic: topicOf(set.Name)}
	if lesson.references, err = set.References(s.Config().Reading()); err != nil {
		return nil, err
	}
	in.Limit = limitOf(lesson.references)
	if lesson.set, err = s.Prepare(ctx, in); err != nil {
		return nil, err
	}
	route, _, err := s.Config().Route(config.ProfileOf(lesson.set.Documents))
	if err != nil {
		return nil, err
	}
	if lesson.pipeline, err = s.Pipeline(ctx, route); err != nil {
		return nil, err
	}
	lesson.weigh = slices.IndexFunc(lesson.pipeline.Steps(), func(step stages.Step) bool { return step.Stage.Spec().Name == weighStage })
	if lesson.weigh < 0 {
		return nil, fmt.Errorf("pipeline %q has no %s step, so it has no model; leave out --config", route, weighStage)
	}
	lesson.set, err = lesson.pipeline.RunRange(ctx, lesson.set, 0, lesson.weigh)
	return lesson, err
}

// topicOf drops a short ending such as "-B" or "_C2", which marks a later set on one topic.
func topicOf(name string) string {
	if at := strings.LastIndexAny(name, "-_"); at > 0 && len(name)-at <= 3 && unicode.IsUpper(rune((name + " ")[at+1])) {
		return name[:at]
	}
	return name
}

// limitOf returns the length that the references were written to: their mean, to the nearest 50 words.
func limitOf(references []string) stages.Limit {
	const step = 50
	mean := float64(stages.CountWords(strings.Join(references, " "))) / float64(len(references))
	return stages.Limit{Unit: stages.UnitWords, Size: step * max(1, int(math.Round(mean/step)))}
}

// Fit fits a model. Features that the lessons never show keep the weights of prior.
func Fit(ctx context.Context, lessons []*Lesson, prior *salience.Model) (*salience.Model, error) {
	model := *prior
	for _, weights := range []*[]float32{&model.Words, &model.Pairs} {
		var examples []logistic.Example
		err := each(ctx, lessons, func(lesson *Lesson) ([]logistic.Example, error) {
			words, pairs := model.Examples(&lesson.set, lesson.references)
			if weights == &model.Words {
				return thin(words), nil
			}
			return thin(pairs), nil
		}, func(more []logistic.Example) { examples = append(examples, more...) })
		if err == nil {
			*weights, err = logistic.Fit(ctx, examples, *weights, ridge)
		}
		if err != nil {
			return nil, err
		}
	}
	return &model, nil
}

const (
	// ridge pulls each weight toward the shipped one. It is slight beside a few
	// sets' examples, and decides the weights of features that a corpus never shows.
	ridge = 5
	// Of the examples that no reference uses, which are nine in ten, one in
	// thinning is kept and counts for all.
	thinning = 4
)

func thin(examples []salience.Example) (kept []logistic.Example) {
	for i, example := range examples {
		if example.Used > 0 {
			kept = append(kept, logistic.Example{Features: example.Features, Label: example.Used})
		} else if i%thinning == 0 {
			kept = append(kept, logistic.Example{Features: example.Features, Count: thinning})
		}
	}
	return kept
}

// each does work on all cores, and keeps the results in order.
func each[Job, Result any](ctx context.Context, jobs []Job, work func(Job) (Result, error), keep func(Result)) error {
	type outcome struct {
		result Result
		err    error
	}
	return batch.Ordered(ctx, slices.Values(jobs), func(_ context.Context, job Job) outcome {
		result, err := work(job)
		return outcome{result, err}
	}, func(o outcome) error {
		if o.err == nil {
			keep(o.result)
		}
		return o.err
	})
}
