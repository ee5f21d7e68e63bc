// Package background holds how rare stems are in news at large.
//
// The tables are learned from public research corpora, which NOTICE.md
// credits, and hold no text. To rebuild them, which a change to stemming calls for:
//
//	MSUM_DATA=path/to/corpora go generate ./internal/text/lang/background
package background

//go:generate go run ../../../../cmd/learn/background $MSUM_DATA tables

import (
	"embed"
	"encoding/binary"
	"math"
	"slices"
)

//go:embed tables/*.bin
var tables embed.FS

// A Table is used as it is stored: an open-addressed hash table of
// little-endian 32-bit entries, each with 24 bits of a stem's hash above 8 bits
// of its rarity, or 0 if empty. With 6,000 stems, one unknown stem in 2,800 is
// taken for a known one.
type Table []byte

const (
	entrySize  = 4
	rarityMask = 0xFF
)

// For returns the table of a language, which is empty if it has none.
func For(code string) Table {
	data, _ := tables.ReadFile("tables/" + code + ".bin")
	return data
}

// New makes a table of rarities from 0 to 1.
func New(rarities map[string]float64) Table {
	entries := make([]uint32, 0, len(rarities))
	for stem, rarity := range rarities {
		entries = append(entries, hash(stem)|uint32(math.Round(rarity*rarityMask)))
	}
	slices.Sort(entries) // The same stems give the same bytes.
	table := make(Table, (2*len(entries)+1)*entrySize)
	for _, entry := range entries {
		at, _ := table.find(entry &^ rarityMask)
		binary.LittleEndian.PutUint32(table[at:], entry)
	}
	return table
}

// Rarity returns the rarity of a stem, and whether the table has it.
func (t Table) Rarity(stem string) (rarity float32, ok bool) {
	if len(t) == 0 {
		return 0, false
	}
	_, entry := t.find(hash(stem))
	return float32(entry&rarityMask) / rarityMask, entry != 0
}

// find returns the offset and value of the entry with a hash, or else of the
// empty one where it would go.
func (t Table) find(hash uint32) (at int, entry uint32) {
	at = int(uint64(hash)*uint64(len(t)/entrySize)>>32) * entrySize
	for {
		if entry = binary.LittleEndian.Uint32(t[at:]); entry == 0 || entry&^rarityMask == hash {
			return at, entry
		}
		if at += entrySize; at == len(t) {
			at = 0
		}
	}
}

// hash is FNV-1a, written out because hash/fnv would allocate for each stem,
// multiplied once more so that the last letter reaches the top bits.
func hash(stem string) uint32 {
	const offset, prime, goldenRatio = 2166136261, 16777619, 0x9E3779B1
	h := uint32(offset)
	for i := range len(stem) {
		h = (h ^ uint32(stem[i])) * prime
	}
	return (h * goldenRatio) &^ rarityMask
}
