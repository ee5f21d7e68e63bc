package brief

import (
	"slices"

	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// A draft is the first lines of a summary, and what they have told the reader.
type draft struct {
	*pool
	forms []*form
	room  int
	value float32
	// told marks concepts, and taken the positions of lines.
	told, taken bitset
}

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/64+1) }

func (b bitset) has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }
func (b bitset) add(i int)      { b[i>>6] |= 1 << (i & 63) }

func (p *pool) newDraft() *draft {
	limit := p.set.Request.Limit
	return &draft{pool: p, room: limit.Size + limit.Gap(), told: newBitset(p.concepts.size()), taken: newBitset(len(p.lines))}
}

// with returns a longer draft, which is worth gain more.
func (d *draft) with(f *form, gain float32) *draft {
	longer := &draft{d.pool, append(slices.Clip(d.forms), f), d.room - d.cost(f), d.value + gain, slices.Clone(d.told), slices.Clone(d.taken)}
	longer.taken.add(f.position)
	for _, c := range f.concepts {
		longer.told.add(int(c.number))
	}
	for _, name := range f.shortNames {
		longer.told.add(int(name.Own))
	}
	return longer
}

// leadsUpTo reports whether the draft ends with all of the sentence that comes before a line in its report.
func (d *draft) leadsUpTo(l *line) bool {
	if len(d.forms) == 0 {
		return false
	}
	last := d.forms[len(d.forms)-1]
	return last.fullest && last.Sentence == l.Sentence-1 && !d.set.OpensDocument(l.Sentence)
}

// goesBack reports whether a line was written well before the lead, and gives no date that would show it.
func (d *draft) goesBack(l *line) bool {
	return len(d.forms) > 0 && !l.dated && d.report(l).Date != "" && d.forms[0].written-l.written > sameNews
}

// unmet counts the things that a form takes from its report and the draft has not mentioned.
func (d *draft) unmet(f *form) (count int) {
	if f.Signs&standalone.Here != 0 {
		count = 2 // It leaves the place untold, and suggests a wrong one.
	}
	for _, need := range f.Needs {
		if need.Given && slices.ContainsFunc(need.Terms, func(term int32) bool { return !d.told.has(int(term)) }) {
			count++
		}
	}
	return count
}

// newWeight is what a form adds to the weight of the concepts covered.
func (d *draft) newWeight(f *form) float32 {
	weight := f.own
	for _, c := range f.concepts {
		if !d.told.has(int(c.number)) {
			weight += c.weight
		}
	}
	return weight
}

// lacks reports whether a name must be completed, since the draft has not given it.
func (d *draft) lacks(name shortName) bool {
	return !d.told.has(int(name.Person)) || !d.told.has(int(name.Own))
}

// cost returns the length of a form with the names that the draft lacks.
func (d *draft) cost(f *form) int {
	cost := f.cost
	for _, name := range f.shortNames {
		if d.lacks(name) {
			cost += name.cost
		}
	}
	return cost
}

// picks returns the lines as they are printed, with each person's full name at its first mention.
func (d *draft) picks() (lines []stages.Line) {
	before := d.newDraft()
	for _, f := range d.forms {
		line := f.bare()
		for _, name := range f.shortNames {
			if before.lacks(name) && d.room >= 0 { // A lead may fit only as it is.
				line.Spans = insert(d.set, d.set.SpansOf(line), d.set.Sentences[f.Sentence], name.Mention)
			}
		}
		lines, before = append(lines, line), before.with(f, 0)
	}
	return lines
}

// insert splits the span that holds a mention, and puts the rest of the name in between.
func insert(set *stages.Set, spans []stages.Span, sentence stages.Sentence, mention standalone.Mention) []stages.Span {
	at := slices.IndexFunc(spans, func(span stages.Span) bool {
		return span.Document == sentence.Document && span.Start <= mention.At && mention.At <= span.End
	})
	text := set.Documents[sentence.Document].Text
	before, after := spans[at], spans[at]
	before.End, after.Start = mention.At, mention.At
	for before.End > before.Start && text[before.End-1] == ' ' {
		before.End--
	}
	for after.Start < after.End && text[after.Start] == ' ' {
		after.Start++
	}
	pieces := slices.DeleteFunc([]stages.Span{before, mention.Missing, after}, func(span stages.Span) bool { return span.Start == span.End })
	return slices.Concat(spans[:at], pieces, spans[at+1:])
}
