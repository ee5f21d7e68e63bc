package claims

import (
	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/text/lexicon"
)

// The traits of a word. The model learns from them which words a report must
// have to state a claim, and which it may leave out.
const (
	weighty = iota // by the table of meanings
	rarePlain
	isName
	isNumber
	isDay
	isQuoted
	isCredit
	isVerb
	isGoverned // by a denial, a plan or a doubt
	isEarly
	isBare // no stop word leads to it
	topical
	distinctive // rare in the set, if that is large enough to tell
	traitCount
)

type traits [traitCount]float32

func (c *Claim) traitsOf(i int, in *language) traits {
	const fading, spreadOut = 0.3, 4
	w := &c.words[i]
	w.embedded()
	spread := c.index.spread(w.at.Term(), in)
	return traits{
		weighty: w.lexeme.weight, rarePlain: w.at.Rarity() * num.Flag(w.kind == plain),
		isName: num.Flag(w.kind == name), isNumber: num.Flag(w.kind >= date), isDay: num.Flag(w.kind == day),
		isQuoted: num.Flag(w.at.Is(lexicon.Quoted)), isCredit: num.Flag(w.credit), isVerb: num.Flag(w.isVerb()), isGoverned: num.Flag(w.mood != 0),
		isEarly: 1 / (1 + fading*float32(i)), isBare: num.Flag(w.link == ""),
		topical: spread, distinctive: w.lexeme.weight * max(0, in.size()-spreadOut*spread),
	}
}

// A share is a weighted mean, which is 1 where there is nothing to miss.
type share struct{ found, all float32 }

func (s *share) add(weight, likeness float32) { s.found, s.all = s.found+weight*likeness, s.all+weight }

func (s share) value() float32 {
	if s.all == 0 {
		return 1
	}
	return s.found / s.all
}

func (s share) missed() float32 { return s.all - s.found }

// A coverage is how much of a claim's several parts the other has. A word
// that is only like its partner counts in part.
type coverage struct {
	whole, exact, plain, names, quoted share
	// These are of the main clause, and deed of its verb and the next few words.
	subject, predicate, deed share
	// found and missed add up the traits of its words.
	found, missed traits
	// scattered weighs the plain words that are found apart from a copied phrase, such as a long title.
	scattered float32
	bestVerb  float32
}

func (s *side) coverage() *coverage {
	if s.covered != nil {
		return s.covered
	}
	doubt := share{0.1, 0.2} // A part with no words is neither found nor missed.
	c := &coverage{subject: doubt, predicate: doubt, deed: doubt}
	in, scale := s.index.searcher().language(s.report.Language), 1/num.Root(float32(len(s.words)))
	for i := range s.words {
		w, likeness, weight := &s.words[i], s.likeness[i], s.words[i].weight
		switch w.kind {
		case name: // A name counts once, however many words it has.
			from, to := s.phrase(i)
			if weight /= float32(to - from); s.named(i) {
				likeness = 1
			}
			c.names.add(weight, likeness)
		case plain:
			c.plain.add(weight, likeness)
			c.scattered += weight * likeness * num.Flag(i == 0 || w.link != "" || !s.found(i-1) || s.partner[i-1] != s.partner[i]-1)
			c.bestVerb = max(c.bestVerb, likeness*num.Flag(w.isVerb() && !w.credit))
		}
		c.whole.add(weight, likeness)
		c.exact.add(weight, num.Flag(likeness == 1))
		c.quoted.add(weight*num.Flag(w.at.Is(lexicon.Quoted)), likeness)
		c.subject.add(weight*num.Flag(s.inSubject(i)), likeness)
		c.predicate.add(weight*num.Flag(s.inPredicate(i)), likeness)
		c.deed.add(weight*num.Flag(s.inDeed(i)), likeness)
		for t, value := range s.traitsOf(i, in) {
			c.found[t] += scale * value * likeness
			c.missed[t] += scale * value * (1 - likeness)
		}
	}
	s.covered = c
	return c
}

func (c *coverage) appendTo(features []float32) []float32 {
	features = append(features,
		c.whole.value(), c.exact.value(), c.plain.value(), c.quoted.value(), num.Root(c.whole.all), num.Root(c.plain.found), num.Root(c.scattered),
		c.predicate.value(), c.deed.value(), min(c.subject.value(), c.predicate.value()), c.bestVerb)
	return append(append(features, c.found[:]...), c.missed[:]...)
}
