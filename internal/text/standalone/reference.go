package standalone

import (
	"slices"
	"unicode/utf8"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// A Sign is a set of hints that a sentence leans on those before it.
type Sign uint8

// The signs.
const (
	Connective      Sign = 1 << iota // It opens with "Later" or "In response".
	Pointer                          // "this plan", "that year"
	Residue                          // "also", "instead"
	LoosePronoun                     // "it" or "they", with nothing to stand for
	SaidIt                           // "The agency said it …", where "it" may not be the agency
	BareRole                         // "the official"
	DefiniteSubject                  // "The deal" as its subject
	Here                             // "here", which only its dateline explains
)

const (
	// earlyWords is how far into a sentence a reference cannot be to its own words.
	earlyWords = 4
	// longestPhrase is the most words of a noun phrase that are read, as in "the vote count dispute".
	longestPhrase = 3
	// A noun may point back by nounReach sentences, and a surname by nameReach.
	nounReach, nameReach = 12, 40
)

// opensWithLink knows "Later," and "In response,", but not "Most voters" or "In response to the vote".
func (f form) opensWithLink() bool {
	first := f.word(0)
	if !first.Exists() {
		return false
	}
	// Words are not told apart in scripts without spaces.
	if letter, size := utf8.DecodeRuneInString(first.Text()); stages.Unspaced(letter) {
		return first.Lexicon().Of(first.Text()[:size])&lexicon.Opener != 0
	}
	if first.Is(lexicon.Opener) {
		return !first.Is(lexicon.Quantifier) || !f.joined(1) || f.word(1).IsStop()
	}
	return first.IsStop() && (f.word(1).Is(lexicon.Link) && !f.joined(2) || f.word(2).Is(lexicon.Link) && !f.joined(3))
}

// judgePointer allows "this week", "such as", "those who", and "that" as a conjunction.
func (f form) judgePointer(at int, v *Verdict) {
	word, next := f.word(at), f.word(at+1)
	switch {
	case word.Is(lexicon.Restrictor) && !next.Is(lexicon.Period) && !f.word(at-1).Is(lexicon.Preposition|lexicon.Restrictor):
	case !next.Exists(), f.inDate(next) && !word.Is(lexicon.Then), next.Is(lexicon.Restrictor), cues.Is(next, as):
	case !next.IsStop() && f.mentions(at, next.Term()):
	case at < 2*earlyWords:
		v.Signs |= Pointer
	case !next.IsStop():
		v.Needs = append(v.Needs, f.need([]int32{next.Term()}))
	}
}

func (j *Judge) inDate(word lexicon.Word) bool {
	at := word.Span().Start
	return slices.ContainsFunc(j.words.Set.DatesOf(word.Sentence), func(d stages.Date) bool { return d.Start <= at && at < d.End })
}

// mentions reports whether a term is among the words before a position.
func (f form) mentions(before int, term int32) bool {
	for at, number := range f.kept[:before] {
		if f.words.Set.Terms.IDs[number] == term && (!f.word(at).IsCapital() || at == 0 && !f.word(1).IsCapital()) { // Bill is no bill.
			return true
		}
	}
	return false
}

// judgeDefinite looks at "the official" and "the deal", where nothing says which one is meant.
func (f form) judgeDefinite(article int, v *Verdict) {
	end := f.phraseEnd(article + 1)
	head := f.word(end - 1)
	if end == article+1 || head.IsCapital() || f.isRestricted(end) {
		return
	}
	var terms []int32
	for at := article + 1; at < end; at++ {
		word := f.word(at)
		if f.mentions(article, word.Term()) && !word.IsStop() || word.Is(lexicon.Unique) || f.inDate(word) || word.IsCapital() && !head.Is(lexicon.Referent) {
			return
		}
		terms = append(terms, word.Term())
	}
	subject := article < earlyWords || f.word(end).Is(lexicon.Reporting) || f.word(article-1).Is(lexicon.Reporting)
	if subject && len(terms) == 1 && head.Is(lexicon.Role) {
		v.Signs |= BareRole
	} else if subject {
		v.Signs |= DefiniteSubject
	}
	// Only a list of unique things, such as "the world", tells which other nouns need nothing.
	if subject || head.Is(lexicon.Role|lexicon.Referent) || head.Lexicon().Has(lexicon.Unique) {
		v.Needs = append(v.Needs, f.need(terms))
	}
}

// need narrows a phrase to the terms that the report has just used, if it has used any.
func (f form) need(terms []int32) Need {
	given := slices.DeleteFunc(slices.Clone(terms), func(term int32) bool { return !f.earlierUse(term, nounReach).Exists() })
	if len(given) > 0 {
		return Need{given, true}
	}
	return Need{Terms: terms}
}

// shortensName knows "Venn" after "Orlo Venn", and "the Corps" after "the Army Corps".
func (f form) shortensName(word lexicon.Word) bool {
	if !isNamePart(word) || joins(word) && isNamePart(word.Previous()) || joins(word.Next()) && word.Next().IsCapital() {
		return false
	}
	first := f.earlierUse(word.Term(), nameReach)
	return joins(first) && first.IsCapital() && (isNamePart(first.Previous()) || first.Previous().Is(lexicon.Particle))
}

// earlierUse returns the earliest use of a term in some sentences before this one in its report. It may not exist.
func (f form) earlierUse(term int32, reach int) lexicon.Word {
	set := f.words.Set
	for sentence := max(0, f.sentence-reach); sentence < f.sentence; sentence++ {
		if set.Sentences[sentence].Document != set.Sentences[f.sentence].Document {
			continue
		}
		if at := slices.Index(set.Terms.Of(sentence), term); at >= 0 {
			return f.words.At(sentence, set.Words.First[sentence]+int32(at))
		}
	}
	return f.word(-1)
}

// phraseEnd returns the end of the noun phrase that starts at a position.
func (f form) phraseEnd(start int) int {
	for end, plain := start, 0; ; end++ {
		abbreviated := end > start && f.word(end).Exists() && f.word(end).Before() == ". " // "the U.N. chief"
		if !f.joined(end) && !abbreviated || plain == longestPhrase {
			return end
		}
		word := f.word(end)
		verb := end > start && (word.Is(lexicon.Reporting|lexicon.Day|lexicon.Verb) || word.Is(lexicon.PastEnding) && word.Before() != "-")
		if verb || word.IsStop() && !word.Is(lexicon.Role|lexicon.Referent) || word.IsCapital() && plain > 0 {
			return end
		}
		if word.Is(lexicon.Possessive) {
			return end + 1
		}
		if !word.IsCapital() {
			plain++
		}
	}
}

// isRestricted reports whether the words from a position on say which one is
// meant: "of the union", "in Elden", or a name.
func (f form) isRestricted(at int) bool {
	next := f.word(at)
	if next.Is(lexicon.Preposition) && !f.word(at-1).Is(lexicon.Role|lexicon.Referent) {
		next = f.word(at + 1)
	}
	return f.joined(at) && next.Is(lexicon.Restrictor) || next.IsCapital() && !next.IsStop() && !next.Is(lexicon.Day)
}
