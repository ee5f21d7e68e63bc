package fit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum/internal/salience"
	"msum.example/msum/score"
	"msum.example/msum/stages"
)

// Recall holds the mean recall of a corpus's summaries by ROUGE-1, 2 and SU4,
// unstemmed and cut at the length of its references.
type Recall [3]float64

// Score summarizes every lesson with a model, and returns the recall of each corpus.
func Score(ctx context.Context, lessons []*Lesson, model *salience.Model) ([]Recall, error) {
	means := make([]Recall, lessons[len(lessons)-1].corpus+1)
	return means, addScores(ctx, means, lessons, lessons, model)
}

// CrossValidate is [Score] with each lesson summarized by a model that has seen
// no set on its topic. Sets of one name in several corpora are one topic.
func CrossValidate(ctx context.Context, lessons []*Lesson, prior *salience.Model, folds int) ([]Recall, error) {
	var topics []string
	for _, lesson := range lessons {
		topics = append(topics, lesson.topic)
	}
	slices.Sort(topics)
	if topics = slices.Compact(topics); len(topics) < 2 {
		return nil, errors.New("one topic cannot be cross-validated; add sets, or pass --folds 0")
	}
	folds = min(folds, len(topics))
	means := make([]Recall, lessons[len(lessons)-1].corpus+1)
	for fold := range folds {
		var seen, heldOut []*Lesson
		for _, lesson := range lessons {
			if at, _ := slices.BinarySearch(topics, lesson.topic); at%folds == fold {
				heldOut = append(heldOut, lesson)
			} else {
				seen = append(seen, lesson)
			}
		}
		model, err := Fit(ctx, seen, prior)
		if err == nil {
			err = addScores(ctx, means, lessons, heldOut, model)
		}
		if err != nil {
			return nil, err
		}
	}
	return means, nil
}

// addScores adds the shares of some lessons to the means over all of them.
func addScores(ctx context.Context, means []Recall, all, some []*Lesson, model *salience.Model) error {
	sizes := make([]float64, len(means))
	for _, lesson := range all {
		sizes[lesson.corpus]++
	}
	folder, err := os.MkdirTemp("", "msum-fit")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "model.json")
	data, err := model.File(nil)
	if err = cmp.Or(err, os.WriteFile(path, data, 0o600)); err != nil {
		return err
	}
	next := 0
	return each(ctx, some, func(lesson *Lesson) ([]score.Score, error) { return lesson.score(ctx, path) }, func(scores []score.Score) {
		corpus := some[next].corpus
		for metric, s := range scores {
			means[corpus][metric] += s.Recall / sizes[corpus]
		}
		next++
	})
}

// score runs the rest of the lesson's pipeline with the model in a file.
func (l *Lesson) score(ctx context.Context, model string) ([]score.Score, error) {
	steps := l.pipeline.Steps()
	steps[l.weigh].With["model"] = model
	pipeline, err := stages.Pipeline{}.Then(steps...)
	if err != nil {
		return nil, err
	}
	set, err := pipeline.RunRange(ctx, l.set, l.weigh, len(steps))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.topic, err)
	}
	var summary strings.Builder
	for _, line := range set.Summary {
		summary.WriteString(set.Spell(line) + "\n")
	}
	references := score.NewReferences(l.references, score.Options{Words: set.Request.Limit.Size})
	return references.Score(summary.String(), score.Rouge1, score.Rouge2, score.RougeSU4), nil
}
