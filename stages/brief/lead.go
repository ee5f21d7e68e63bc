package brief

import (
	"cmp"
	"slices"

	"msum.example/msum/internal/text/standalone"
)

const (
	// A lead is tried if it is among the best mostLeads, and has leadShare of the best one's grade.
	mostLeads = 4
	leadShare = 0.5
	// A lone report's first sentence leads, unless another's grade is ownLead times its own.
	ownLead = 5
	// longSummary is the length in words from which the lead hardly changes the rest.
	longSummary = 1000
)

// leads returns drafts of one line, to be completed. If no line is fit to be
// the lead the demands are lowered, so that a summary is empty only when nothing fits.
func (s *search) leads() []*draft {
	lines := s.byLead()
	for _, allowed := range [][]standalone.Fault{{standalone.NoFault}, {standalone.Fragment}, {standalone.Pronoun, standalone.Quotation}} {
		drafts, tooLong := s.leadsAmong(lines, allowed)
		// The last kind would mislead, so a longer limit is the remedy wherever it is one.
		if drafts != nil || tooLong {
			return drafts
		}
	}
	return nil
}

// leadsAmong also reports whether a form was refused only for its length.
func (s *search) leadsAmong(lines []*line, allowed []standalone.Fault) (drafts []*draft, tooLong bool) {
	empty, first, tried := s.newDraft(), s.breaking(), 0
	most := mostLeads
	if s.isLong() {
		most = 1
	}
	for _, l := range lines {
		if tried > 0 && l != first && l != s.turn && (tried >= most || l.Lead < leadShare*drafts[0].forms[0].Lead) {
			continue
		}
		before := len(drafts)
		for _, f := range s.formsOf(l) {
			// The first is sure to stand. The others are checked if they win.
			if !slices.Contains(allowed, f.Fault) || (len(drafts) == 0 || f.checked) && s.isOvertaken(f) {
				continue
			}
			if tooLong = tooLong || f.cost > empty.room; f.cost <= empty.room {
				drafts = append(drafts, empty.with(f, s.leadGain(empty, f)))
			}
		}
		if len(drafts) > before {
			tried++
		}
		if tried > 0 && s.keepsOwnLead() {
			break
		}
	}
	return drafts, tooLong
}

// breaking returns the opening of the report that broke the news, or nil. It is
// always tried, since the whole story can follow it in order.
func (p *pool) breaking() (first *line) {
	for _, l := range p.lines {
		if l.opens && (first == nil || p.report(l).CompareDate(p.report(first)) < 0) {
			first = l
		}
	}
	return first
}

// keepsOwnLead reports whether the set is one report, whose writer has chosen the lead, and no keyword asks for another.
func (p *pool) keepsOwnLead() bool { return len(p.set.Documents) == 1 && len(p.set.Keywords) == 0 }

// byLead returns the lines, the best lead first. The sentence that overtakes
// good leads tells the event as it now stands, and inherits their chances.
func (p *pool) byLead() []*line {
	byGrade := func(a, b *line) int { return cmp.Compare(b.Lead, a.Lead) }
	if own := p.breaking(); own != nil && p.keepsOwnLead() {
		own.Lead = min(1, ownLead*own.Lead)
	}
	lines := slices.SortedStableFunc(slices.Values(p.lines), byGrade)
	// Claims are dear, so the asking ends once a few lines are found to stand.
	patience := 3
	for _, old := range lines[:min(len(lines), 2*mostLeads)] {
		f := p.formsOf(old)[0]
		if !p.isOvertaken(f) {
			if patience--; patience == 0 {
				break
			}
		}
		if at := slices.IndexFunc(lines, func(l *line) bool { return l.Sentence == f.overtakenBy }); at >= 0 {
			heir := lines[at]
			heir.Lead, heir.Worth = 1-(1-heir.Lead)*(1-old.Lead), max(heir.Worth, old.Worth)
		}
	}
	slices.SortStableFunc(lines, byGrade)
	return lines
}
