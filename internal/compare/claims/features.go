package claims

import (
	"math"

	"msum.example/msum/internal/text/lexicon"
)

// The traits of a word. The model learns from them which words a report must
// have to state a claim, and which it may leave out.
const (
	anyWord = iota
	rare
	weighty // by the table of meanings
	isName
	isNumber
	isDay
	isQuoted
	isCredit
	isRole
	isVerb
	isGoverned // by a denial, a plan or a doubt
	isEarly
	isBare // no stop word leads to it
	inSubclause
	rarePlain
	topical
	distinctive // rare in the set, if that is large enough to tell
	traitCount
)

type traits [traitCount]float32

func (c *Claim) traitsOf(i int) traits {
	const fading, spreadOut = 0.3, 4
	w := &c.words[i]
	return traits{
		anyWord: 1, rare: w.at.Rarity(), weighty: w.lexeme.weight, rarePlain: w.at.Rarity() * flag(w.kind == plain),
		isName: flag(w.kind == name), isNumber: flag(w.kind >= date), isDay: flag(w.kind == day),
		isQuoted: flag(w.at.Is(lexicon.Quoted)), isCredit: flag(w.credit), isRole: flag(w.at.Is(lexicon.Title | lexicon.Role)),
		isVerb: flag(w.isVerb()), isGoverned: flag(w.mood != 0),
		topical: w.spread, distinctive: w.lexeme.weight * max(0, c.index.size(c.sentence)-spreadOut*w.spread),
		isEarly: 1 / (1 + fading*float32(i)), isBare: flag(w.link == ""), inSubclause: flag(w.subordinate),
	}
}

// opening is how many content words tell a sentence's main claim.
const opening = 6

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
	whole, exact, plain, names, opening, quoted share
	// anchored counts plain words in full or not at all.
	anchored share
	// found and missed add up the traits of its words.
	found, missed traits
	longestGap    float32
}

func (s *side) coverage() *coverage {
	c, scale := &coverage{}, 1/root(float32(max(len(s.words), 1)))
	var gap float32
	told := 0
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
			c.anchored.add(1, flag(s.found(i)))
		}
		c.whole.add(weight, likeness)
		c.exact.add(weight, flag(likeness == 1))
		c.quoted.add(weight*flag(w.at.Is(lexicon.Quoted)), likeness)
		if !w.credit && told < opening {
			told++
			c.opening.add(weight, likeness)
		}
		if gap += weight; likeness >= anchored {
			gap = 0
		}
		c.longestGap = max(c.longestGap, gap)
		for t, value := range s.traitsOf(i) {
			c.found[t] += scale * value * likeness
			c.missed[t] += scale * value * (1 - likeness)
		}
	}
	return c
}

func (c *coverage) appendTo(features []float32) []float32 {
	features = append(features,
		c.whole.value(), c.exact.value(), c.plain.value(), c.anchored.value(), c.opening.value(), c.quoted.value(),
		root(c.whole.all), root(c.whole.found), root(c.plain.found), root(c.names.missed()), root(c.longestGap))
	return append(append(features, c.found[:]...), c.missed[:]...)
}

// features returns the evidence on what b does with a.
func (p pair) features(hints clash) []float32 {
	const room = 120
	features := append(make([]float32, 0, room), 1, p.a.cosine(p.b.Claim), p.a.index.size(p.a.sentence))
	features = p.b.coverage().appendTo(p.a.coverage().appendTo(features))
	features = p.appendOrder(features)
	onlyA, onlyB := p.a.cues&^p.b.cues, p.b.cues&^p.a.cues
	features = append(features,
		p.a.verbLikeness(), flag(p.a.lacks(amount)), flag(p.a.lacks(date)),
		flag(onlyA&planned != 0), flag(onlyB&planned != 0), flag(onlyA&ongoing != 0), flag((onlyA|onlyB)&denied != 0))
	for c := clash(1); c < noClash; c <<= 1 {
		features = append(features, flag(hints&c != 0))
	}
	return features
}

// verbLikeness is that of the first verb, which is likely the main one.
func (s *side) verbLikeness() float32 {
	for i := range s.words {
		if w := &s.words[i]; w.isVerb() && !w.credit && !w.aside {
			return s.likeness[i]
		}
	}
	return anchored
}

// appendOrder appends how far the shared words keep their order and their stop words.
func (p pair) appendOrder(features []float32) []float32 {
	const reach = 2
	// chain holds the length of the longest subsequence in b's order that ends at each word.
	var chain [mostWords]int
	var near, links float32
	longestChain, run, longestRun := 0, 0, 0
	for i := range p.a.words {
		if !p.a.found(i) {
			run = 0
			continue
		}
		j := int(p.a.partner[i])
		for before := range i {
			if p.a.found(before) && int(p.a.partner[before]) < j {
				chain[i] = max(chain[i], chain[before])
			}
		}
		chain[i]++
		if run++; !p.partners(i-1, j-1) {
			run = 0
		}
		if i > 0 && p.a.found(i-1) {
			step := j - int(p.a.partner[i-1])
			near += flag(step != 0 && max(step, -step) <= reach)
		}
		links += flag(p.a.words[i].link != "" && p.a.words[i].link == p.b.words[j].link)
		longestChain, longestRun = max(longestChain, chain[i]), max(longestRun, run)
	}
	words := float32(max(len(p.a.words), 1))
	return append(features, float32(longestChain)/words, root(float32(longestRun)), near/words, links/words)
}

func root(x float32) float32 { return float32(math.Sqrt(float64(max(x, 0)))) }

func flag(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}
