package grader

import (
	"math/bits"

	"msum.example/msum/internal/compare/meaning"
)

// An echo says how far the rest of a set tells what a line does.
type echo struct {
	// Likeness to the headline of its own report.
	ownHeadline likeness
	// Likeness to the other witnesses' headlines and openings, on average, and to the closest opening.
	headlines, openings, closest likeness
	// The share of its words that the other witnesses have anywhere, and that the later ones have beyond that.
	anywhere, later float32
	// unshared is the share of its words that no other witness has.
	unshared float32
	// deeds sums, over its words that are no names, the share of the other witnesses that open with them.
	deeds float32
}

// A likeness is a cosine of meanings, and the share of a line's words in the other text.
type likeness struct{ meaning, words float32 }

func (l *line) listen() (e echo) {
	var others uint32
	var count, headlines, laters float32
	for i, w := range l.witnesses {
		headline, opening, anywhere := l.likenessTo(i)
		if w.document == l.set.Sentences[l.sentence].Document {
			e.ownHeadline = headline
			continue
		}
		others, count, headlines = others|1<<i, count+1, headlines+flag(w.headline != nil)
		e.headlines = likeness{e.headlines.meaning + headline.meaning, e.headlines.words + headline.words}
		e.openings = likeness{e.openings.meaning + opening.meaning, e.openings.words + opening.words}
		e.closest = likeness{max(e.closest.meaning, opening.meaning), max(e.closest.words, opening.words)}
		if e.anywhere += anywhere; w.day > l.report.day {
			e.later, laters = e.later+anywhere, laters+1
		}
	}
	e.headlines = likeness{ratio(e.headlines.meaning, headlines), ratio(e.headlines.words, headlines)}
	e.openings = likeness{ratio(e.openings.meaning, count), ratio(e.openings.words, count)}
	if e.anywhere = ratio(e.anywhere, count); laters > 0 {
		e.later = e.later/laters - e.anywhere
	}
	e.unshared = l.mean(func(c content) float32 { return flag(l.spreads[c.term].anywhere&others == 0) })
	for _, c := range l.content {
		if s := l.spreads[c.term]; !c.name {
			e.deeds += ratio(float32(bits.OnesCount32((s.opening|s.headline)&others)), count)
		}
	}
	return e
}

func (l *line) likenessTo(witness int) (headline, opening likeness, anywhere float32) {
	for _, c := range l.content {
		s, share := l.spreads[c.term], c.weight/l.weight
		headline.words += share * float32(s.headline>>witness&1)
		opening.words += share * float32(s.opening>>witness&1)
		anywhere += share * float32(s.anywhere>>witness&1)
	}
	w := &l.witnesses[witness]
	if w.headline != nil {
		headline.meaning = meaning.Dot(l.vector, w.headline)
	}
	opening.meaning = w.closeness(l.vector)
	return headline, opening, anywhere
}

// closeness is the greatest cosine of a meaning with a sentence of the opening.
func (w *witness) closeness(vector []float32) (cosine float32) {
	for _, sentence := range w.opening {
		cosine = max(cosine, meaning.Dot(vector, sentence))
	}
	return cosine
}
