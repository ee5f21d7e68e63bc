package syntax_test

import (
	"testing"

	"msum.example/msum/internal/read"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/stages"
	"msum.example/msum/stages/syntax"
)

// BenchmarkStages times each stage on a set of DUC 2003, taking the sets in turn.
func BenchmarkStages(b *testing.B) {
	members, err := read.Corpus(corpora.Path(b, "news", "duc2003"))
	if err != nil {
		b.Fatal(err)
	}
	var sets []stages.Set
	for _, member := range members {
		found, err := read.Paths(b.Context(), []string{member.Path}, read.Options{Language: "en"})
		if err != nil {
			b.Fatal(err)
		}
		set, err := pipeline(b, nil).Run(b.Context(), stages.Set{Layers: stages.Layers{Documents: found.Documents}})
		if err != nil {
			b.Fatal(err)
		}
		sets = append(sets, set)
	}
	for _, stage := range syntax.Stages() {
		options, err := stage.Spec().Resolve(nil)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(stage.Spec().Name, func(b *testing.B) {
			sentences := 0
			for i := 0; b.Loop(); i++ {
				set := &sets[i%len(sets)]
				if _, err := stage.Run(b.Context(), set, options); err != nil {
					b.Fatal(err)
				}
				sentences += len(set.Sentences)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(sentences), "ns/sentence")
		})
	}
}
