package events

import (
	"slices"

	"msum.example/msum/internal/base/num"
)

// A slot is a name in an article's opening, with two terms before it and one after.
type slot struct{ earlier, before, name, after int32 }

// edge stands for the start or the end of a sentence.
const edge = -1

// appendSlots appends a slot for each name of a sentence. The words of a longer name share their sides.
func appendSlots(slots []slot, terms []term, ids []int32) []slot {
	isOther := func(id int32) bool { return terms[id].kind != name }
	earlier, before := int32(edge), int32(edge)
	for at, id := range ids {
		if isOther(id) {
			earlier, before = before, id
		} else if next := slices.IndexFunc(ids[at:], isOther); next >= 0 {
			slots = append(slots, slot{earlier, before, id, ids[at+next]})
		} else {
			slots = append(slots, slot{earlier, before, id, edge})
		}
	}
	return slots
}

// swapsNames reports whether two articles fill a slot with different names,
// each of which the other article never has.
func swapsNames(a, b *Profile) bool {
	for _, x := range a.slots {
		for _, y := range b.slots {
			if x.before == y.before && x.after == y.after && !b.has(x.name) && !a.has(y.name) {
				return true
			}
		}
	}
	return false
}

// sharedEpithet counts the common words that both articles put just before one name.
func sharedEpithet(a, b *Profile) (words int) {
	isCommon := func(term int32) bool {
		at, found := slices.BinarySearch(a.terms, term)
		return found && a.kinds[at] == common
	}
	for _, x := range a.slots {
		for _, y := range b.slots {
			if x.name == y.name && x.before == y.before && isCommon(x.before) {
				words = max(words, 1+num.Count(x.earlier == y.earlier && isCommon(x.earlier)))
			}
		}
	}
	return words
}
