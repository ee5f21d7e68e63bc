package columbia

import (
	"testing"

	"msum.example/msum/internal/compare/similar"
	"msum.example/msum/internal/read"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/simfinder"
	"msum.example/msum/stages"
	"msum.example/msum/stages/text"
)

// segmented returns the sets of DUC 2003 with their sentences and terms, and
// the pipeline that made them.
func segmented(tb testing.TB) ([]stages.Set, stages.Pipeline) {
	tb.Helper()
	members, err := read.Corpus(corpora.Path(tb, "news", "duc2003"))
	if err != nil {
		tb.Fatal(err)
	}
	var pipeline stages.Pipeline
	for _, stage := range text.Stages() {
		if stage.Spec().Name == "segment" {
			if pipeline, err = pipeline.Then(stages.Step{Stage: stage}); err != nil {
				tb.Fatal(err)
			}
		}
	}
	sets := make([]stages.Set, len(members))
	for i, member := range members {
		found, err := read.Paths(tb.Context(), []string{member.Path}, read.Options{Language: "en"})
		if err != nil {
			tb.Fatal(err)
		}
		sets[i].Request.Limit, sets[i].Documents = stages.Limit{Unit: stages.UnitWords, Size: 100}, found.Documents
		if sets[i], err = pipeline.Run(tb.Context(), sets[i]); err != nil {
			tb.Fatal(err)
		}
	}
	return sets, pipeline
}

func TestIndexFindsTheSimilarPairsOfNews(t *testing.T) {
	sets, _ := segmented(t)
	for _, threshold := range []float64{0.3, simfinder.Threshold} {
		found, all := 0, 0
		for _, set := range sets {
			finder := similar.Finder(&set)
			pairs, err := finder.Pairs(t.Context(), finder.All(), threshold)
			if err != nil {
				t.Fatal(err)
			}
			found += len(pairs)
			for a := range set.Sentences {
				for b := range a {
					if finder.Similarity(a, b) >= threshold {
						all++
					}
				}
			}
		}
		t.Logf("at %v the index finds %d of %d pairs", threshold, found, all)
		if all == 0 || found*100 < all*99 {
			t.Error("want at least 99%")
		}
	}
}

// BenchmarkStages gives each stage's time for a set of ten articles.
func BenchmarkStages(b *testing.B) {
	sets, pipeline := segmented(b)
	for i, stage := range Stages() {
		var err error
		if pipeline, err = pipeline.Then(stages.Step{Stage: stage}); err != nil {
			b.Fatal(err)
		}
		step := func(b *testing.B, set stages.Set) stages.Set {
			set, err := pipeline.RunRange(b.Context(), set, i+1, i+2)
			if err != nil {
				b.Fatal(err)
			}
			return set
		}
		b.Run(stage.Spec().Name, func(b *testing.B) {
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				step(b, sets[n%len(sets)])
			}
		})
		for n := range sets {
			sets[n] = step(b, sets[n])
		}
	}
}
