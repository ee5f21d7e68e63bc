package claims

import (
	"slices"

	"msum.example/msum/internal/text/lexicon"
)

// samePlan is the share of a plan that the report of its outcome must have.
const samePlan = 0.5

// Overtaken returns a sentence of a later report that puts a claim out of
// date, with a newer figure for the same fact or with what came of it.
func (x *Index) Overtaken(a *Claim) (by int, ok bool) {
	isLater := func(sentence int) bool { return a.report.precedes(x.reportOf(sentence)) }
	later := slices.DeleteFunc(x.withFigures(a), func(sentence int) bool { return !isLater(sentence) })
	for _, r := range x.rivals(a, later) {
		if x.supersedes(r, later) {
			return r.Sentence, true
		}
	}
	if a.cues&planned != 0 {
		for _, sentence := range x.Near(a, isLater) {
			if Outdates(a, x.Sentence(sentence)) {
				return sentence, true
			}
		}
	}
	if a.cues&ongoing == 0 || !a.isSearch() {
		return 0, false
	}
	// "The missing singer" may be named only in another sentence on the search.
	searches := []*Claim{a}
	for _, sentence := range x.Near(a, func(int) bool { return true }) {
		if b := x.Sentence(sentence); b.isSearch() && !align(a, b).a.lacks(name) {
			searches = append(searches, b)
		}
	}
	for _, search := range searches {
		if by, ok = x.findOf(search); ok && isLater(by) {
			return by, true
		}
	}
	return 0, false
}

// IsLatest reports whether no report came after a sentence's own. Nothing can
// then overtake its claim, which need not be read.
func (x *Index) IsLatest(sentence int) bool {
	own := x.reportOf(sentence)
	return !slices.ContainsFunc(x.reports, func(other report) bool { return own.precedes(&other) })
}

// findOf returns a later sentence that ends a search. It may share no more than a name.
func (x *Index) findOf(search *Claim) (by int, ok bool) {
	found := x.inLanguage(search, 0)
	for _, c := range found[:min(len(found), mostRead)] {
		if search.report.precedes(x.reportOf(c.sentence)) && x.Sentence(c.sentence).means(recovered) && Outdates(search, x.Sentence(c.sentence)) {
			return c.sentence, true
		}
	}
	return 0, false
}

// isSearch reports whether a claim tells of someone missing or sought, and of no find.
func (c *Claim) isSearch() bool { return c.means(sought) && !c.means(recovered) }

// supersedes reports whether a later rival is the newer figure. A toll of the
// dead or the hurt falls only where a report says so, and a figure that is
// still given after its rival stands.
func (x *Index) supersedes(r Rival, later []int) bool {
	if r.own.toll&growing != 0 && r.other.value < r.own.value && !x.has(r.Sentence, lexicon.Revision) {
		return false
	}
	return !slices.ContainsFunc(later, func(sentence int) bool {
		return sentence != r.Sentence && !x.reportOf(sentence).precedes(x.reportOf(r.Sentence)) && x.Sentence(sentence).has(r.own) && !x.Sentence(sentence).has(r.other)
	})
}

// Outdates reports whether b tells what came of a plan or a search in a. This
// is left to rules, since a model fitted to the labels was seldom right.
func Outdates(a, b *Claim) bool {
	p := align(a, b)
	return (p.settlesPlan() || p.endsSearch()) && p.clashes()&(otherName|otherEvent|otherRole) == 0
}

// settlesPlan knows "is expected to approve" against "approved", "blocked" or "cancelled".
func (p pair) settlesPlan() bool {
	verb := slices.IndexFunc(p.a.words, func(w word) bool { return w.isVerb() && !w.credit && w.cues&planned == 0 })
	if verb < 0 || p.a.words[verb].clauseMood&planned == 0 || p.a.coverage().whole.value() < samePlan {
		return false
	}
	for j := range p.b.words {
		x, y := &p.a.words[verb], &p.b.words[j]
		happened := y.kind == plain && y.at.Is(lexicon.PastEnding|lexicon.Verb) && y.clauseMood == 0 && !y.credit
		if happened && (p.partners(verb, j) || x.senseOf().excludes(y.senseOf()) || y.senseOf() == calledOff && !p.b.found(j)) {
			return true
		}
	}
	return false
}

// endsSearch knows that someone missing in a was found in b, dead or alive.
func (p pair) endsSearch() bool {
	if !p.a.isSearch() || slices.ContainsFunc(p.b.figures, func(f figure) bool { return f.toll != 0 }) {
		return false
	}
	for j := range p.b.words {
		if y := &p.b.words[j]; y.senseOf() != recovered || y.clauseMood != 0 {
			continue
		}
		named, fate := false, false
		for k := range p.b.words {
			if w := &p.b.words[k]; w.clause == p.b.words[j].clause {
				isShared := w.kind == name && p.b.found(k)
				named = named || isShared && !p.b.isPlace(k)
				fate = fate || w.senseOf().group == lives || isShared && k == j-1 && !w.at.Is(lexicon.Possessive)
			}
		}
		if named && fate {
			return true
		}
	}
	return false
}

// isPlace reports whether a word is in a name that follows "in", "at" or the like.
func (s *side) isPlace(i int) bool {
	from, _ := s.phrase(i)
	before := s.words[from].at.Previous()
	return before.Is(lexicon.Preposition) || before.Is(lexicon.Definite) && before.Previous().Is(lexicon.Preposition)
}
