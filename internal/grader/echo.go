package grader

import (
	"math/bits"
	"slices"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/meaning"
)

// An echo says how far the rest of a set tells what a line does.
type echo struct {
	// ownHeadline is the cosine of its meaning with that of its report's headline.
	ownHeadline float32
	// closest is its likeness to the closest opening of another witness.
	closest likeness
	// The shares of its words that the other witnesses have in their openings and
	// anywhere, on average, and that the later ones have beyond that.
	openings, anywhere, later float32
	// unshared is the share of its words that no other witness has.
	unshared float32
}

// A likeness is a cosine of meanings, and the share of a line's words in the other text.
type likeness struct{ meaning, words float32 }

func (l *line) listen() (e echo) {
	if l.report.headline != nil {
		e.ownHeadline = meaning.Dot(l.vector, l.report.headline)
	}
	var others, laters uint32
	for i := range l.witnesses {
		if w := &l.witnesses[i]; w.document != l.set.Sentences[l.sentence].Document {
			if others |= 1 << i; w.day > l.report.day {
				laters |= 1 << i
			}
			e.closest.meaning = max(e.closest.meaning, w.closeness(l.vector))
		}
	}
	count := func(witnesses uint32) float32 { return float32(bits.OnesCount32(witnesses)) }
	var inOpening [mostWitnesses]float32
	for _, c := range l.content {
		s, share := l.spreads[c.term], c.weight/l.weight
		e.openings += share * num.Ratio(count(s.opening&others), count(others))
		e.anywhere += share * num.Ratio(count(s.anywhere&others), count(others))
		e.later += share * num.Ratio(count(s.anywhere&laters), count(laters))
		e.unshared += num.Flag(s.anywhere&others == 0) / float32(len(l.content))
		for rest := s.opening & others; rest != 0; rest &= rest - 1 {
			inOpening[bits.TrailingZeros32(rest)] += share
		}
	}
	if e.closest.words = slices.Max(inOpening[:]); laters != 0 {
		e.later -= e.anywhere
	}
	return e
}

// closeness is the greatest cosine of a meaning with a sentence of the opening.
func (w *witness) closeness(vector []float32) (cosine float32) {
	for _, sentence := range w.opening {
		cosine = max(cosine, meaning.Dot(vector, sentence))
	}
	return cosine
}
