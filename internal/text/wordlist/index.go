package wordlist

import (
	"math/bits"

	"msum.example/msum/internal/base/fresh"
)

// An Index maps 64-bit keys to numbers above 0. Every word of every sentence
// is looked up in one, and it reads one cache line where a map reads three.
type Index struct {
	// slots is open-addressed, a power of two long and at most half full.
	slots []slot
	shift uint8
	count int
}

type slot struct {
	key    uint64
	number int32
}

// growth is large since growing costs more than the room does.
const growth = 4

// NewIndex returns an index that holds so many keys without growing.
func NewIndex(room int) Index {
	width := bits.Len(uint(2 * room))
	return Index{slots: fresh.Table[slot](1 << width), shift: uint8(64 - width)}
}

// find returns where a key is, or would go.
func (x *Index) find(key uint64) *slot {
	for at := int(key * goldenRatio >> x.shift); ; at = (at + 1) & (len(x.slots) - 1) {
		if s := &x.slots[at]; s.key == key || s.number == 0 {
			return s
		}
	}
}

// Get returns the number of a key, or 0.
func (x *Index) Get(key uint64) int { return int(x.find(key).number) }

// Add returns the number of a key, which is next if the key is new.
func (x *Index) Add(key uint64, next int) int {
	s := x.find(key)
	if s.number != 0 {
		return int(s.number)
	}
	*s = slot{key, int32(next)}
	if x.count++; x.count > len(x.slots)/2 {
		x.grow()
	}
	return next
}

func (x *Index) grow() {
	larger := NewIndex(x.count * growth / 2)
	for _, s := range x.slots {
		if s.number != 0 {
			larger.Add(s.key, int(s.number))
		}
	}
	*x = larger
}
