package claims

import (
	"slices"

	"msum.example/msum/internal/text/lexicon"
)

// Overtaken returns a sentence of a later report that puts a claim out of
// date, with a newer figure for the same fact or, by at least some chance, with what came of it.
func (x *Index) Overtaken(a *Claim, least float32) (by int, ok bool) {
	later := x.withFigures(a, x.after(a))
	for _, r := range x.rivals(a, later) {
		if x.supersedes(r, later) {
			return r.Sentence, true
		}
	}
	return fitted.Outdating(x.Sequels(a), least)
}

// after wants the sentences of reports that are later than a claim's.
func (x *Index) after(a *Claim) filter {
	return func(sentence int) bool { return a.report.precedes(x.reportOf(sentence)) }
}

// IsLatest reports whether no report came after a sentence's own. Nothing can
// then overtake its claim, which need not be read.
func (x *Index) IsLatest(sentence int) bool {
	own := x.reportOf(sentence)
	return !slices.ContainsFunc(x.reports, func(other report) bool { return own.precedes(&other) })
}

// supersedes reports whether a later rival is the newer figure. A toll of the
// dead or the hurt falls only where a report says so, and a figure that is
// still given after its rival stands.
func (x *Index) supersedes(r Rival, later []int) bool {
	if r.own.toll&growing != 0 && r.other.value < r.own.value && !x.has(r.Sentence, lexicon.Revision) {
		return false
	}
	return !slices.ContainsFunc(later, func(sentence int) bool {
		return sentence != r.Sentence && !x.reportOf(sentence).precedes(x.reportOf(r.Sentence)) && x.Sentence(sentence).has(r.own) && !x.Sentence(sentence).has(r.other) && x.asserts(sentence)
	})
}
