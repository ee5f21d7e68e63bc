package simplify

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// findAsides finds brackets, and what stands between dashes.
func (p *parsed) findAsides() {
	for _, b := range p.brackets {
		if p.isRemovable(b) {
			p.cuts = append(p.cuts, Cut{Range: b.Range, Kind: Bracket})
		}
	}
	if !p.knowsVerbs() {
		return
	}
	var dashes []int
	for i, t := range p.tokens {
		if t.mark == dash && t.class&quoted == 0 {
			dashes = append(dashes, i)
		}
	}
	switch len(dashes) {
	case 1:
		p.cutAfterDash(dashes[0])
	case 2:
		p.cutBetweenDashes(dashes[0], dashes[1])
	}
}

// cutAfterDash cuts a closing "— a record for May".
func (p *parsed) cutAfterDash(at int) {
	k := p.segmentOf(at + 1)
	g, before := p.segments[k], p.segments[k-1]
	switch {
	case !before.said, before.owed > 0, before.intro, p.has(0, at, negation|scoped):
	case p.isBreak(at - 1), p.is(at-1, function|shell|speech|quoted): // What follows is the point.
	case p.is(g.from, indefinite|adjunct) && !p.hasOwnVerb(g.from, g.to) && !p.is(p.nounPhraseEnd(g.from, g.to)-1, shell):
		p.cutTail(Aside, k, at)
	}
}

func (p *parsed) cutBetweenDashes(from, to int) {
	// The dashes must not stand in for a comma that the sentence needs.
	resumes := p.is(p.skipAdverbs(to+1), finite|preposition|conjunction|infinitive|complementizer)
	if resumes && !p.isBreak(from-1) && !p.is(from-1, shell) && !p.is(from+1, conjunction|temporal|subordinator) && p.isSafe(Aside, from+1, to) {
		p.cuts = append(p.cuts, Cut{Range: Range{p.tokens[from].Start, p.tokens[to].End}, Kind: Aside})
	}
}

// mayQualify tells a remark, such as "(by his account)" or "(fake)", from a name, a figure or a gloss.
func (p *parsed) mayQualify(b bracket, inner string) bool {
	if !b.letters || strings.ToUpper(inner) == inner && strings.ToLower(inner) != inner {
		return false
	}
	figure := b.class&number != 0 || strings.ContainsFunc(inner, unicode.IsDigit)
	if b.class&(pronoun|personal|collective|auxiliary|subordinator|tensed) != 0 || b.first&(preposition|conjunction|adverb) != 0 && !figure {
		return true
	}
	return !figure && !strings.ContainsFunc(inner, unicode.IsUpper) && !p.is(b.next-1, capital)
}

func (p *parsed) isRemovable(b bracket) bool {
	inner := strings.Trim(p.text[b.Start:b.End], "()[]（） ")
	before, _ := utf8.DecodeLastRuneInString(p.text[:b.Start])
	after, _ := utf8.DecodeRuneInString(p.text[b.End:])
	switch {
	case b.class&(quoted|negation|hedge|contrast|source|speech) != 0, b.letters && p.list.Listed&hedge == 0:
		return false
	case p.mayQualify(b, inner):
		return false
	case before < utf8.RuneSelf && isWordRune(before) && len(inner) <= 2, after < utf8.RuneSelf && isWordRune(after):
		return false // "report(s)", "401(k)"
	case len(inner) == 1 && p.text[b.Start] == '(', p.isBreak(b.next-1) && b.next < len(p.tokens):
		return false // "(a)" numbers a list, and a bracket after a mark may be anything.
	case p.is(b.next-1, determiner|preposition|conjunction|auxiliary) && !p.is(b.next-1, capital):
		return false // It supplies a word that the sentence needs.
	}
	return !strings.Contains(p.text[b.End:], inner) // An abbreviation that is used later.
}
