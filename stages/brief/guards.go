package brief

import (
	"cmp"
	"slices"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// These guards protect the truth and the limit. No grade, option or editor overrules them.

// admits reports whether a form can come next. A pronoun may lean only on its
// own sentence before. If the lead is a fragment, the whole set is written so.
func (d *draft) admits(f *form) bool {
	sound := f.Fault == standalone.NoFault ||
		f.Fault == standalone.Pronoun && d.leadsUpTo(f.line) ||
		f.Fault == standalone.Fragment && len(d.forms) > 0 && d.forms[0].Fault == standalone.Fragment
	return sound && !d.taken.has(f.position) && d.cost(f) <= d.room && !d.captures(f)
}

// captures reports whether the "it" or "the quake" of a form would be taken
// for that of the draft's last line, which is on another event.
func (d *draft) captures(f *form) bool {
	if len(d.forms) == 0 {
		return false
	}
	last := d.forms[len(d.forms)-1]
	if d.report(last.line) == d.report(f.line) || d.set.OpensDocument(f.Sentence) {
		return false
	}
	if f.Signs&(standalone.LoosePronoun|standalone.SaidIt) != 0 {
		return !d.shareNames(last.line, f.line) || max(last.written-f.written, f.written-last.written) > sameNews
	}
	inLast := func(need standalone.Need) bool {
		return slices.Contains(d.set.Terms.Of(last.Sentence), need.Terms[len(need.Terms)-1])
	}
	return f.Signs&standalone.DefiniteSubject != 0 && slices.ContainsFunc(f.Needs, inLast) && !d.shareNames(last.line, f.line)
}

// shareNames reports whether the report of b has at least half of the names in a.
func (p *pool) shareNames(a, b *line) bool {
	vocabulary, balance := p.vocabulary(p.set.Sentences[b.Sentence].Document), 0
	for word := p.words.First(a.Sentence).Next(); word.Exists(); word = word.Next() {
		switch {
		case !word.IsCapital() || word.IsStop() || word.Is(lexicon.Day):
		case vocabulary.has(int(word.Term())):
			balance++
		default:
			balance--
		}
	}
	return balance >= 0
}

// isOvertaken reports whether a later report outdates a form, or was written
// after a day that the form announces.
func (p *pool) isOvertaken(f *form) bool {
	if !f.checked {
		f.checked, f.overtakenBy = true, p.overtaker(f)
	}
	return f.overtakenBy != noSentence
}

// overtaker returns the later sentence that outdates a form, or else lapsed or noSentence.
func (p *pool) overtaker(f *form) int {
	if !p.claims.IsLatest(f.Sentence) {
		if by, ok := p.claims.Overtaken(p.claims.Line(f.bare()), cmp.Or(p.leastOutdated, claims.MaybeOutdated)); ok {
			return by
		}
	}
	reported := p.report(f.line).DayText()
	hasPassed := func(date stages.Date) bool { return reported < date.From && date.To < p.lastDay }
	if reported != "" && slices.ContainsFunc(p.set.DatesOf(f.Sentence), hasPassed) {
		return lapsed
	}
	return noSentence
}
