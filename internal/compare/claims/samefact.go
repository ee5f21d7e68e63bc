package claims

import (
	"math"
	"slices"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// sameFact is the chance from which two figures are shown as differing.
const sameFact = 0.8

// AreRivals reports whether two differing figures are surely for one fact.
func (m *Model) AreRivals(e Evidence) bool {
	return e.clashes&(otherEvent|otherName|otherMood) == 0 && (e.retold || logistic.Chance(m.SameFact, e.Features) >= sameFact)
}

// WeighFigures returns the evidence on whether the figures at two offsets of
// their documents are for one fact, unless they are not even of one kind.
func WeighFigures(a *Claim, atA int, b *Claim, atB int) (Evidence, bool) {
	covers := func(f stages.Figure, at int) bool { return f.Start <= at && at < f.End }
	for f, g := range differing(a, b) {
		if covers(a.place(f), atA) && covers(b.place(g), atB) {
			return align(a, b).weighFigures(f, g), true
		}
	}
	return Evidence{}, false
}

// weighFigures is symmetric.
func (p pair) weighFigures(f, g *figure) Evidence {
	found := p.matterClashes() | p.dateClash()
	if p.a.isForecast(f) != p.b.isForecast(g) && f.toll != 0 {
		found |= otherMood
	}
	strangerA, strangerB := p.a.hasStranger(f.word), p.b.hasStranger(g.word)
	if strangerA && strangerB { // 32 dead in Poland, and 39 in Moscow.
		found |= otherName
	}
	a, b := p.a.coverage(), p.b.coverage()
	features := []float32{1, p.a.cosine(p.b.Claim), num.Flag(p.across)}
	both := func(x, y float32) { features = append(features, min(x, y), max(x, y)) }
	both(a.whole.value(), b.whole.value())
	both(a.plain.value(), b.plain.value())
	both(a.deed.value(), b.deed.value())
	both(a.subject.value(), b.subject.value())
	both(a.found[distinctive], b.found[distinctive])
	both(a.missed[isVerb], b.missed[isVerb])
	both(num.Root(a.names.missed()), num.Root(b.names.missed()))
	both(p.around(f.word, g.word).value(), p.reversed().around(g.word, f.word).value())
	both(p.a.clauseCoverage(f.word), p.b.clauseCoverage(g.word))
	both(num.Flag(strangerA), num.Flag(strangerB))
	both(num.Flag(p.a.lacks(date)), num.Flag(p.b.lacks(date)))
	both(num.Flag(p.a.count(f) > 1), num.Flag(p.b.count(g) > 1))
	both(num.Flag(p.a.isRough(f)), num.Flag(p.b.isRough(g)))
	both(num.Flag(p.a.opensReport()), num.Flag(p.b.opensReport()))
	both(num.Flag(p.a.isForecast(f)), num.Flag(p.b.isForecast(g)))
	both(num.Flag(p.a.isFirst(f)), num.Flag(p.b.isFirst(g)))
	both(num.Flag(f.ranged), num.Flag(g.ranged))
	features = append(features,
		num.Flag(p.partners(f.word-1, g.word-1)), num.Flag(p.partners(f.word+1, g.word+1)), num.Flag(p.partners(f.word+2, g.word+2)),
		num.Flag(p.a.words[f.word].link == p.b.words[g.word].link), num.Flag(found&otherDate != 0), num.Flag(p.a.cues&another != p.b.cues&another),
		num.Flag(p.rises(f, g)), num.Flag(p.shareAttribute(f, g)), num.Flag(p.shareAttribute(f, g) && f.isClose(g)))
	return Evidence{Features: appendQuantities(features, f, g), Across: p.across, clashes: found, retold: found&otherDate == 0 && !strangerA && !strangerB && p.isRefigured(f, g, a, b) || p.isTollRetold(f, g)}
}

// appendQuantities appends what the two figures show by themselves.
func appendQuantities(features []float32, f, g *figure) []float32 {
	const near, far = 0.3, 2
	gap, toll := float32(math.Abs(math.Log((math.Abs(f.value)+1)/(math.Abs(g.value)+1)))), num.Flag(f.toll != 0)
	group := ""
	if f.unit != nil {
		group = f.unit.senseOf().group
	}
	return append(features,
		min(gap, far), num.Root(min(gap, near)), toll, toll*min(gap, far), num.Flag(max(f.value, g.value) <= small), num.Flag(f.isClose(g)),
		num.Flag(group == currencies), num.Flag(group == shares), num.Flag(group == periods), num.Flag(group == crowds),
		num.Flag(f.toll == 0 && f.unit == nil), num.Flag((f.unit == nil) != (g.unit == nil)))
}

// isRefigured reports whether two claims are much the same but for the one figure of this kind that each has.
func (p pair) isRefigured(f, g *figure, a, b *coverage) bool {
	const leastShare = 0.7
	return p.a.count(f) == 1 && p.b.count(g) == 1 && !f.ranged && !g.ranged &&
		min(p.a.clauseCoverage(f.word), p.b.clauseCoverage(g.word), a.plain.value(), b.plain.value()) >= leastShare
}

// isTollRetold reports whether two reports of one event open with its toll,
// which is often retold in wholly new words.
func (p pair) isTollRetold(f, g *figure) bool {
	const oneEvent = 0.5 // The least cosine of the two reports' first sentences.
	const vast = 1000    // Two such tolls are seldom of two events, so they need no name in common.
	if f.toll == 0 || !p.a.opensReport() || !p.b.opensReport() || !p.a.isFirst(f) || !p.b.isFirst(g) || f.unit != nil && g.unit != nil && f.unit.cosine(g.unit) < likeUnits {
		return false
	}
	if p.a.report.compare(p.b.report) != 0 && f.toll&growing != 0 && !p.rises(f, g) || (p.a.cues^p.b.cues)&another != 0 {
		return false
	}
	ledes := align(p.a.lede(), p.b.lede())
	a, b := ledes.a.coverage().names, ledes.b.coverage().names
	elsewhere := p.a.hasStranger(f.word) && p.b.lacks(name) || p.b.hasStranger(g.word) && p.a.lacks(name)
	return !elsewhere && ledes.a.cosine(ledes.b.Claim) >= oneEvent && min(a.missed(), b.missed()) == 0 && (a.found > 0 || min(f.value, g.value) >= vast)
}

// shareAttribute reports whether one noun stands beside both figures, as "debt" does in "$2 billion of debt".
func (p pair) shareAttribute(f, g *figure) bool {
	for _, step := range [...]int{-2, -1, 1, 2} {
		if at := f.word + step; p.partners(at, g.word+step) && p.a.words[at].kind == plain && p.a.words[at].lexeme != f.unit && p.a.words[at].clause == p.a.words[f.word].clause {
			return true
		}
	}
	return false
}

// isClose reports whether two figures are large and so near each other that chance would seldom make them so.
func (f *figure) isClose(other *figure) bool {
	const closeRatio = 1.3
	low, high := min(f.value, other.value), max(f.value, other.value)
	return low >= small*small && high <= closeRatio*low
}

// rises reports whether the later of two reports has the higher toll.
func (p pair) rises(f, g *figure) bool {
	order := p.a.report.compare(p.b.report)
	return f.toll != 0 && order != 0 && (order < 0) == (f.value < g.value)
}

func (c *Claim) opensReport() bool { return c.index.opens(c.sentence) }

// lede returns the first sentence of the report that a claim opens.
func (c *Claim) lede() *Claim {
	if c.index.set.OpensDocument(c.sentence) {
		return c
	}
	return c.index.Sentence(c.sentence - 1)
}

// isForecast knows "the toll could reach 400".
func (c *Claim) isForecast(f *figure) bool {
	return slices.ContainsFunc(c.words[:f.word+1], func(w word) bool { return w.clause == c.words[f.word].clause && w.mood&(planned|hedged) != 0 })
}

// isFirst reports whether no figure of its kind comes before one.
func (c *Claim) isFirst(f *figure) bool {
	return c.figures[slices.IndexFunc(c.figures, func(g figure) bool { return g.commensurate(f) })].word == f.word
}

// isRough knows "about 400".
func (c *Claim) isRough(f *figure) bool {
	return f.vague || cues.Is(c.words[f.word].at.Previous(), rough)
}

// hasStranger reports whether a name that the other side lacks is in a word's
// clause, in a phrase that opens the sentence, or in the clause that a nameless
// one such as "killing all 157" hangs on.
func (s *side) hasStranger(i int) bool {
	clause := s.words[i].clause
	nameless := !slices.ContainsFunc(s.words, func(w word) bool { return w.clause == clause && w.kind == name })
	for at := range s.words {
		w := &s.words[at]
		if !w.credit && s.isStranger(at) && (w.clause == clause || nameless && w.clause == clause-1 || w.clause == 0 && s.isPlace(at)) {
			return true
		}
	}
	return false
}

// around returns how much of what stands near a word of a stands near a word of b.
func (p pair) around(i, j int) (near share) {
	const reach = 4
	for at := max(0, i-reach); at <= min(i+reach, len(p.a.words)-1); at++ {
		if distance := int(p.a.partner[at]) - j; at != i {
			near.add(p.a.words[at].weight/num.Root(float32(max(at-i, i-at))), p.a.likeness[at]*num.Flag(max(distance, -distance) <= reach+2))
		}
	}
	return near
}

// clauseCoverage returns the share of the other words in a word's clause that are found.
func (s *side) clauseCoverage(i int) float32 {
	clause := share{all: 0.1}
	for at := range s.words {
		if w := &s.words[at]; w.clause == s.words[i].clause && w.kind != amount {
			clause.add(w.weight, s.likeness[at])
		}
	}
	return clause.value()
}

// count returns how many of the claim's figures are of the kind of one.
func (c *Claim) count(f *figure) (count int) {
	for i := range c.figures {
		if c.figures[i].commensurate(f) {
			count++
		}
	}
	return count
}

// isPlace reports whether a word is in a name that follows "in", "at" or the like.
func (s *side) isPlace(i int) bool {
	from, _ := s.phrase(i)
	before := s.words[from].at.Previous()
	return before.Is(lexicon.Preposition) || before.Is(lexicon.Definite) && before.Previous().Is(lexicon.Preposition)
}
