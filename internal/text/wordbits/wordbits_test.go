package wordbits

import (
	"fmt"
	"testing"
)

func TestAFullTableAgreesWithAMap(t *testing.T) {
	const words = 1023
	table, want := New(words), map[string]uint64{}
	for i := range 3 * words {
		word := fmt.Sprint("w", i%words)
		table.Add(word, 1<<(i%64))
		want[word] |= 1 << (i % 64)
	}
	for i := range 2 * words {
		if word := fmt.Sprint("w", i); table.Get(Hash([]byte(word))) != want[word] {
			t.Fatalf("%s has %b, want %b", word, table.Get(Hash(word)), want[word])
		}
	}
}
