package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestARowGivesTheRatioOfMedians(t *testing.T) {
	ours := median([]cost{{CPU: 90}, {CPU: 2}, {CPU: 3}}, cpuOf)
	theirs := median([]cost{{CPU: 14}, {CPU: 1}, {CPU: 10}, {CPU: 70}}, cpuOf)
	b := &bench{peers: [][]string{{"/opt/peer", "-q"}}}
	rows := b.versus(row{work: "Batch", unit: "ms", target: "low"}, []cost{{CPU: ours}, {CPU: theirs}}, cpuOf)
	if got, want := fmt.Sprint(rows[0].cells()), "[Batch 3.0 ms peer -q 12.0 ms 0.25 low]"; len(rows) != 1 || got != want {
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
