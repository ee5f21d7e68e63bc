package cross_test

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/read"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/score"
	"msum.example/msum/stages"
)

const mixWords = 250

// A mix is a set in several languages, with references in one of them.
type mix struct {
	language   string
	documents  []stages.Document
	references *score.References
	// translated holds the same articles, all in that language.
	translated []stages.Document
}

func summarizer(t testing.TB, settings []string, swapped ...stages.Stage) *msum.Summarizer {
	t.Helper()
	c, err := config.LoadLayers("", nil, settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, err := msum.New(t.Context(), c, msum.WithStages(swapped...))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func readCorpus(t *testing.T, name, language string) (mixes []mix) {
	t.Helper()
	sets, err := filepath.Glob(filepath.Join(corpora.Path(t, "news", name), "*"))
	if err != nil {
		t.Fatal(err)
	}
	s := summarizer(t, nil)
	for _, dir := range sets {
		in, err := msum.Read(t.Context(), s.Config(), dir)
		if err != nil {
			t.Fatal(err)
		}
		set, err := s.Prepare(t.Context(), in)
		if err != nil {
			t.Fatal(err)
		}
		references, err := read.References(dir, read.Options{})
		if err != nil {
			t.Fatal(err)
		}
		mixes = append(mixes, mix{language, set.Documents, score.NewReferences(references, score.Options{Words: mixWords}), nil})
	}
	return mixes
}

// remix deals out each MultiLing topic in ten ways: three articles stay in the
// summary's language, and the rest are in one other language or in all six.
func remix(versions map[string][]mix, home string, others []string) (mixes []mix) {
	const homeArticles = 3
	others = slices.DeleteFunc(slices.Clone(others), func(code string) bool { return code == home })
	for topic, original := range versions[home] {
		for deal := range 10 {
			m := mix{home, slices.Clone(original.documents), original.references, original.documents}
			for i := range m.documents {
				if place := (3*i + deal) % len(m.documents); place >= homeArticles {
					m.documents[i] = versions[others[(topic+deal+i*(deal%2))%len(others)]][topic].documents[i]
				}
			}
			mixes = append(mixes, m)
		}
	}
	return mixes
}

// rouge2 returns the mean recall of summaries of the documents that choose gives.
func rouge2(t *testing.T, mixes []mix, choose func(mix) []stages.Document, swapped ...stages.Stage) (mean float64) {
	t.Helper()
	s := summarizer(t, []string{fmt.Sprint("words=", mixWords), "output_lang=" + mixes[0].language}, swapped...)
	for _, m := range mixes {
		result, err := s.Summarize(t.Context(), &msum.Input{Documents: choose(m)})
		if err != nil {
			t.Fatal(err)
		}
		mean += 100 * m.references.Score(result.Summary, score.Rouge2)[0].Recall / float64(len(mixes))
	}
	return mean
}

func asMixed(m mix) []stages.Document { return m.documents }

func withoutForeign(m mix) []stages.Document {
	return slices.DeleteFunc(slices.Clone(m.documents), func(d stages.Document) bool { return d.Language != m.language })
}

// asTranslated puts MultiLing's own translations in place of the foreign articles, marked for [unquoted].
func asTranslated(m mix) []stages.Document {
	documents := slices.Clone(m.translated)
	for i := range documents {
		documents[i].Fields = map[string]string{"quote": fmt.Sprint(m.documents[i].Language == m.language)}
	}
	return documents
}

// unquoted stands in for borrow, and masks translations once they have been
// weighed. That shows what perfect matching would gain.
func unquoted() stages.Stage {
	layers := []stages.Layer{stages.LayerSentences, stages.LayerEligible}
	return stages.New(stages.Spec{Name: "borrow", Needs: layers, Gives: layers[1:]},
		func(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
			filter := stages.NewFilter(set)
			for i, sentence := range set.Sentences {
				if set.Documents[sentence.Document].Fields["quote"] == "false" {
					filter.Drop(i, "")
				}
			}
			return filter.Layers, nil
		})
}

// TestMixes logs what foreign articles add to ROUGE-2. Five sets are too few
// for a bound, so it checks the mean of the 350 mixes. Stages that ignore
// foreign articles gain nothing.
func TestMixes(t *testing.T) {
	codes := strings.Fields("en fr cs el ar he hi")
	versions := map[string][]mix{}
	for _, code := range codes {
		versions[code] = readCorpus(t, "multiling-"+code, code)
	}
	report := func(name string, mixes []mix) (gain float64) {
		alone, mixed, best := rouge2(t, mixes, withoutForeign), rouge2(t, mixes, asMixed), rouge2(t, mixes, asTranslated, unquoted())
		t.Logf("%-15s alone %5.2f, mixed %5.2f (%+.1f%%), with perfect translations as evidence %+.1f%%", name, alone, mixed, 100*(mixed/alone-1), 100*(best/alone-1))
		return 100 * (mixed/alone - 1)
	}
	for _, name := range []string{"mixed-languages", "mixed-french"} {
		mixes := readCorpus(t, name, "en")
		for topic := range mixes {
			mixes[topic].translated = versions["en"][topic].documents
		}
		report(name, mixes)
	}
	mean := 0.0
	for _, code := range codes {
		mean += report(code, remix(versions, code, codes)) / float64(len(codes))
	}
	if t.Logf("mean of the mixes: %+.1f%%", mean); mean < 0.5 {
		t.Error("foreign articles do not make summaries better")
	}
}
