package tagger_test

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/text/tagger"
)

func spell(text string, labels []tagger.Label) (spelled []string) {
	for _, label := range labels {
		spelled = append(spelled, text[label.Start:label.End]+"/"+label.Name)
	}
	return spelled
}

func TestTagsKeepTheirOffsets(t *testing.T) {
	const text = "“They closed the café,” said Renn, who owns the bridge."
	labels, err := tagger.Tags(text)
	if err != nil {
		t.Fatal(err)
	}
	got := spell(text, labels)
	for _, want := range []string{"closed/VBD", "café/NN", "Renn/NNP", "who/WP", "owns/VBZ"} {
		if !slices.Contains(got, want) {
			t.Errorf("no %s in %q", want, got)
		}
	}
}

func TestTextWithoutStopsGetsNoLabels(t *testing.T) {
	if labels, err := tagger.Entities(strings.Repeat("Paris ", 1000)); len(labels) > 0 || err != nil {
		t.Errorf("%d labels, error %v", len(labels), err)
	}
}

func BenchmarkTags(b *testing.B) {
	for b.Loop() {
		if _, err := tagger.Tags("Ada Renn, the mayor of Tolvik, closed the bridge on Monday after engineers found a crack in one of its piers."); err != nil {
			b.Fatal(err)
		}
	}
}
