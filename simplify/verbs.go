package simplify

import "strings"

// applyTags lets a tagger settle the words that the lists leave open.
func (p *parsed) applyTags(tags []Tag) {
	for i := range p.tokens {
		t := &p.tokens[i]
		for len(tags) > 0 && tags[0].Start < t.Start {
			tags = tags[1:]
		}
		if len(tags) == 0 || tags[0].Start != t.Start || t.class&(function|capital|tensed|number) != 0 || strings.Contains(p.spelling(i), "-") {
			continue
		}
		switch tags[0].Name {
		case "VBZ", "VBP":
			t.class |= present
		case "VBD":
			t.class |= past
		case "VBN":
			t.class |= participle
		case "RB":
			t.class |= adverb
		case "NN", "NNS":
			t.class &^= gerund | adverb
		}
	}
}

// markFinite marks the verbs that make a clause. It goes backwards, since a
// word such as "arrested" is a participle if the clause's real verb follows.
func (p *parsed) markFinite() {
	verbFollows := false
	for i := len(p.tokens) - 1; i >= 0; i-- {
		switch {
		case p.isBreak(i) || p.is(i, subordinator|complementizer|relative|conjunction):
			verbFollows = false
		case p.isFinite(i, verbFollows):
			p.tokens[i].class |= finite
			verbFollows = !p.is(p.skipAdverbsBack(i-1), conjunction|pronoun)
		}
	}
}

func (p *parsed) isFinite(i int, verbFollows bool) bool {
	before := p.skipAdverbsBack(i - 1)
	switch {
	case p.is(i, auxiliary):
		return !p.is(before, infinitive|modal|article)
	case p.is(i, function|capital|number|adverb|day|possessive) || i == 0:
		return false
	case p.is(before, auxiliary|infinitive):
		return false
	case p.is(i, tensed):
		return !p.is(before, article)
	case p.is(before, pronoun) && !p.is(before-1, verbal|preposition) || p.is(before, relative) && p.is(i, verbal|plural):
		return p.knowsVerbs() && (!p.is(i, gerund|participle) || p.is(i, past))
	case p.is(before, determiner|preposition|possessive):
		return false
	case p.is(i, past):
		return p.isPastTense(i, verbFollows)
	case p.is(i, speech) && p.is(i, plural) && p.is(i+1, complementizer):
		return true
	case p.is(i, present):
		return !p.is(before, conjunction)
	}
	// "The plan angers the unions", but not "gave the unions a plan".
	return p.knowsVerbs() && p.is(i, plural) && p.is(i+1, article) && !p.is(before, verbal|number|conjunction)
}

// isPastTense tells "a court fined him" from "a man fined in May" and "two armed men".
func (p *parsed) isPastTense(i int, verbFollows bool) bool {
	next := p.skipAdverbs(i + 1)
	switch {
	case strings.Contains(p.spelling(i), "-"), p.is(i-1, past|gerund):
		return false
	case p.is(i, saying|intransitive), p.is(next, determiner|complementizer|pronoun):
		return true
	case p.is(i-1, number), p.is(next, plain):
		return false
	}
	return !verbFollows
}

func (p *parsed) skipAdverbs(i int) int {
	for p.is(i, adverb|day) {
		i++
	}
	return i
}

func (p *parsed) skipAdverbsBack(i int) int {
	for p.is(i, adverb) {
		i--
	}
	return i
}
