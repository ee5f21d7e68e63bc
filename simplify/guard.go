package simplify

import (
	"strings"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/quotes"
)

// isSafe reports whether the tokens from one up to another can go without
// changing what is claimed, who claims it, or what a later word refers to.
func (p *parsed) isSafe(kind Kind, from, to int) bool {
	if p.is(from-1, quoted) && p.is(from, quoted) || p.holdsAttribution(from, to) {
		return false
	}
	// Less of a question asks something else, and ", who can blame her?" is no relative clause.
	if strings.ContainsAny(p.spelling(len(p.tokens)), "?؟") && (p.strict || to == len(p.tokens)) {
		return false
	}
	if !p.strict {
		return !p.has(from, to, source) && !p.denies(from, to)
	}
	switch {
	case p.has(from, to, quoted|negation|hedge|contrast|source|doubtAfter):
		return false
	case p.is(from, determiner) && p.is(p.nounPhraseEnd(from, to)-1, shell): // ", a view that few share"
		return false
	case to < len(p.tokens) && p.is(to-1, preposition|conjunction|article) && !p.is(to-1, setting): // "close to, and part of, the port"
		return false
	case p.has(from, to, relative) && p.countsAmong(from):
		return false
	}
	return !p.holdsAntecedent(kind, from, to)
}

// countsAmong reports whether the words before token i say "is one of several
// towns", so that a relative clause there is the point of the sentence, for all its comma.
func (p *parsed) countsAmong(i int) bool {
	verb := p.find(0, i, copula)
	return p.is(verb+1, number) && p.is(verb+2, preposition)
}

// denies knows "which he denies" and "which could not be confirmed".
func (p *parsed) denies(from, to int) bool {
	return p.has(from, to, denial) || p.has(p.find(from, to, negation), to, speech)
}

// holdsAttribution reports whether a speech verb in a cut could be vouching for words outside it.
func (p *parsed) holdsAttribution(from, to int) bool {
	for i := p.find(from, to, speech); i < to; i = p.find(i+1, to, speech) {
		next := p.skipAdverbs(i + 1)
		ownContent := p.has(next, to, finite) || p.is(next, determiner) || p.is(i, gerund)
		if !ownContent && (p.strict || next >= to && p.is(i, saying)) {
			return true
		}
	}
	return false
}

// holdsAntecedent reports whether a pronoun, a surname or a "the" after a cut could lean on a word in it.
func (p *parsed) holdsAntecedent(kind Kind, from, to int) bool {
	// What describes the sentence's subject leaves the subject as the antecedent.
	subject := kind == Description || (kind == Relative || kind == Appositive) && !p.has(0, from, finite|preposition)
	for i := to; i < len(p.tokens) && kind != Age; i++ {
		var held bool
		switch {
		case p.is(i, personal):
			held = !subject && p.has(from, to, capital|role) && (kind != Appositive || p.has(from, to, capital))
		case p.is(i, neuter):
			held = !subject || p.has(from, to, role|personal)
		case p.is(i, collective):
			held = p.has(from, to, plural|conjunction|number) && (!subject || !p.is(from-2, plural))
		case p.is(i, shell) && p.is(i-1, determiner|complementizer): // "half that amount"
			held = p.has(from, to, number)
		case p.is(i, capital), p.is(i-1, article):
			held = p.mentions(from, to, i)
		}
		if held {
			return true
		}
	}
	return false
}

// mentions reports whether some tokens include the word at token i.
func (p *parsed) mentions(from, to, i int) bool {
	name := p.list.TrimSuffix(p.spelling(i), possessive)
	for j := from; j < to; j++ {
		if p.list.TrimSuffix(p.spelling(j), possessive) == name {
			return true
		}
	}
	return false
}

// between returns all that lies between two tokens, without the space at its ends.
func (p *parsed) between(after, before int) Range {
	start := p.tokens[after].End
	if strings.HasPrefix(p.text[start:], ".") {
		start++ // An abbreviation keeps its point.
	}
	return Range(lang.Range{Start: start, End: p.at(before).Start}.Trimmed(p.text))
}

// closingQuote returns the quotation marks that start at an offset.
func (p *parsed) closingQuote(at int) Range {
	return Range{at, len(p.text) - len(strings.TrimLeftFunc(p.text[at:], quotes.IsMark))}
}
