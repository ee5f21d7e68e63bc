package lang

import (
	"hash/maphash"
	"math/bits"

	"msum.example/msum/internal/base/fresh"
)

// A table maps tagged strings to numbers. Unlike a map it holds no pointers,
// so the collector never reads it, and it keeps no text alive that a key was
// cut from.
type table struct {
	// The seed is random, so that no input can be made to collide.
	seed maphash.Seed
	salt uint64
	// slots is open-addressed, a power of two long and at most half full.
	slots []slot
	count int
	// long holds the keys that do not fit in a slot.
	long []byte
}

type slot struct {
	// key is a short key itself. For a long one, it is its start in long
	// above its length.
	key    uint64
	hash   uint32 // 0 marks an empty slot
	number int32
}

// Most words, and all pairs of Chinese characters, are short keys.
const longestShortKey = 7

// The top two bits of a hash tell the kind of key, and are never both 0. The
// tag changes the next eight, which seldom choose the slot: a word and its
// equal stem then lie side by side, and cost one miss of the processor's cache.
const (
	tagShift = 22
	shortKey = 1 << 30
	longKey  = 1 << 31
)

// firstSlots fits the 3,000 or so spellings and stems of ten articles without growing.
const firstSlots = 1 << 13

func newTable() table {
	seed := maphash.MakeSeed()
	return table{seed: seed, salt: maphash.String(seed, "salt"), slots: fresh.Table[slot](firstSlots)}
}

// add returns the number of a key, which is fresh if the key is new. Equal
// keys with equal hashes have equal tags, so the tag is not stored.
func (t *table) add(key string, tag uint8, fresh int32) int32 {
	if len(key) > longestShortKey {
		return t.addLong(key, tag, fresh)
	}
	const goldenRatio = 0x9E3779B97F4A7C15 // Knuth's multiplier
	packed := pack(key)
	high, low := bits.Mul64(packed^t.salt, goldenRatio)
	hash, mask := uint32((high^low)>>34)^uint32(tag)<<tagShift|shortKey, uint32(len(t.slots)-1)
	for i := hash & mask; ; i = (i + 1) & mask {
		switch s := &t.slots[i]; {
		case s.hash == hash && s.key == packed:
			return s.number
		case s.hash == 0:
			t.fill(s, slot{packed, hash, fresh})
			return fresh
		}
	}
}

// pack returns the bytes of a short key, little-endian, with its length in the top byte.
func pack(key string) uint64 {
	n := len(key)
	packed := uint64(n) << 56
	switch {
	case n >= 4: // Two reads that overlap cover it without a loop.
		return packed | fourBytes(key) | fourBytes(key[n-4:])<<(8*(n-4))
	case n > 0:
		return packed | uint64(key[0]) | uint64(key[n/2])<<(8*(n/2)) | uint64(key[n-1])<<(8*(n-1))
	}
	return packed
}

func fourBytes(s string) uint64 {
	_ = s[3]
	return uint64(uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24)
}

func (t *table) addLong(key string, tag uint8, fresh int32) int32 {
	hash, mask := uint32(maphash.String(t.seed, key)>>34)^uint32(tag)<<tagShift|longKey, uint32(len(t.slots)-1)
	for i := hash & mask; ; i = (i + 1) & mask {
		switch s := &t.slots[i]; {
		case s.hash == hash && string(t.long[s.key>>32:][:uint32(s.key)]) == key:
			return s.number
		case s.hash == 0:
			place := uint64(len(t.long))<<32 | uint64(len(key))
			t.long = append(t.long, key...)
			t.fill(s, slot{place, hash, fresh})
			return fresh
		}
	}
}

func (t *table) fill(empty *slot, s slot) {
	*empty = s
	if t.count++; t.count > len(t.slots)/2 {
		t.grow()
	}
}

// growth is large since growing costs more than the room does.
const growth = 4

func (t *table) grow() {
	old := t.slots
	t.slots = fresh.Table[slot](growth * len(old))
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.hash == 0 {
			continue
		}
		i := s.hash & mask
		for t.slots[i].hash != 0 {
			i = (i + 1) & mask
		}
		t.slots[i] = s
	}
}
