package standalone

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lexicon"
)

// judgePronoun finds a fault where a reader would give a deed to whoever the
// line before is about. Nothing comes before a report's first sentence.
func (f form) judgePronoun(at int, v *Verdict) {
	switch pronoun := f.word(at); {
	case f.resolves(at):
		if pronoun.Is(lexicon.ThingPronoun) && (f.word(at-1).Is(lexicon.Reporting) || f.word(at-2).Is(lexicon.Reporting)) {
			v.Signs |= SaidIt
		}
	case v.Fault == NoFault && !f.words.Set.OpensDocument(f.sentence) && (at == 0 || pronoun.Is(lexicon.PersonPronoun)):
		v.Fault = Pronoun
	default:
		v.Signs |= LoosePronoun
	}
}

// resolves reports whether the pronoun at a position can stand for something in its own sentence.
func (f form) resolves(at int) bool {
	pronoun := f.word(at)
	if f.namesSubjectLater(at) {
		return true
	}
	// In "..., he said" and "a-t-il dit", the speaker is not among those spoken of.
	if f.word(at+1).Is(lexicon.Reporting) && !f.joined(at) || pronoun.Before() == "-" {
		return false
	}
	for before := range at {
		if pronoun.Is(lexicon.PersonPronoun) && f.isPerson(before) || pronoun.Is(lexicon.PluralPronoun) && f.isPlural(before) ||
			pronoun.Is(lexicon.ThingPronoun) && f.isThing(before, at) {
			return true
		}
	}
	return false
}

// namesSubjectLater knows the "his" of "In his ruling, Judge Venn wrote".
func (f form) namesSubjectLater(at int) bool {
	if at != 1 || !f.word(0).Is(lexicon.Preposition) || !f.joined(2) || f.word(2).IsStop() {
		return false
	}
	for at = 3; at+1 < len(f.kept); at++ {
		if word := f.word(at); strings.Contains(word.Before(), ",") {
			return word.IsCapital() && !word.IsStop() && !word.Is(lexicon.Quoted) && (f.word(at+1).IsCapital() || f.word(at+1).Is(lexicon.Reporting))
		}
	}
	return false
}

func (f form) isPerson(at int) bool {
	word := f.word(at)
	if word.IsStop() || word.Is(lexicon.Quoted) {
		return false
	}
	if first, _ := utf8.DecodeRuneInString(word.Text()); unicode.Is(unicode.Lo, first) {
		return true // Without capitals, any word may be a name.
	}
	if word.Is(lexicon.Role|lexicon.Title|lexicon.Honorific) && !word.Is(lexicon.Plural|lexicon.PluralEnding) {
		return true
	}
	if !isNamePart(word) || f.joined(at+1) && f.word(at+1).IsCapital() && !f.word(at+1).Is(lexicon.Day) {
		return false
	}
	// A place follows "in", a body follows "the", and "British police" is no "he".
	n := nameAround(word)
	unusual := (at < earlyWords || f.joined(at+1) || word.Is(lexicon.Possessive)) && word.Rarity() >= rareWord && !n.first.Previous().Is(lexicon.Restrictor|lexicon.Preposition|lexicon.Definite) && !f.word(at+1).Is(lexicon.Plural|lexicon.Role|lexicon.Referent)
	return n.human || unusual && (at > 0 || !f.isPlural(at)) || f.isKnownPerson(word)
}

func (f form) isPlural(at int) bool {
	word := f.word(at)
	text := word.Text()
	// The endings of other scripts are not known.
	return at > 0 && word.Is(lexicon.Plural) || !word.IsStop() && (word.Is(lexicon.Plural) || text[0] >= utf8.RuneSelf || word.Is(lexicon.PluralEnding) && !word.Is(lexicon.Possessive))
}

// isThing rules out the speaker: in "Venn said it was unfair", "it" is not Venn.
func (f form) isThing(at, pronoun int) bool {
	word := f.word(at)
	if word.IsStop() || word.Is(lexicon.Reporting|lexicon.Day|lexicon.Role|lexicon.Title|lexicon.Plural|lexicon.Opener) || cues.Is(word, adverb) {
		return false
	}
	// A noun has a capital, or a determiner or the like within two words before it.
	const determines = lexicon.Definite | lexicon.Indefinite | lexicon.Pointer | lexicon.Restrictor | lexicon.Preposition
	named := word.IsCapital() && (at > 0 || word.Rarity() >= commonWord && !f.isPlural(at))
	if word.Lexicon().Has(lexicon.Definite) && !named && !f.word(at-1).Is(determines) && !f.word(at-2).Is(determines) {
		return false
	}
	afterSaying := f.word(pronoun-1).Is(lexicon.Reporting) || f.word(pronoun-2).Is(lexicon.Reporting)
	return !afterSaying || !word.IsCapital() || !nameAround(word).human && !f.isKnownPerson(word)
}
