package brief_test

import (
	"strings"
	"testing"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/stages"
)

func TestNoLineOfAKnownSummaryIsPrintedAgain(t *testing.T) {
	settings, err := config.Load("")
	if err != nil {
		t.Fatal(err)
	}
	s, err := msum.New(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	in, err := msum.Read(t.Context(), settings, "../../testdata/corpus/flood")
	if err != nil {
		t.Fatal(err)
	}
	first, err := s.Summarize(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	for _, known := range []stages.Document{first.AsKnown(), {Name: "plain text", Text: first.Summary}} {
		in.Known = []stages.Document{known}
		second, err := s.Summarize(t.Context(), in)
		if err != nil || len(second.Sentences) == 0 {
			t.Fatal(second, err)
		}
		for _, line := range second.Sentences {
			if strings.Contains(first.Summary, strings.TrimSuffix(line.Text, ".")) {
				t.Errorf("with the %s known, it prints %q", known.Name, line.Text)
			}
		}
	}
}
