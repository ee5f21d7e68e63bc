package score

import (
	"hash/maphash"
	"sync"
	"sync/atomic"
)

// unknown numbers every word that no reference has.
const unknown = 0

// A vocabulary numbers the stems of the references' words from 1.
type vocabulary struct {
	// stems is nil where each word is its own stem.
	stems *stemCache
	ids   map[string]int32
}

// newVocabulary makes room for references of some number of bytes.
func newVocabulary(o Options, size int) *vocabulary {
	v := &vocabulary{ids: make(map[string]int32, size/bytesPerWord*2/3)}
	if o.Stem && o.RougeScore {
		v.stems = nltkStems()
	} else if o.Stem {
		v.stems = rougeStems()
	}
	return v
}

// size is one more than the highest number.
func (v *vocabulary) size() int { return len(v.ids) + 1 }

func (v *vocabulary) add(word []byte) int32 {
	if v.stems != nil {
		return v.number(v.stems.of(word))
	}
	if id, ok := v.ids[string(word)]; ok {
		return id
	}
	return v.number(string(word))
}

func (v *vocabulary) number(stem string) int32 {
	id, ok := v.ids[stem]
	if !ok {
		id = int32(v.size())
		v.ids[stem] = id
	}
	return id
}

func (v *vocabulary) find(word []byte) int32 {
	if v.stems != nil {
		return v.ids[v.stems.of(word)]
	}
	return v.ids[string(word)]
}

// A stemCache remembers the latest stem for each hash of a word. All sets share
// it, since they share most of their words.
type stemCache struct {
	stem  func(dst, word []byte) []byte
	seed  maphash.Seed
	slots [1 << 15]atomic.Pointer[stemmed]
}

type stemmed struct{ word, stem string }

var (
	rougeStems = sync.OnceValue(func() *stemCache { return &stemCache{stem: appendStem, seed: maphash.MakeSeed()} })
	nltkStems  = sync.OnceValue(func() *stemCache { return &stemCache{stem: appendNLTKStem, seed: maphash.MakeSeed()} })
)

func (c *stemCache) of(word []byte) string {
	slot := &c.slots[maphash.Bytes(c.seed, word)%uint64(len(c.slots))]
	known := slot.Load()
	if known == nil || known.word != string(word) {
		known = &stemmed{string(word), string(c.stem(nil, word))}
		slot.Store(known)
	}
	return known.stem
}
