package msum_test

import (
	"fmt"
	"testing"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/read"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/score"
)

// TestHeadlineFigures keeps unstemmed ROUGE-2 recall, in percent, near what
// docs/results.md reports. Each floor allows for the noise of a few sets.
func TestHeadlineFigures(t *testing.T) {
	for _, want := range []struct {
		preset, corpus string
		words          int
		floor          float64
	}{
		{"default.yaml", "duc2003", 100, 10.5},
		{"default.yaml", "roundups", 75, 16.3},
		{"coverage.yaml", "duc2003", 100, 12.1},
		{"coverage.yaml", "rpm2-fr", 100, 14.2},
		{"coverage.yaml", "multiling-ar", 250, 20.5},
		{"mse2005.yaml", "duc2003", 100, 9.5},
		{"exb2015.yaml", "duc2003", 100, 7.8},
		{"exb2015.yaml", "multiling-cs", 250, 16.8},
	} {
		t.Run(want.preset+"/"+want.corpus, func(t *testing.T) {
			if got := rouge2(t, want.preset, want.corpus, want.words); got < want.floor {
				t.Errorf("ROUGE-2 is %.2f, want at least %v", got, want.floor)
			} else {
				t.Logf("ROUGE-2 is %.2f", got)
			}
		})
	}
}

// TestOpinionsAreMatchedToo guards the order of the default's steps: a mask
// that only keeps sentences out of the summary must not hide their translations.
func TestOpinionsAreMatchedToo(t *testing.T) {
	s, err := msum.New(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	in, err := msum.FromArticles(s.Config(),
		msum.Article{Language: "en", Text: "The council of Elden will close the old harbour in 2026."},
		msum.Article{Language: "fr", Title: "Opinion : le port", Fields: map[string]string{"section": "opinion"}, Text: "Le conseil d'Elden fermera le vieux port en 2026."})
	if err != nil {
		t.Fatal(err)
	}
	result, err := s.Summarize(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	if matches, support := len(result.Set.Matches.A), len(result.Sentences[0].Support); matches != 1 || support != 1 {
		t.Errorf("%d matches and %d supporting reports, want the match and no support from the column", matches, support)
	}
}

func rouge2(t *testing.T, preset, corpus string, words int) (mean float64) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	sets, err := read.Corpus(corpora.Path(t, "news", corpus))
	check(err)
	c, err := config.Load(preset, fmt.Sprint("words=", words))
	check(err)
	s, err := msum.New(t.Context(), c)
	check(err)
	defer s.Close()
	for _, set := range sets {
		in, err := msum.Read(t.Context(), c, set.Path)
		check(err)
		result, err := s.Summarize(t.Context(), in)
		check(err)
		references, err := read.References(set.Path, c.Reading())
		check(err)
		mean += 100 * score.NewReferences(references, score.Options{Words: words}).Score(result.Summary, score.Rouge2)[0].Recall / float64(len(sets))
	}
	return mean
}
