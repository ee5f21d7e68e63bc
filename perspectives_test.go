package msum_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/stages"
)

func presetSummarizer(t testing.TB, preset string) *msum.Summarizer {
	t.Helper()
	c, err := config.Load(preset)
	if err != nil {
		t.Fatal(err)
	}
	s, err := msum.New(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func readSides(t testing.TB, s *msum.Summarizer, dir string) *msum.Input {
	t.Helper()
	in, err := msum.Read(t.Context(), s.Config(), dir)
	if err != nil {
		t.Fatal(err)
	}
	in.Perspectives = msum.ByOrigin
	return in
}

func TestPerspectivesKeepTheLimitAndTheirSides(t *testing.T) {
	for _, preset := range []string{"default", "mse2005", "exb2015", "lead", "lexrank"} {
		s := presetSummarizer(t, preset)
		in := readSides(t, s, "testdata/corpus/flood")
		for _, in.Limit = range []stages.Limit{{Unit: stages.UnitWords, Size: 40}, {Unit: stages.UnitWords, Size: 250}, {Unit: stages.UnitBytes, Size: 665}} {
			r, err := s.Summarize(t.Context(), in)
			if err != nil {
				t.Fatal(err)
			}
			if length := in.Limit.Measure(r.Summary); length == 0 || length > in.Limit.Size || len(r.Perspectives) != 3 {
				t.Fatalf("%s: %d parts have a length of %d for %v", preset, len(r.Perspectives), length, in.Limit)
			}
			for _, part := range r.Perspectives {
				for _, i := range part.Sentences {
					has := func(origin stages.Origin) bool {
						return slices.ContainsFunc(r.Sentences[i].Support, func(d int) bool { return r.Documents[d].Origin == origin })
					}
					if has(stages.English) != (part.Partition != stages.OnlyOther) || has(stages.MT) != (part.Partition != stages.OnlyEnglish) {
						t.Errorf("%s: %q is under %q with the support %v", preset, r.Sentences[i].Text, part.Title, r.Sentences[i].Support)
					}
				}
			}
		}
	}
}

// TestOnlyIsRareAmongTranslations sets English articles against their own
// machine translations, so that every claim of "only" is false.
func TestOnlyIsRareAmongTranslations(t *testing.T) {
	sets, err := filepath.Glob(filepath.Join(corpora.Path(t, "news", "mixed-mt5"), "*"))
	if err != nil {
		t.Fatal(err)
	}
	s := presetSummarizer(t, "default")
	var shared, claimed, sentences int
	for _, dir := range sets {
		in, originals := readSides(t, s, dir), readSides(t, s, strings.Replace(dir, "mixed-mt5", "duc2003", 1))
		in.Documents = slices.DeleteFunc(in.Documents, func(d stages.Document) bool { return d.Origin != stages.MT })
		for _, d := range originals.Documents {
			if slices.ContainsFunc(in.Documents, func(mt stages.Document) bool { return strings.HasPrefix(mt.Name, "mt/"+d.Name) }) {
				in.Documents = append(in.Documents, d)
			}
		}
		r, err := s.Summarize(t.Context(), in)
		if err != nil || r.Perspectives == nil {
			t.Fatal(dir, err)
		}
		shared, sentences = shared+len(r.Perspectives[0].Sentences), sentences+len(r.Set.Sentences)
		claimed += len(r.Sentences) - len(r.Perspectives[0].Sentences)
	}
	t.Logf("%d sets of %d sentences in all: %d lines in both, %d falsely claimed for one side", len(sets), sentences, shared, claimed)
	if shared < len(sets) || claimed > shared/10 {
		t.Error("want a shared line a set, and few false claims")
	}
}

func BenchmarkPerspectives(b *testing.B) {
	s := presetSummarizer(b, "default")
	in := readSides(b, s, "testdata/corpus/flood")
	for b.Loop() {
		if _, err := s.Summarize(b.Context(), in); err != nil {
			b.Fatal(err)
		}
	}
}
