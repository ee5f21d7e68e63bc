package score

import (
	"hash/maphash"
	"sync/atomic"
)

// unknown numbers every word that no reference has.
const unknown = 0

// A vocabulary numbers the stems of the references' words from 1. It knows a
// stem by its hash, whose 64 bits make a clash unthinkable.
type vocabulary struct {
	// stems is nil where each word is its own stem.
	stems *stemCache
	ids   map[uint64]int32
}

var seed = maphash.MakeSeed()

// newVocabulary makes room for references of some number of bytes.
func newVocabulary(o Options, size int) *vocabulary {
	v := &vocabulary{ids: make(map[uint64]int32, size/bytesPerWord*2/3)}
	if o.Stem && o.RougeScore {
		v.stems = &stemCache{appendNLTKStem, &nltkStems}
	} else if o.Stem {
		v.stems = &stemCache{appendStem, &rougeStems}
	}
	return v
}

// size is one more than the highest number.
func (v *vocabulary) size() int { return len(v.ids) + 1 }

func (v *vocabulary) add(word []byte) int32 {
	key := v.keyOf(word)
	id, ok := v.ids[key]
	if !ok {
		id = int32(v.size())
		v.ids[key] = id
	}
	return id
}

func (v *vocabulary) find(word []byte) int32 { return v.ids[v.keyOf(word)] }

func (v *vocabulary) keyOf(word []byte) uint64 {
	if v.stems == nil || len(word) <= longestUnstemmed {
		return maphash.Bytes(seed, word)
	}
	return v.stems.hashOfStem(word)
}

// A stemCache remembers the stems of recent words for all sets, which share most of their words.
type stemCache struct {
	stem  func(dst, word []byte) []byte
	slots *stemSlots
}

// A slot holds a stem's hash, and that XOR the word's. Halves that different
// goroutines wrote then fit no word, so no lock is needed (Hyatt and Mann 2002).
type stemSlots [1 << 15]struct{ stem, check atomic.Uint64 }

var rougeStems, nltkStems stemSlots

func (c *stemCache) hashOfStem(word []byte) uint64 {
	own := maphash.Bytes(seed, word)
	slot := &c.slots[own%uint64(len(c.slots))]
	stem := slot.stem.Load()
	if slot.check.Load() != stem^own {
		stem = maphash.Bytes(seed, c.stem(nil, word))
		slot.stem.Store(stem)
		slot.check.Store(stem ^ own)
	}
	return stem
}
