package standalone

import (
	"slices"
	"strings"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

const (
	// earlyWords is how far into a sentence a reference cannot be to its own words.
	earlyWords = 4
	// longestPhrase is the most words of a noun phrase that are read, as in "the vote count dispute".
	longestPhrase = 3
)

// judgePointer allows "this week", "such as", "those who", and a pointer late in a sentence.
func (f form) judgePointer(at int, v *Verdict) Fault {
	next := f.word(at + 1)
	switch {
	case at == 0:
		return Refers
	case cues.Is(f.word(at), other):
		if at < earlyWords && !f.word(at-1).Is(lexicon.Opener) { // "Two other boats", but not "ferries and other boats"
			return Refers
		}
	case !next.Exists(), f.inDate(next), next.Is(lexicon.Restrictor | lexicon.Preposition), cues.Is(next, as), f.word(at+2).Is(lexicon.Plural) && next.IsCapital():
	case !next.IsStop() && f.mentions(at, next.Term()):
	case at < 2*earlyWords:
		return Refers
	case !next.IsStop() && (isListed(next) || !next.Lexicon().Has(lexicon.Referent)):
		v.Needs = append(v.Needs, []int32{next.Term()})
	}
	return NoFault
}

func (f form) inDate(word lexicon.Word) bool {
	at := word.Span().Start
	return slices.ContainsFunc(f.words.Set.DatesOf(f.sentence), func(d stages.Date) bool { return d.Start <= at && at < d.End })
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

// opensWithLink knows "In response," and "On the other is", but not "In response to the vote".
func (f form) opensWithLink() bool {
	for at := 1; at < earlyWords && f.word(at-1).Exists() && f.word(at-1).IsStop() && f.joined(at); at++ {
		if f.word(at).Is(lexicon.Link) && !f.word(0).Is(lexicon.Definite|lexicon.Indefinite) {
			return !f.joined(at+1) || f.word(at+1).IsStop() && !f.word(at+1).Is(lexicon.Restrictor|lexicon.Preposition)
		}
	}
	return false
}

// judgeDefinite looks at "the official" and "the deal", where nothing says which one is meant.
func (f form) judgeDefinite(article int, v *Verdict) Fault {
	end := f.phraseEnd(article + 1)
	if f.word(article+1).Is(lexicon.Pointer) && article < 2*earlyWords { // "the other", "the same"
		return Refers
	}
	if end > article+2 && cues.Is(f.word(end), that) && isPlural(f.word(end-2)) {
		end-- // In "the banks fear that", the phrase ends before the verb.
	}
	if end == article+1 || f.isRestricted(end) {
		return NoFault
	}
	if head := f.word(end - 1); head.IsCapital() {
		if end == article+2 && f.shortensName(head) {
			v.Needs = append(v.Needs, []int32{head.Term()})
		}
		return NoFault
	}
	var terms []int32
	var listed, named bool
	for at := article + 1; at < end; at++ {
		word := f.word(at)
		if f.mentions(article, word.Term()) && !word.IsStop() || word.Is(lexicon.Unique) || f.inDate(word) {
			return NoFault
		}
		if word.Is(lexicon.Numeral) && at == article+1 && end > at+1 {
			v.Needs = append(v.Needs, []int32{word.Term()}) // "The two banks" are not just any banks.
			continue
		}
		named = named || word.IsCapital() || word.Is(lexicon.Digits)
		terms, listed = append(terms, word.Term()), listed || isListed(word)
	}
	head, bare := f.word(end-1), end == article+2
	subject := article < earlyWords || f.word(end).Is(lexicon.Reporting) || f.word(article-1).Is(lexicon.Reporting)
	switch {
	case bare && subject && head.Is(lexicon.Role):
		return Refers // Whoever the summary has named, this may be another.
	case named && (!listed || !subject), head.Is(lexicon.Place) && f.namesPlace(article):
	case head.Is(lexicon.Place): // An island that the summary has named need not be "the island province".
		v.Needs = append(v.Needs, []int32{head.Term()})
	case listed, article == 0, head.Lexicon().Has(lexicon.Unique): // Only such a list tells which nouns need nothing.
		v.Needs = append(v.Needs, terms)
	}
	return NoFault
}

func isPlural(word lexicon.Word) bool {
	return !word.IsCapital() && word.Is(lexicon.PluralEnding) && !cues.Is(word, singular)
}

func isListed(word lexicon.Word) bool {
	known := word.Lexicon()
	return word.Is(lexicon.Role|lexicon.Referent) || word.Is(lexicon.PluralEnding) && known.Of(known.Without(word.Text(), lexicon.PluralEnding))&(lexicon.Role|lexicon.Referent) != 0
}

// namesPlace reports whether a word before a position may be the place that "the region" stands for.
func (f form) namesPlace(before int) bool {
	for at := range before {
		if word := f.word(at); word.IsCapital() && !word.IsStop() && (at > 0 || word.Rarity() >= commonWord) && (f.word(at-1).Is(lexicon.Preposition|lexicon.Restrictor) || !f.word(at+1).IsCapital() && !f.word(at-1).IsCapital()) {
			return true
		}
	}
	return false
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

// isRestricted reports whether the words from a position on say which one is meant.
func (f form) isRestricted(at int) bool {
	next, after := f.word(at), f.word(at+1)
	switch {
	case !next.Exists():
		return false
	case !f.joined(at): // "the mayor, Orlo Venn,"
		return next.IsCapital() && !next.IsStop() && next.Before() == ", " && !f.joined(f.nameEnd(at))
	case next.Is(lexicon.Preposition): // "the talks in Elden", but not "the tape in the morning"
		if after.Is(lexicon.Definite) {
			after = f.word(at + 2)
		}
		return !isListed(f.word(at-1)) && after.IsCapital() && !f.inDate(after) && !after.Is(lexicon.Day)
	}
	passive := strings.HasSuffix(next.Text(), "ed") && after.Exists() && after.Text() == "by"
	return passive || next.Is(lexicon.Restrictor) || next.IsCapital() && !f.inDate(next) && !next.Is(lexicon.Day)
}

func (f form) nameEnd(at int) int {
	for at++; f.word(at).IsCapital() && f.word(at).Before() != ", "; {
		at++
	}
	return at
}

// shortensName knows "the Corps" for the Army Corps of Engineers.
func (f form) shortensName(word lexicon.Word) bool {
	use := f.earlierUse(word)
	return word.Text() != strings.ToUpper(word.Text()) && use.Exists() && joins(use) && isNamePart(use.Previous())
}

// earlierUse returns a use of a word's term in the report's last few sentences. It may not exist.
func (f form) earlierUse(noun lexicon.Word) lexicon.Word {
	const reach = 12
	set := f.words.Set
	for sentence := f.sentence - 1; sentence >= max(0, f.sentence-reach) && set.Sentences[sentence].Document == set.Sentences[f.sentence].Document; sentence-- {
		if at := slices.Index(set.Terms.Of(sentence), noun.Term()); at >= 0 {
			return f.words.At(sentence, set.Words.First[sentence]+int32(at))
		}
	}
	return f.word(-1)
}

// isDeictic knows "this country", which like "here" is where the report was written.
func (f form) isDeictic(at int) bool {
	for next := at + 1; next <= at+longestPhrase && f.joined(next) && !f.word(next).IsStop(); next++ {
		if f.word(next).Is(lexicon.Place) {
			return true
		}
	}
	return false
}

// pointsBack knows "that year", "into that category" and "then".
func (f form) pointsBack(at int) bool {
	word := f.word(at)
	if !word.Is(lexicon.Then) {
		return false
	}
	if word.Is(lexicon.Restrictor) { // "that"
		if f.joined(at) && f.word(at-1).Is(lexicon.Preposition|lexicon.Restrictor) && f.joined(at+1) && !f.word(at+1).IsStop() {
			return !f.mentions(at, f.word(at+1).Term()) && !f.hasDateBefore(word)
		}
		return f.word(at+1).Is(lexicon.Period) && !f.word(at-1).Is(lexicon.Reporting) && !f.hasDateBefore(word)
	}
	return at < 2*earlyWords && f.joined(at) && !f.word(at-1).Is(lexicon.Opener) && (!f.word(at+1).Exists() || f.word(at+1).Before() != "-")
}

func (f form) hasDateBefore(word lexicon.Word) bool {
	dates := f.words.Set.DatesOf(f.sentence)
	return len(dates) > 0 && dates[0].End < word.Span().Start
}
