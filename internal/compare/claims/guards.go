package claims

import (
	"slices"

	"msum.example/msum/internal/text/lexicon"
)

// A clash is a set of the differences that no likeness can outweigh.
type clash uint16

const (
	// otherFigure is another value or unit for the same kind of thing.
	otherFigure clash = 1 << iota
	// otherPolarity is a denial on one side only.
	otherPolarity
	// otherName is someone or somewhere else in the same place of the sentence.
	otherName
	// otherRole is the same two parties the other way round.
	otherRole
	// opposite is a word against its contrary.
	opposite
	// otherDate is another weekday, day or year.
	otherDate
	// otherEvent is a "second" or "another" on one side only.
	otherEvent
	// otherMood is a plan or a doubt against a fact.
	otherMood
	// otherWord is an unlike word in a sentence that is otherwise a copy, which makes it the point.
	otherWord
	// missingPart is a figure or a long stretch of a that b does not give.
	missingPart
)

// when returns a clash if it holds.
func (c clash) when(holds bool) clash {
	if holds {
		return c
	}
	return 0
}

// matterClashes returns those that make two alike sentences two facts.
func (p pair) matterClashes() clash {
	return otherName.when(anySwap(p.swaps(), name) || p.subjectsDiffer()) |
		otherRole.when(p.exchanged() || p.voicesDiffer()) |
		opposite.when(p.opposed() || p.linksOpposed()) |
		otherEvent.when(p.countsOn() || p.reversed().countsOn())
}

func (p pair) dateClash() clash { return otherDate.when(p.datesDiffer() || p.weekdaysDiffer()) }

// clashes is nearly symmetric: only figures look at what a needs of b.
func (p pair) clashes() clash {
	swaps, isCopy := p.swaps(), p.a.isCopy() || p.b.isCopy()
	moodsDiffer := p.moodsLacked(isCopy) | p.reversed().moodsLacked(isCopy)
	return p.matterClashes() |
		otherFigure.when(p.figuresDiffer() || anySwap(swaps, amount)) |
		missingPart.when(!p.across && p.a.lacksStretch() || slices.ContainsFunc(p.a.figures, func(f figure) bool { return p.a.needs(&f) && !p.a.found(f.word) })) |
		otherPolarity.when(moodsDiffer&denied != 0) |
		otherMood.when(moodsDiffer&(planned|hedged) != 0) |
		p.dateClash() |
		otherWord.when(p.a.isCopy() && p.replaces() || (p.a.isCopy() || p.differsOnlyIn(swaps)) && anySwap(swaps, plain))
}

// anySwap reports whether words of some kind stand in the stead of others of
// that kind. Who reported a fact is no part of it, unless it is a quotation.
func anySwap(swaps []swap, k kind) bool {
	is := func(w word) bool {
		return w.kind == k && !w.aside && (!w.credit || k == name && (w.clause == 0 || w.at.Previous().Is(lexicon.Quoted))) && !w.isTitle()
	}
	other := func(w word) bool { return w.kind != k && !w.at.Is(lexicon.Title|lexicon.Role) }
	return slices.ContainsFunc(swaps, func(s swap) bool {
		alike := k == amount || len(s.a) == len(s.b) || !slices.ContainsFunc(s.a, other) && !slices.ContainsFunc(s.b, other)
		return alike && slices.ContainsFunc(s.a, is) && slices.ContainsFunc(s.b, is)
	})
}

// differsOnlyIn reports whether a has b's very words outside one swap.
func (p pair) differsOnlyIn(swaps []swap) bool {
	changed := 0
	for i := range p.a.words {
		if p.a.likeness[i] < 1 {
			changed++
		}
	}
	return len(swaps) == 1 && changed == len(swaps[0].a)
}

// replaces reports whether a plain word has given its place to one that is like it, but no synonym.
func (p pair) replaces() bool {
	const nearSynonym = 0.8
	for i := range p.a.words {
		w, j := &p.a.words[i], int(p.a.partner[i])
		if w.kind == plain && !w.credit && p.a.found(i) && p.a.likeness[i] < nearSynonym && p.b.likeness[j] < 1 && (p.partners(i-1, j-1) || p.partners(i+1, j+1)) {
			return true
		}
	}
	return false
}

// lacksStretch reports whether the other side lacks a clause's worth of words
// in a row, as it does when all that two sentences share is a site's own text.
// What a run-on sentence has past mostWords was not read, and counts as lacking.
// Across languages, too many words go unmatched for this to tell.
func (s *side) lacksStretch() bool {
	const stretch = 8
	gap := 0
	for i := range s.words {
		if s.found(i) {
			gap = 0
		} else if !s.words[i].credit {
			gap++
		}
		if gap == stretch {
			return true
		}
	}
	return len(s.words) == mostWords
}

// needs reports whether a figure is one that a report must give to state the
// claim, as an age, a length of time or a conversion in brackets is not.
func (c *Claim) needs(f *figure) bool {
	return !c.words[f.word].aside && !f.vague && (f.toll != 0 || f.unit != nil && f.unit.senseOf().group != periods && (f.unit.senseOf().isMeasure() || f.value > small))
}

// figuresDiffer reports whether b lacks a figure of a, and has its own of that kind or the same number of something else.
func (p pair) figuresDiffer() bool {
	for i := range p.a.figures {
		f := &p.a.figures[i]
		if p.a.found(f.word) || p.a.words[f.word].aside {
			continue
		}
		for j := range p.b.figures {
			if g := &p.b.figures[j]; !p.b.found(g.word) && (f.commensurate(g) || f.sameValue(g)) {
				return true
			}
		}
	}
	return false
}

// moodsLacked returns the moods that govern shared words in a, and not in b.
// Free rewording moves such cues about, so unless one claim is a copy of the
// other, a cue anywhere in b will do, and a plan clashes only with a past tense.
func (p pair) moodsLacked(isCopy bool) (lacked cue) {
	for i := range p.a.words {
		w := &p.a.words[i]
		// The first governed word is shared, or else the rest of them are.
		rest := i+1 < len(p.a.words) && p.a.found(i+1) && p.a.words[i+1].mood == w.mood
		if w.mood == 0 || !p.a.found(i) || !w.firstGoverned && !isCopy && !rest {
			continue
		}
		switch partner := &p.b.words[p.a.partner[i]]; {
		case isCopy && w.firstGoverned:
			lacked |= w.mood &^ partner.clauseMood
		case isCopy || partner.at.Is(lexicon.PastEnding|lexicon.Verb) && w.firstGoverned:
			lacked |= w.mood &^ p.b.cues
		default:
			lacked |= w.mood &^ p.b.cues & denied
		}
	}
	return lacked
}

// opposed reports whether the claims have contrary words beside a word that they share.
func (p pair) opposed() bool {
	for i := range p.a.words {
		x := &p.a.words[i]
		if p.a.likeness[i] == 1 || x.kind > name || x.senseOf().group == periods {
			continue
		}
		for j := range p.b.words {
			y := &p.b.words[j]
			if p.b.likeness[j] == 1 || y.kind > name || (x.mood^y.mood)&denied != 0 {
				continue
			}
			contrary := x.negates(y.lexeme) || y.negates(x.lexeme) || x.sense != noSense && x.sense.excludes(y.senseOf()) && !p.b.means(x.sense) && !p.a.means(y.sense)
			if contrary && p.shareNeighbour(i, j) {
				return true
			}
		}
	}
	return false
}

// linksOpposed knows "voted for the law" against "voted against the law".
func (p pair) linksOpposed() bool {
	for i := range p.a.words {
		if j := int(p.a.partner[i]); p.a.found(i) && (i == 0 || p.partners(i-1, j-1)) {
			if x, y := p.a.words[i].linkCues, p.b.words[j].linkCues; (x^y)&(pro|contra) == pro|contra {
				return true
			}
		}
	}
	return false
}

func (p pair) shareNeighbour(i, j int) bool {
	const reach = 3
	for at := max(0, i-reach); at <= min(i+reach, len(p.a.words)-1); at++ {
		if distance := int(p.a.partner[at]) - j; at != i && p.a.found(at) && distance != 0 && max(distance, -distance) <= reach {
			return true
		}
	}
	return false
}

func (c *Claim) means(s sense) bool {
	return slices.ContainsFunc(c.words, func(w word) bool { return w.kind <= day && w.senseOf() == s })
}

// lacks reports whether the side has a word of some kind, outside brackets, that the other has not.
func (s *side) lacks(k kind) bool {
	for i := range s.words {
		if s.words[i].kind == k && !s.words[i].aside && !s.named(i) {
			return true
		}
	}
	return false
}

// datesDiffer reports whether each claim has a year that the other lacks, or a day of the month.
func (p pair) datesDiffer() bool {
	for i := range p.a.words {
		for j := range p.b.words {
			if x, y := &p.a.words[i], &p.b.words[j]; x.kind == date && y.kind == date && !p.a.found(i) && !p.b.found(j) && (x.value < firstYear) == (y.value < firstYear) {
				return true
			}
		}
	}
	return false
}

// weekdaysDiffer reports whether both claims name weekdays, and share none.
func (p pair) weekdaysDiffer() bool {
	differ := false
	for i := range p.a.words {
		for j := range p.b.words {
			if x, y := &p.a.words[i], &p.b.words[j]; x.kind == day && y.kind == day {
				if x.stem == y.stem || x.senseOf() == y.senseOf() && x.sense != noSense {
					return false
				}
				differ = differ || x.senseOf().excludes(y.senseOf())
			}
		}
	}
	return differ
}

// countsOn knows "a second bomb" in a against "a bomb" in b.
func (p pair) countsOn() bool {
	const opening = 6
	if p.a.cues&another == 0 || p.b.cues&another != 0 {
		return false
	}
	for i := range min(len(p.a.words), opening) {
		if w := &p.a.words[i]; p.a.found(i) && w.kind == plain && cues.Is(w.at.Previous(), another) {
			return true
		}
	}
	return false
}

// isCopy reports whether the other side has all of a claim's words but one in five.
func (s *side) isCopy() bool {
	const wordsPerChange = 5
	changed := 0
	for i := range s.words {
		if s.likeness[i] < 1 && !s.words[i].credit {
			changed++
		}
	}
	return changed <= max(1, len(s.words)/wordsPerChange)
}
