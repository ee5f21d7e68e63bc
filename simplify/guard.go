package simplify

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/quotes"
)

// isSafe reports whether the tokens from one up to another can go without
// changing what is claimed, who claims it, or what a later word refers to.
func (p *parsed) isSafe(kind Kind, from, to int) bool {
	if from >= to || p.is(from-1, quoted) && p.is(from, quoted) || p.holdsAttribution(kind, from, to) {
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
	case p.has(from, to, quoted|negation|hedge|contrast|source|doubtAfter), p.at(to).class&quoted != 0:
		return false
	case p.is(from, determiner) && p.is(p.nounPhraseEnd(from, to)-1, shell) && !p.has(from, to, role): // ", a view that few share"
		return false
	case to < len(p.tokens) && p.is(to-1, preposition|conjunction|article) && !p.is(to-1, setting): // "close to, and part of, the port"
		return false
	case p.has(from, to, relative) && p.countsAmong(from):
		return false
	}
	return !p.holdsAntecedent(kind, from, to)
}

// countsAmong reports whether the words before token i say no more than "is one of several
// towns", so that a relative clause there is the point of the sentence, for all its comma.
func (p *parsed) countsAmong(i int) bool {
	for i--; i >= 0 && !p.is(i, relative|complementizer); i-- {
		if p.is(i, finite|copula) {
			one := p.skipAdverbs(i + 1)
			return p.is(i, copula) && p.is(one, number) && p.is(one+1, preposition) && (p.is(one+2, indefinite) || !p.is(one+2, article|capital|possessive))
		}
	}
	return false
}

// denies knows "which he denies" and "which could not be confirmed".
func (p *parsed) denies(from, to int) bool {
	for i := from; i < to; i++ {
		if p.is(i, denial) || p.is(i, negation) && p.has(i, to, speech) {
			return true
		}
	}
	return false
}

// holdsAttribution reports whether a speech verb in a cut could be vouching for words outside it.
func (p *parsed) holdsAttribution(kind Kind, from, to int) bool {
	for i := p.find(from, to, speech); i < to; i = p.find(i+1, to, speech) {
		next := p.skipAdverbs(i + 1)
		ownContent := p.has(next, to, finite) || p.is(next, determiner) && !p.isBreak(i-1) || p.is(i, gerund) && next < to
		ownSubject := kind == Relative && p.is(p.skipAdverbsBack(i-1), relative)
		if !ownContent && !ownSubject && (p.strict || next >= to && p.is(i, saying)) {
			return true
		}
	}
	return false
}

// holdsAntecedent reports whether a pronoun, a surname or a "the" after a cut could lean on a word in it.
func (p *parsed) holdsAntecedent(kind Kind, from, to int) bool {
	// What describes the sentence's subject leaves the subject as the antecedent.
	subject := (kind == Relative || kind == Appositive || kind == Age) && !p.has(0, from, finite|preposition)
	person := kind == Description || subject && p.is(from-2, capital|role|number)
	if (kind == Relative || kind == Appositive) && p.is(from-2, capital) && p.isPerson(from, p.nounPhraseEnd(from, to)) {
		person = person || !p.has(from, to, capital) && !p.has(p.nounPhraseEnd(from, to), to, role)
	}
	for i := to; i < len(p.tokens); i++ {
		var held bool
		switch {
		case p.is(i, personal):
			// In "…, he said" the speaker is known from an earlier sentence.
			held = !person && p.has(from, to, capital|role) && !p.isSpeaker(i, kind)
		case p.is(i, neuter):
			held = kind != Age && kind != Description && (!subject || p.isPerson(from, to))
		case p.is(i, collective):
			held = p.has(from, to, plural|conjunction|number) && kind != Age && (!subject || !p.is(from-2, plural))
		case p.is(i, shell) && p.is(i-1, determiner|complementizer) && !p.is(i-1, indefinite): // "half that amount"
			held = p.has(from, to, number) && kind != Age || p.mentions(from, to, i)
		case p.is(i, capital) && !p.is(i-1, capital) && !p.is(i, day|month), p.is(i-1, article) && !p.is(i-1, indefinite) && !p.isBreak(i):
			held = p.mentions(from, to, i) && !p.mentions(0, from, i)
		}
		if held {
			return true
		}
	}
	return false
}

func (p *parsed) isSpeaker(i int, kind Kind) bool {
	return kind != Description && p.isBreak(i-1) && p.is(i+1, saying) && p.isBreak(i+2) && p.has(0, i, finite)
}

// isPerson reports whether a parenthetical shows that it describes a person.
func (p *parsed) isPerson(from, to int) bool {
	return p.has(from, to, role) || p.is(from, relative) && p.is(from, personal)
}

// mentions reports whether some tokens include the word at token i.
func (p *parsed) mentions(from, to, i int) bool {
	name, _, _ := strings.Cut(p.spelling(i), "'")
	for j := from; j < to; j++ {
		if rest, ok := strings.CutPrefix(p.spelling(j), name); ok && (rest == "" || p.is(j, possessive)) {
			return true
		}
	}
	return false
}

// between returns all that lies between two tokens, without the space at its ends.
func (p *parsed) between(after, before int) Range {
	start := 0
	if after >= 0 {
		start = p.tokens[after].End
		if p.tokens[after].mark == word && strings.HasPrefix(p.text[start:], ".") {
			start++ // An abbreviation keeps its point.
		}
	}
	return trim(p.text, Range{start, p.at(before).Start})
}

// closingQuote returns the quotation marks that start at an offset.
func (p *parsed) closingQuote(at int) Range {
	return Range{at, len(p.text) - len(strings.TrimLeftFunc(p.text[at:], quotes.IsMark))}
}

func trim(text string, r Range) Range {
	for r.Start < r.End {
		first, size := utf8.DecodeRuneInString(text[r.Start:r.End])
		if !unicode.IsSpace(first) {
			break
		}
		r.Start += size
	}
	r.End = r.Start + len(strings.TrimRightFunc(text[r.Start:max(r.Start, r.End)], unicode.IsSpace))
	return r
}
