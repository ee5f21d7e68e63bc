package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestARowGivesTheRatioOfMedians(t *testing.T) {
	ours := median([]cost{{CPU: 90}, {CPU: 2}, {CPU: 3}})
	theirs := median([]cost{{CPU: 14}, {CPU: 1}, {CPU: 10}, {CPU: 70}})
	if got, want := fmt.Sprint(row{"Batch", "ms", ours.CPU, "peer", theirs.CPU}.cells()), "[Batch 3.0 ms peer 12.0 ms 0.25]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAVariantHasOtherNamesAndAnotherYear(t *testing.T) {
	got := renamer("Floods hit Elden, Mayor Anna Holt said. Roads shut.")(1) + " " + earlier("2024-03-04T10:00:00Z", 2)
	if want := "Floods hit Eldenco, Mayorco Annaco Holtco said. Roads shut. 2022-03-04"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestGeneratedArticlesAreSeededAndNoCopies(t *testing.T) {
	var model set
	err := json.Unmarshal([]byte(`{"documents": [{"date": "2024-03-04"}], "sentences": [
		{"text": "Dense winter fog closed every coastal road between Elden and Norwick before morning traffic began."},
		{"text": "Police officers warned drivers about hidden floods while ferries waited outside Marston harbour again."},
		{"text": "Several schools stayed closed because teachers could never reach their classrooms through Ashby valley today."}]}`), &model)
	if err != nil {
		t.Fatal(err)
	}
	w, twin, seen := newWriter([]set{model}), newWriter([]set{model}), map[string]bool{}
	for range 100 {
		header, body := w.article(model)
		if _, again := twin.article(model); again != body {
			t.Fatalf("one seed gave %q and %q", body, again)
		}
		if seen[body] || header != "Date: 2024-03-04\n\n" || strings.Count(body, ".\n\n") != 3 {
			t.Fatalf("a copy, or not of the model's shape: %q", header+body)
		}
		seen[body] = true
	}
}
