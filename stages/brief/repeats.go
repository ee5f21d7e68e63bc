package brief

import (
	"slices"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/internal/text/lexicon"
)

// leastFresh keeps out a likely repeat, however much room there is. At
// barelyFresh, a line comes in only where there is little else to print.
const leastFresh, barelyFresh = 0.2, 0.25

// An echo is the graded chance that another line tells the same as one.
type echo struct {
	position int
	chance   float32
	checked  bool
}

// freshness is the chance that a line repeats none of the draft's, or 0 if it likely
// repeats one. Like words fool the grades, so with recheck they keep out no line
// that tells another fact.
func (d *draft) freshness(l *line, recheck bool) float32 {
	chance := float32(1)
	for i := range l.echoes {
		e := &l.echoes[i]
		if !d.taken.has(e.position) {
			continue
		}
		if other := d.lines[e.position]; recheck && !e.checked && 1-e.chance < leastFresh {
			if e.checked = true; claims.Distinct(d.claim(l), d.claim(other)) || d.develops(l, other) {
				e.chance = 1 - barelyFresh
			}
		}
		if 1-e.chance < leastFresh {
			return 0
		}
		chance *= 1 - e.chance
	}
	return max(chance, leastFresh) // Slight doubts add up in a long summary, and prove nothing.
}

// repeated returns a line of the draft whose claim another repeats, or nil.
func (d *draft) repeated(l *line) *form {
	for _, f := range d.forms {
		if claims.Repeats(d.claim(f.line), d.claim(l)) && !d.develops(f.line, l) {
			f.repeats, l.repeats = append(f.repeats, l), append(l.repeats, f.line)
			return f
		}
	}
	return nil
}

// isKnownRepeat reports whether a line was found to repeat one that the draft has.
func (d *draft) isKnownRepeat(l *line) bool {
	return slices.ContainsFunc(l.repeats, func(other *line) bool { return d.taken.has(other.position) })
}

// develops reports whether one of two lines was written days after the other, or names a later day, and
// tells another deed, as "the trapped miners were freed" does. A toll is told once.
func (p *pool) develops(a, b *line) bool {
	if a.written > b.written {
		a, b = b, a
	}
	ofA, ofB := p.words.Of(a.Sentence), p.words.Of(b.Sentence)
	// The next day's denial or correction is no further deed.
	namesLaterDay := b.written > a.written && b.day > a.day && ofA&ofB&lexicon.Day != 0 && ofB&(lexicon.Negation|lexicon.Revision) == 0
	if p.report(a).Date == "" || b.written-a.written <= sameNews && !namesLaterDay || ofA&ofB&(lexicon.Dead|lexicon.Hurt) != 0 {
		return false
	}
	const determiner = lexicon.Definite | lexicon.Indefinite | lexicon.Numeral | lexicon.Digits
	for word := p.words.First(b.Sentence); word.Exists(); word = word.Next() {
		if word.Is(lexicon.PastEnding|lexicon.Verb) && !word.IsStop() && !word.Is(lexicon.Reporting) && !word.Previous().Is(determiner) {
			return !slices.Contains(p.set.Terms.Of(a.Sentence), word.Term())
		}
	}
	return true
}

func (p *pool) claim(l *line) *claims.Claim { return p.claims.Sentence(l.Sentence) }
