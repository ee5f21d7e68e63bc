package msum_test

import (
	"testing"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/read"
	"msum.example/msum/internal/testkit/corpora"
)

// BenchmarkPresets reads and summarizes one ten-article set an operation, through the library.
func BenchmarkPresets(b *testing.B) {
	sets, err := read.Corpus(corpora.Path(b, "news", "duc2003"))
	if err != nil {
		b.Fatal(err)
	}
	for _, preset := range config.Presets() {
		b.Run(preset, func(b *testing.B) {
			c, err := config.Load(preset)
			if err != nil {
				b.Fatal(err)
			}
			s, err := msum.New(b.Context(), c)
			if err != nil {
				b.Fatal(err)
			}
			defer s.Close()
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				in, err := msum.Read(b.Context(), c, sets[i%len(sets)].Path)
				if err == nil {
					_, err = s.Summarize(b.Context(), in)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
