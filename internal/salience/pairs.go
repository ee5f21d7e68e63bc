package salience

import (
	"cmp"
	"math/bits"
	"slices"

	"msum.example/msum/internal/base/fresh"
)

// poolRatio is how many words of the best sentences have their pairs weighed,
// for each word of the summary. Hardly a sentence below that is ever chosen,
// and it keeps the table of a huge set as small as that of a usual one.
const poolRatio = 22

// A pairTable numbers pairs of adjacent terms, by open addressing.
type pairTable struct {
	left, right []int32
	slots       []int32 // One more than a pair's number, or 0.
	shift       uint
}

func newPairTable(most int) *pairTable {
	size := bits.Len(uint(3*most + 1))
	return &pairTable{make([]int32, 0, most), make([]int32, 0, most), fresh.Table[int32](1 << size), uint(64 - size)}
}

func (t *pairTable) slot(left, right int32) *int32 {
	const golden = 0x9E3779B97F4A7C15
	for at := int((uint64(left)<<32 | uint64(uint32(right))) * golden >> t.shift); ; at = (at + 1) & (len(t.slots) - 1) {
		if n := t.slots[at]; n == 0 || t.left[n-1] == left && t.right[n-1] == right {
			return &t.slots[at]
		}
	}
}

func (t *pairTable) insert(left, right int32) {
	if slot := t.slot(left, right); *slot == 0 {
		t.left, t.right = append(t.left, left), append(t.right, right)
		*slot = int32(len(t.left))
	}
}

// find returns the number of a pair, or -1.
func (t *pairTable) find(left, right int32) int { return int(*t.slot(left, right)) - 1 }

// poolPairs returns the pairs of the witnesses that promise most, going by the chances of their words.
func (e *evidence) poolPairs(chances []float32) *pairTable {
	terms := e.set.Terms
	type entry struct {
		promise  float32
		sentence int32
	}
	pool := make([]entry, len(e.witnesses))
	for i := range e.witnesses {
		w := &e.witnesses[i]
		var sum float32
		own := terms.Of(int(w.sentence))
		for _, term := range own {
			if !terms.Stop[term] {
				sum += chances[term]
			}
		}
		// An opening sentence can be a lead, and a match can answer the query.
		pool[i] = entry{sum / float32(len(own)+1) * (1 + w.place + w.relevant), w.sentence}
	}
	slices.SortFunc(pool, func(a, b entry) int {
		if a.promise != b.promise {
			return cmp.Compare(b.promise, a.promise)
		}
		return int(a.sentence - b.sentence)
	})
	room := min(poolRatio*min(max(usualLimit, e.set.Request.Limit.Words()), int(e.length)), int(e.length))
	words, taken := 0, 0
	for ; taken < len(pool) && words < room; taken++ {
		words += len(terms.Of(int(pool[taken].sentence)))
	}
	table := newPairTable(words)
	for _, entry := range pool[:taken] {
		own := terms.Of(int(entry.sentence))
		for at := 1; at < len(own); at++ {
			table.insert(own[at-1], own[at])
		}
	}
	return table
}
