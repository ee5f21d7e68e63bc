package text_test

import (
	"bytes"
	"encoding/json"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"msum.example/msum/internal/read"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// readSets returns the sets of a corpus, and the bytes of their text.
func readSets(b *testing.B, corpus, language string) (sets []stages.Layers, size int64) {
	members, err := read.Corpus(corpora.Path(b, "news", corpus))
	if err != nil {
		b.Fatal(err)
	}
	for _, member := range members {
		set, err := read.Paths(b.Context(), []string{member.Path}, read.Options{Language: language})
		if err != nil {
			b.Fatal(err)
		}
		sets = append(sets, stages.Layers{Documents: set.Documents})
		for _, d := range set.Documents {
			size += int64(len(d.Text))
		}
	}
	return sets, size
}

// forget takes away the vocabularies that earlier runs left, so that no round meets its own words again.
func forget() {
	for range runtime.GOMAXPROCS(0) {
		lexicon.NewVocabulary(true)
	}
}

// benchmarkSets runs a stage on each set in turn, as one batch or each as if
// it were the first. It reports the least time that each set took, which holds
// steady on a busy machine.
func benchmarkSets(b *testing.B, name string, sets []stages.Layers, size int64, cold bool) {
	least := slices.Repeat([]time.Duration{time.Hour}, len(sets))
	for b.Loop() {
		for i, set := range sets {
			if i == 0 || cold {
				forget()
			}
			start := time.Now()
			run(b, name, set, true)
			least[i] = min(least[i], time.Since(start))
		}
	}
	var sum time.Duration
	for _, d := range least {
		sum += d
	}
	b.ReportMetric(float64(sum.Microseconds())/float64(len(sets)), "µs/set")
	b.ReportMetric(float64(sum.Nanoseconds())/float64(size), "ns/byte")
}

func BenchmarkEnglish(b *testing.B) {
	sets, size := readSets(b, "duc2003", "")
	b.Run("language", func(b *testing.B) { benchmarkSets(b, "language", sets, size, false) })
	sets, size = readSets(b, "duc2003", "en")
	b.Run("segment/batch", func(b *testing.B) { benchmarkSets(b, "segment", sets, size, false) })
	b.Run("segment/cold", func(b *testing.B) { benchmarkSets(b, "segment", sets, size, true) })
}

// readParallel returns 63 articles, the same in each language, as sets of nine.
func readParallel(b *testing.B, code string) (sets []stages.Layers, size int64) {
	data, err := os.ReadFile(corpora.Path(b, "stages", "parallel", code+".jsonl"))
	if err != nil {
		b.Fatal(err)
	}
	var documents []stages.Document
	for line := range bytes.Lines(data) {
		var article struct{ Sentences []string }
		if err := json.Unmarshal(line, &article); err != nil {
			b.Fatal(err)
		}
		body := strings.Join(article.Sentences, "\n")
		documents, size = append(documents, stages.Document{Language: code, Text: body}), size+int64(len(body))
	}
	for set := range slices.Chunk(documents, 9) {
		sets = append(sets, stages.Layers{Documents: set})
	}
	return sets, size
}

func BenchmarkPerByte(b *testing.B) {
	for _, code := range []string{"en", "ar", "zh", "el", "hi"} {
		sets, size := readParallel(b, code)
		b.Run(code, func(b *testing.B) { benchmarkSets(b, "segment", sets, size, false) })
	}
}
