package conformance_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"msum.example/msum/plugins"
	"msum.example/msum/plugins/conformance"
	"msum.example/msum/stages"
	"msum.example/msum/stages/catalog"
)

// TestMain lets the test binary be a plugin that ranks by its process id, and outlives its host.
func TestMain(m *testing.M) {
	if os.Getenv("MSUM_PLUGIN") == "" {
		os.Exit(m.Run())
	}
	_ = os.Unsetenv("MSUM_PLUGIN_LIFELINE")
	plugins.Serve(ranker(func(_ *stages.Set, given *stages.Layers) error {
		given.Ranks = slices.Repeat([]float64{float64(os.Getpid())}, len(given.Ranks))
		return nil
	}))
}

func ranker(fault func(*stages.Set, *stages.Layers) error) stages.Stage {
	return stages.New(stages.Spec{
		Name: "flat", Needs: []stages.Layer{stages.LayerText, stages.LayerSentences},
		Uses: []stages.Layer{stages.LayerDates}, Gives: []stages.Layer{stages.LayerRanks},
	}, func(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
		given := stages.Layers{Ranks: make([]float64, len(set.Sentences))}
		err := fault(set, &given)
		return given, err
	})
}

func ExampleStage() {
	// The first sentence ranks highest, but an empty set has none.
	first := ranker(func(_ *stages.Set, given *stages.Layers) error {
		given.Ranks[0] = 1
		return nil
	})
	for result := range conformance.Stage(context.Background(), first, nil) {
		if result.Err != nil {
			fmt.Println(result)
		}
	}
	// Output: FAIL flat: empty set: the stage panicked: runtime error: index out of range [0] with length 0
}

func failed(results func(func(conformance.Result) bool)) string {
	var checks []string
	for result := range results {
		if result.Err != nil {
			checks = append(checks, result.Check)
		}
	}
	return strings.Join(checks, ", ")
}

func TestEachCheckCatchesItsFault(t *testing.T) {
	refuse := func(when func(*stages.Set) bool) func(*stages.Set, *stages.Layers) error {
		return func(set *stages.Set, _ *stages.Layers) error {
			if when(set) {
				return errors.New("refused")
			}
			return nil
		}
	}
	var arabic, running, large atomic.Int32
	for name, c := range map[string]struct {
		fault func(*stages.Set, *stages.Layers) error
		want  string
	}{
		"none":       {refuse(func(*stages.Set) bool { return false }), ""},
		"short":      {func(_ *stages.Set, l *stages.Layers) error { l.Ranks = nil; return nil }, "declared layers"},
		"undeclared": {func(_ *stages.Set, l *stages.Layers) error { l.Order = []int{}; return nil }, "declared layers"},
		"changes":    {func(s *stages.Set, _ *stages.Layers) error { s.Sentences[0].Paragraph++; return nil }, "declared layers"},
		"needs more": {refuse(func(s *stages.Set) bool { return s.Dates == nil }), "declared layers"},
		"Arabic":     {refuse(func(s *stages.Set) bool { return s.Documents[0].Language == "ar" }), "non-Latin set"},
		"many":       {refuse(func(s *stages.Set) bool { return len(s.Sentences) > 1000 }), "large set"},
		"bytes":      {refuse(func(s *stages.Set) bool { return len(s.Documents[0].Fields["padding"]) > 4<<20 }), "large message"},
		"remembers": {func(s *stages.Set, l *stages.Layers) error {
			if s.Documents[0].Language == "ar" {
				arabic.Add(1)
			}
			l.Ranks = slices.Repeat([]float64{float64(arabic.Load())}, len(l.Ranks))
			return nil
		}, "repeatability"},
		"deaf": {refuse(func(s *stages.Set) bool {
			if len(s.Sentences) > 1000 && large.Add(1) == 2 {
				time.Sleep(time.Minute)
			}
			return false
		}), "cancellation"},
		"shares": {refuse(func(s *stages.Set) bool {
			if len(s.Sentences) > 1000 {
				return false
			}
			defer running.Add(-1)
			others := running.Add(1) > 1
			time.Sleep(200 * time.Millisecond)
			return others
		}), "concurrent calls"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := failed(conformance.Stage(t.Context(), ranker(c.fault), nil)); got != c.want {
				t.Errorf("failed %q, want %q", got, c.want)
			}
		})
	}
}

func TestFaultsOfAProcess(t *testing.T) {
	t.Parallel()
	got := failed(conformance.Command(t.Context(), plugins.Command{Name: "test", Args: os.Args[:1]}, nil))
	if want := "repeatability, ends with msum"; got != want {
		t.Errorf("failed %q, want %q", got, want)
	}
}

func TestBuiltInStagesConform(t *testing.T) {
	for _, stage := range catalog.Stages() {
		if name := stage.Spec().Name; name != "translate" && name != "edit" { // These need an outside program.
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				conformance.Test(t, stage, nil)
			})
		}
	}
}
