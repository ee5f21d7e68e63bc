// Package syntax holds the stages that look inside a sentence: tag and names,
// which run prose, and simplify and shorten, which give shortened forms.
package syntax

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"msum.example/msum/internal/base/panics"
	"msum.example/msum/internal/text/tagger"
	"msum.example/msum/stages"
)

// Stages returns the stages of this package.
func Stages() []stages.Stage {
	return []stages.Stage{tagStage(), namesStage(), simplifyStage(), shortenStage()}
}

// warmed is a stage that has a model to load.
type warmed struct {
	stages.Stage
	label func(sentence string) ([]tagger.Label, error)
}

// Warm leaves any failure for the run to report.
func (w warmed) Warm() { _, _ = w.label("") }

// isEnglish reports whether a sentence is one that prose can read and the summary may use.
func isEnglish(set *stages.Set, sentence int) bool {
	return set.IsEligible(sentence) && set.Documents[set.Sentences[sentence].Document].Language == "en"
}

// eachEnglish calls work on all cores for every eligible English sentence.
func eachEnglish(ctx context.Context, set *stages.Set, work func(sentence int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() (err error) {
			defer panics.Catch(&err)
			for ctx.Err() == nil {
				i := int(taken.Add(1)) - 1
				if i >= len(set.Sentences) {
					break
				}
				if !isEnglish(set, i) {
					continue
				}
				if err := work(i); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
