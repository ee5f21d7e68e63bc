package events

import "slices"

// A slot is a name in an article's opening, with the terms on either side.
type slot struct{ before, name, after int32 }

// edge stands for the start or the end of a sentence.
const edge = -1

// appendSlots appends a slot for each name of a sentence. The words of a longer name share their sides.
func appendSlots(slots []slot, terms []term, ids []int32) []slot {
	isOther := func(id int32) bool { return terms[id].kind != name }
	before := int32(edge)
	for at, id := range ids {
		if isOther(id) {
			before = id
		} else if next := slices.IndexFunc(ids[at:], isOther); next >= 0 {
			slots = append(slots, slot{before, id, ids[at+next]})
		} else {
			slots = append(slots, slot{before, id, edge})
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
