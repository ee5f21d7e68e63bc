// Package claims says whether one sentence states another, conflicts with or
// updates it, or is unrelated to it, within a language and across languages.
//
// The two are aligned word by word, by stem and by meaning. Logistic
// regressions weigh the alignment, behind guards for the differences that no
// likeness can outweigh: figures, negation, names, roles and contrary words.
// Each question leans to its safe side. Agreement is claimed only when sure,
// news is hidden only when surer, and a repeat is suspected early.
package claims

import (
	"slices"

	"msum.example/msum/internal/text/lexicon"
)

//go:generate go run ../../../cmd/learn/claims

const (
	// sure is the chance from which a report counts as stating a line. Lower
	// finds more support, and more that states only a part. Besides, it must
	// state some part with the chance onMatter, which keeps out mere likeness of subject.
	sure, onMatter = 0.6, 0.85
	// surer is the chance from which a sentence is hidden as known.
	surer = 0.85
	// suspected is the chance of stating from which two lines count as one
	// fact, and overlapping that of each stating a part of the other.
	suspected, overlapping = 0.3, 0.85
)

// A Verdict says what one claim does with another.
type Verdict struct {
	// States is the chance that it states the other's main claim, and Overlaps
	// that it states at least a part. Conflicts is the chance that it
	// contradicts or updates it. If all are low, the two are unrelated.
	States, Overlaps, Conflicts float32

	pair pair
}

// Compare returns what b does with a. They may be of different sets.
func Compare(a, b *Claim) Verdict { return align(a, b).verdict() }

func (p pair) verdict() Verdict {
	if len(p.a.words) == 0 || len(p.b.words) == 0 {
		return Verdict{}
	}
	return fitted.Verdict(p.weigh())
}

// Supports reports whether the claim surely states the other.
func (v Verdict) Supports() bool {
	return v.States >= sure && v.Overlaps >= onMatter && v.pair.clashes() == 0
}

// Tells reports whether a reader of the claim has no need of the other.
func (v Verdict) Tells() bool { return v.States >= surer && !v.pair.addsNews() && v.Supports() }

// Repeats reports whether printing both claims would probably tell one fact twice.
func Repeats(a, b *Claim) bool {
	if a.index == b.index && a.sentence == b.sentence {
		return true
	}
	if !mayRepeat(a, b) {
		return false
	}
	p := align(a, b)
	return (shareToll(a, b) || p.a.sharesPredicate() && p.isSuspect()) && !p.isDistinct()
}

func (p pair) isSuspect() bool {
	there, back := p.verdict(), p.reversed().verdict()
	return max(there.States, back.States) >= suspected || min(there.Overlaps, back.Overlaps) >= overlapping
}

// sharesPredicate reports whether the other side has more of a claim than its subject: a verb, or several words.
func (s *side) sharesPredicate() bool {
	const leastWords = 3
	shared := 0
	for i := range s.words {
		if s.found(i) {
			if shared++; shared == min(leastWords, len(s.words)) || s.words[i].isVerb() {
				return true
			}
		}
	}
	return false
}

// Distinct reports whether two claims tell different facts, however alike their words.
func Distinct(a, b *Claim) bool { return align(a, b).isDistinct() }

func (p pair) isDistinct() bool {
	return p.matterClashes() != 0 || p.reversed().matterClashes() != 0 || p.countsAnew() || p.reversed().countsAnew()
}

// countsAnew reports whether b, a later report, gives a lower toll on another day. Tolls grow, so it is another event's.
func (p pair) countsAnew() bool {
	if !p.a.report.precedes(p.b.report) || !p.weekdaysDiffer() || p.b.index.has(p.b.sentence, lexicon.Revision) {
		return false
	}
	return slices.ContainsFunc(p.a.figures, func(f figure) bool {
		return slices.ContainsFunc(p.b.figures, func(g figure) bool { return f.toll&g.toll&growing != 0 && g.value < f.value })
	})
}

// mayRepeat is a quick test that spares most pairs their alignment.
func mayRepeat(a, b *Claim) bool {
	const leastCosine = 0.35
	return shareToll(a, b) || a.cosine(b) >= leastCosine
}

// shareToll knows "fourteen people died" and "the toll rose to 14", which share no word.
func shareToll(a, b *Claim) bool {
	for i := range a.figures {
		for j := range b.figures {
			if f, g := &a.figures[i], &b.figures[j]; f.toll&g.toll != 0 && f.value == g.value {
				return true
			}
		}
	}
	return false
}
