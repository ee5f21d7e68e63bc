package simplify

import (
	"strings"
	"unicode"

	"msum.example/msum/internal/text/lang"
)

// findAsides finds brackets, and what stands between dashes.
func (p *parsed) findAsides() {
	for _, b := range p.brackets {
		if p.isRemovable(b) {
			p.cuts = append(p.cuts, Cut{Range: b.Range, Kind: Bracket})
		}
	}
	var dashes []int
	for i, t := range p.tokens {
		if t.mark == dash {
			dashes = append(dashes, i)
		}
	}
	if len(dashes) == 2 && p.knowsVerbs() {
		p.cutBetweenDashes(dashes[0], dashes[1])
	}
}

func (p *parsed) cutBetweenDashes(from, to int) {
	// The dashes must not stand in for a comma that the sentence needs.
	resumes := p.is(p.skipAdverbs(to+1), finite|preposition|conjunction|infinitive|complementizer)
	if resumes && !p.is(from-1, shell) && !p.is(from+1, conjunction|temporal|subordinator) && p.isSafe(Aside, from+1, to) {
		p.cuts = append(p.cuts, Cut{Range: Range{p.tokens[from].Start, p.tokens[to].End}, Kind: Aside})
	}
}

// mayQualify tells a remark, such as "(by his account)" or "(fake)", from a name, a figure or a gloss.
func (p *parsed) mayQualify(b bracket, inner string) bool {
	switch {
	case p.list.Listed&hedge == 0: // The language lists no words to go by.
		return b.letters
	case strings.ToUpper(inner) == inner && strings.ToLower(inner) != inner: // An acronym.
		return false
	case b.class&(pronoun|personal|collective|auxiliary|subordinator|tensed) != 0:
		return true
	case b.class&number != 0:
		return false
	}
	return b.class&(preposition|conjunction|adverb) != 0 || strings.ToLower(inner) == inner && !p.is(b.next-1, capital)
}

func (p *parsed) isRemovable(b bracket) bool {
	inner := strings.Trim(p.text[b.Start:b.End], "()[]（） ")
	switch {
	case b.class&(quoted|negation|hedge|contrast|source|speech) != 0, p.mayQualify(b, inner):
		return false
	case len(inner) == 1 && p.text[b.Start] == '(', p.isBreak(b.next-1) && b.next < len(p.tokens), unicode.Is(unicode.Latin, lang.FirstRune(p.text[b.End:])):
		return false // "(a)" numbers a list, "(re)build" is one word, and a bracket after a mark may be anything.
	case p.is(b.next-1, determiner|preposition|conjunction|auxiliary):
		return false // It supplies a word that the sentence needs.
	}
	return !strings.Contains(p.text[b.End:], inner) // An abbreviation that is used later.
}
