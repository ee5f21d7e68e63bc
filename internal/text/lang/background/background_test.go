package background

import (
	"fmt"
	"testing"
)

func TestTableKeepsWhatItWasGiven(t *testing.T) {
	const count = 1000
	rarities := map[string]float64{}
	for i := range count {
		rarities[fmt.Sprint("stem", i)] = float64(i%256) / 255
	}
	table := New(rarities)
	for stem, want := range rarities {
		if got, ok := table.Rarity(stem); !ok || got != float32(want) {
			t.Fatalf("%s: got %v, %v; want %v", stem, got, ok, want)
		}
		if _, ok := table.Rarity("un" + stem); ok {
			t.Fatalf("un%s is taken for a known stem", stem)
		}
	}
	for _, empty := range []Table{New(nil), For("xx")} {
		if _, ok := empty.Rarity("stem"); ok {
			t.Error("an empty table knows a stem")
		}
	}
}
