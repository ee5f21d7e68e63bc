package meaning

import _ "embed" // for table

// table has four parts, all little-endian. cmd/learn/meaning/table.py writes it.
//
//	folds    for each character up to U+FFFF, the 16-bit one that it folds to
//	slots    an open-addressed hash table of keys: 14 bits of a key's hash above
//	         18 bits of one more than its row, or 0
//	weights  a byte for each row
//	rows     4 bits for each dimension
//
// The rows of a language are together, the commonest first, so that a run
// touches few pages.
//
//go:embed table.bin
var table string

const (
	characters, slots, rows = 1 << 16, 7 << 17, 246_000

	rowBits, rowBytes = 18, Dimensions / 2
	slotsAt           = 2 * characters
	weightsAt         = slotsAt + 4*slots
	rowsAt            = weightsAt + rows
)

// foldOf returns the character that stands for r in keys.
func foldOf(r rune) uint16 {
	if r >= characters {
		return breaks
	}
	entry := table[2*r : 2*r+2]
	return uint16(entry[0]) | uint16(entry[1])<<8
}

// hashOf is FNV-1a over a key's characters, mixed once more for the sake of its low bits.
func hashOf(key []uint16) uint64 {
	const offset, prime = 0xCBF29CE484222325, 0x100000001B3
	hash := uint64(offset)
	for _, c := range key {
		hash = (hash ^ uint64(c)) * prime
	}
	return mix(hash)
}

func mix(hash uint64) uint64 {
	const goldenRatio = 0x9E3779B97F4A7C15
	hash = (hash ^ hash>>32) * goldenRatio
	return hash ^ hash>>32
}

// find returns the row of a key. About one absent key in 3,000 is given one.
func find(key []uint16) (row int, ok bool) { return findHash(hashOf(key)) }

func findHash(hash uint64) (row int, ok bool) {
	for slot := int(hash >> 32 * slots >> 32); ; slot = (slot + 1) % slots {
		entry := uint32At(table, slotsAt+4*slot)
		if entry == 0 || entry>>rowBits == uint32(hash)>>rowBits {
			return int(entry&(1<<rowBits-1)) - 1, entry != 0
		}
	}
}

// uint32At and uint64At are those of encoding/binary, for a string.
func uint32At(s string, at int) uint32 {
	s = s[at : at+4]
	return uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24
}

func uint64At(s string, at int) uint64 {
	s = s[at : at+8]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}
