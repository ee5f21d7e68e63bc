// Package wordbits maps the words of a fixed list to sets of bits. It keeps
// only a 64-bit hash of each word, so that a look-up reads one cache line where
// a map reads three, and loading a list allocates once.
package wordbits

import (
	"math/bits"

	"msum.example/msum/internal/base/fresh"
)

// A Table is filled by one goroutine, and may then be shared.
type Table struct{ slots []slot }

type slot struct{ hash, bits uint64 }

// New returns a table with room for so many words.
func New(words int) Table { return Table{fresh.Table[slot](2 << bits.Len(uint(words)))} }

// Hash returns the key of a word: FNV-1a.
func Hash[Text string | []byte](word Text) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(word) {
		h = (h ^ uint64(word[i])) * 1099511628211
	}
	return h
}

func (t Table) slot(hash uint64) *slot {
	mask := uint64(len(t.slots) - 1)
	for at := (hash ^ hash>>32) & mask; ; at = (at + 1) & mask {
		if s := &t.slots[at]; s.hash == hash || s.bits == 0 {
			return s
		}
	}
}

// Add sets bits of a word.
func (t Table) Add(word string, bits uint64) {
	hash := Hash(word)
	s := t.slot(hash)
	s.hash, s.bits = hash, s.bits|bits
}

// Get returns the bits of the word that has a hash, or 0.
func (t Table) Get(hash uint64) uint64 { return t.slot(hash).bits }
