package tune

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"sync/atomic"
	"testing"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/evaluate"
	"msum.example/msum/config"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/score"
	"msum.example/msum/stages"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func searchOf(t testing.TB, c *config.Config, options ...msum.Option) *Search {
	base := must(msum.New(t.Context(), c, options...))
	t.Cleanup(func() { base.Close() })
	return &Search{
		Base: base, Grid: Grid{c.Grid, c.Name, filepath.Dir(c.Name)}, Corpora: must(evaluate.ListCorpora([]string{"../../../testdata/corpus"}, c.Reading(), false)),
		Settings: evaluate.Settings{RankedBy: score.RougeSU4, Measure: must(evaluate.ParseMeasure("recall"))},
		Bounds:   []float64{0.5}, Folds: 5, Done: func([]evaluate.Problem) {},
	}
}

// counter is a stage that keeps every sentence, and counts its runs.
func counter(name string, runs *atomic.Int32, options ...stages.Option) stages.Stage {
	spec := stages.Spec{Name: name, Needs: []stages.Layer{stages.LayerEligible}, Gives: []stages.Layer{stages.LayerEligible}, Options: options}
	return stages.New(spec, func(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
		runs.Add(1)
		return stages.Layers{Eligible: set.Eligible}, nil
	})
}

const counted = `
pipelines:
  only:
    steps: [segment, early, late, simfinder, rank, order, pick, assemble]
`

func TestSharedPrefixesRunOnce(t *testing.T) {
	var early, late atomic.Int32
	c := must(config.Load(write(t, "c.yaml", counted+`
grid:
  steps.late.with.size: [1, 2, 3]
  steps.rank.with.by: [ImRk1, ImRk2]`)))
	s := searchOf(t, c, msum.WithStages(counter("early", &early), counter("late", &late, stages.Option{Name: "size", Default: 1})))
	sets := int32(s.Corpora[0].Len())
	if r := must(s.Run(t.Context())); r.Points != 6 || early.Load() != sets || late.Load() != 3*sets {
		t.Errorf("%d points ran the steps %d and %d times on %d sets", r.Points, early.Load(), late.Load(), sets)
	}
}

func TestValuesReachTheTunedConfigUnchanged(t *testing.T) {
	var runs atomic.Int32
	path := write(t, "c.yaml", counted+`
plugins:
  spare: {command: [./Spare]}
grid:
  steps.late.with.label: ["Mixed: Case"]
  steps.late.with.code: ["007"]
  steps.late.with.model: [c.yaml]`)
	late := counter("late", &runs,
		stages.Option{Name: "label", Default: ""}, stages.Option{Name: "code", Default: ""}, stages.Option{Name: "model", Default: "", File: true})
	s := searchOf(t, must(config.Load(path)), msum.WithStages(counter("early", &runs), late))
	tuned := must(config.Load(write(t, "elsewhere.yaml", string(must(must(s.Run(t.Context())).Config(""))))))
	want := map[string]any{"label": "Mixed: Case", "code": "007", "model": path}
	if got := tuned.StepsOf("only")[2].With; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := tuned.Plugins["spare"]; got.Dir != filepath.Dir(path) || got.Command[0] != "./Spare" {
		t.Errorf("the plugin became %+v", got)
	}
}

// The tuned config, run the ordinary way, must score what the search reported.
func TestTunedConfigScoresAsFitted(t *testing.T) {
	s := searchOf(t, must(config.Load("mse2005.yaml")))
	r := must(s.Run(t.Context()))
	tuned := must(msum.New(t.Context(), must(config.Load(write(t, "tuned.yaml", string(must(r.Config(""))))))))
	defer tuned.Close()
	means := make([]float64, len(r.Bands))
	for member := range s.Corpora[0].Sets() {
		result := must(tuned.Summarize(t.Context(), must(member.Read(t.Context(), tuned.Config()))))
		recall := must(evaluate.Open(s.Corpora[0].Name, member, s.Settings)).References.Score(result.Summary, score.RougeSU4)[0].Recall
		for i, band := range r.Bands {
			if band.holds(config.ProfileOf(result.Documents).EnglishShare()) {
				means[i] += recall / float64(band.Sets)
			}
		}
	}
	for i, band := range r.Bands {
		if band.Sets == 0 || math.Abs(means[i]-band.Fitted) > 1e-9 || band.Fitted < band.Untuned-1e-9 {
			t.Errorf("band %s: the config scores %v, fitted %v, untuned %v", band, means[i], band.Fitted, band.Untuned)
		}
	}
}

func TestOtherRoutesSurvive(t *testing.T) {
	few, half := 1, 0.5
	c := &config.Config{Routes: []config.Route{
		{EnglishShareAbove: new(0.8), Pipeline: "english"}, {DocumentsAbove: &few, Pipeline: "many"}, {Pipeline: "single"}, {Pipeline: "never"},
	}}
	high := []config.Route{c.Routes[0], {EnglishShareAbove: &half, DocumentsAbove: &few, Pipeline: "many"}, {EnglishShareAbove: &half, Pipeline: "single"}}
	if got := (Band{Above: &half, UpTo: 1}).routes(c); !reflect.DeepEqual(got, high) {
		t.Errorf("above a half: got %v", got)
	}
	if got := (Band{UpTo: half}).routes(c); !reflect.DeepEqual(got, c.Routes[1:3]) {
		t.Errorf("up to a half: got %v", got)
	}
}

func TestCrossValidationHoldsOutWholeTopics(t *testing.T) {
	// Each topic prefers the variant that is worse on the other, and "a" comes in two mixes.
	trials := []trial{{topic: "a", scores: []float64{4, 1}}, {topic: "a", scores: []float64{4, 2}}, {topic: "b", scores: []float64{3, 5}}}
	if got := crossValidate(trials, 5); *got != (1+2+3)/3. {
		t.Errorf("got %v", *got)
	}
	if got := crossValidate(trials[:2], 5); got != nil {
		t.Errorf("one topic gave %v", *got)
	}
}

func BenchmarkColumbiasGrid(b *testing.B) {
	s := searchOf(b, must(config.Load("mse2005.yaml")))
	news := corpora.Path(b, "news", "mixed-mt")
	s.Corpora, s.Options = must(evaluate.ListCorpora([]string{news + "3", news + "5", news + "7"}, s.Reading, false)), score.Options{Stem: true, Words: 100}
	for b.Loop() {
		must(s.Run(b.Context()))
	}
}
