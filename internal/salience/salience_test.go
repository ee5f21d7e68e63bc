package salience

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/samples"
)

func TestEveryFeatureHasANameAndAShippedWeight(t *testing.T) {
	model, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	words, pairs := model.Examples(samples.Set(t, "Fog closed the port."), []string{"Fog closed it.", "The port shut."})
	if len(words[0].Features) != len(WordFeatures()) || len(pairs[0].Features) != len(PairFeatures()) || len(PairFeatures()) > mostFeatures {
		t.Errorf("%d and %d features", len(words[0].Features), len(pairs[0].Features))
	}
	if slices.Contains(model.Words, 0) || slices.Contains(model.Pairs, 0) {
		t.Error("a feature has no weight; refit the model")
	}
	// One reference of two has "fog closed" and one "the port". Neither has "closed the".
	if got := []float32{pairs[0].Used, pairs[1].Used, pairs[2].Used}; !slices.Equal(got, []float32{0.5, 0, 0.5}) {
		t.Errorf("got %v", got)
	}
}

func TestWhatSeveralSourcesLeadWithIsLikeliest(t *testing.T) {
	set := samples.Set(t, "A landslide closed the road. Bakers sold bread.", "Crews dug at the landslide. Plumbers went home.", "Buses avoid the landslide.")
	model, _ := Load("")
	chance := func(stem string) float32 {
		return model.Estimate(set).Chances.Terms[slices.Index(set.Terms.Stems, stem)]
	}
	independent := chance("landslid")
	if !(independent > chance("road") && chance("road") > chance("bread")) {
		t.Errorf("got %v, %v, %v", independent, chance("road"), chance("bread"))
	}
	set.Sources = []int{0, 0, 0}
	if chance("plumber") != 0 {
		t.Error("a copy counted as evidence")
	}
}

func TestModelFiles(t *testing.T) {
	shipped, _ := Load("")
	saved, err := shipped.File(nil)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		string(saved): "",
		`{"version": 2, "words": {}, "pairs": {}}`:          "not a model of version 1",
		`{"version": 1, "words": {"luck": 1}, "pairs": {}}`: `the feature "luck"`,
		"words: 1": "give a file that msum fit wrote",
	} {
		path := filepath.Join(t.TempDir(), "model.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		model, err := Load(path)
		if want == "" && (err != nil || !slices.Equal(model.Pairs, shipped.Pairs)) || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLogisticIsNearTheTrueOne(t *testing.T) {
	for odds := -30.0; odds < 30; odds += 0.013 {
		if got, want := float64(logistic(float32(odds))), 1/(1+math.Exp(-odds)); math.Abs(got-want) > want/1000 {
			t.Fatalf("logistic(%v) = %v, want %v", odds, got, want)
		}
	}
}

func TestLogIsNearTheTrueOne(t *testing.T) {
	for x := 0.001; x < 1e6; x *= 1.07 {
		if got := float64(log(float32(x))); math.Abs(got-math.Log(x)) > 0.006 {
			t.Fatalf("log(%v) = %v, want %v", x, got, math.Log(x))
		}
	}
}
