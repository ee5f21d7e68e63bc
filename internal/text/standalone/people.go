package standalone

import (
	"slices"
	"sort"
	"strings"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

const (
	// mostUses bounds the uses of one word that are read in a huge set, besides those in the report at hand.
	mostUses = 60
	// rareWord is the rarity from which two words with capitals are taken for a person's name.
	rareWord = 0.6
)

// A Mention is a name in a sentence.
type Mention struct {
	// Person is the term by which the sources call the person for short.
	Person int32
	// Full holds if the mention has more than the short name.
	Full bool
	// Missing spans the rest of the full name, which goes at the offset At. It
	// is empty if the mention is full, or if no source surely gives the rest.
	Missing stages.Span
	At      int
	// Own is the term that tells the person from others of that short name, or Person if there are none.
	Own int32
}

// A person holds the names in which one word is the first or the last.
type person struct {
	names []name
	// speaks holds if the word alone is ever the subject of "said".
	speaks bool
	// personal and thing hold if the next pronoun after the word alone is ever "he" or "she", or "it".
	// A word that follows "in", or is also written without its capital, is a thing too.
	personal, thing bool
	// cutShort holds if it has more uses than were read.
	cutShort bool
	// completions holds the full name that the word stands for in each report, or nil.
	completions map[int]*name
}

// Mentions returns the names among the kept words of a sentence, each at its first mention.
func (j *Judge) Mentions(sentence int, kept []int32) (mentions []Mention) {
	for _, number := range kept {
		word := j.words.At(sentence, number)
		if !isNamePart(word) || slices.ContainsFunc(mentions, func(m Mention) bool { return m.Person == word.Term() }) {
			continue
		}
		switch n := nameAround(word); {
		case n.full() && (word == n.first || word == n.last):
			mentions = append(mentions, Mention{Person: word.Term(), Own: word.Term(), Full: true})
		case word == n.last && !n.full():
			if mention, ok := j.complete(n); ok {
				mentions = append(mentions, mention)
			}
		}
	}
	return mentions
}

func (j *Judge) isKnownPerson(word lexicon.Word) bool {
	return isNamePart(word) && slices.ContainsFunc(j.person(word).names, func(n name) bool { return n.human && n.full() && n.last.Term() == word.Term() })
}

// complete finds the rest of a short name, if it is a person's. It gives none rather than another person's.
func (j *Judge) complete(short name) (mention Mention, isPerson bool) {
	word, before, next := short.last, short.first.Previous(), short.last.Next()
	// In "the Venn report" and "Norvale President Ilse Marrow", the word only describes another.
	if before.Is(lexicon.Definite|lexicon.Indefinite|lexicon.PlacePart) || joins(next) && (next.Before() == "-" || next.IsCapital() && !next.Is(lexicon.Day)) {
		return Mention{}, false
	}
	p := j.person(word)
	full, ok := p.completions[short.document()]
	if !ok {
		full = p.completion(word.Term(), short.document())
		p.completions[short.document()] = full
	}
	mention.Person, mention.Own = word.Term(), word.Term()
	titled := before.Is(lexicon.Title) // "President Venn" says who it is.
	if full == nil {
		return mention, !titled && !p.thing && (before.Is(lexicon.Honorific) || short.human && next.Is(lexicon.Reporting) || j.isKnownPerson(word) && (short.human || p.speaks || word.Rarity() >= rareWord) || p.shortensIn(word))
	}
	gap := short.first.Before()
	spaced := gap == "" && !before.Exists() || strings.HasSuffix(gap, " ")
	if before.Is(lexicon.Preposition) && !word.Is(lexicon.Possessive) { // "Appearances on Venn" may be on a show of that name.
		return mention, true
	}
	// "Mrs. Venn" is not Orlo Venn, whoever else the report names.
	if !spaced || !p.isSurely(*full, short) || word.Is(lexicon.Quoted) || !p.agrees(*full, short) || before.Is(lexicon.Honorific) && (cues.Is(before, wife) || full.document() != short.document()) {
		return mention, !titled
	}
	if full.last.Term() != word.Term() { // The family name comes first.
		mention.At, mention.Missing = word.Span().Start+len(withoutPossessive(word)), full.first.Next().Span()
		mention.Missing.End = full.last.Span().Start + len(withoutPossessive(full.last))
		return mention, true
	}
	surname := full.last
	for back := word; back != short.first && surname != full.first; back = back.Previous() {
		surname = surname.Previous()
	}
	if surname != full.first && surname.Term() == short.first.Term() && surname.Before() != "-" && !before.Is(lexicon.Particle) {
		mention.At, mention.Missing = short.first.Span().Start, full.first.Span()
		mention.Missing.End = surname.Span().Start - len(" ")
		if slices.ContainsFunc(p.names, func(n name) bool {
			return n.full() && n.last.Term() == word.Term() && !n.holds(*full) && !full.holds(n)
		}) {
			mention.Own = full.first.Term()
		}
	}
	return mention, true
}

// isSurely asks for a sign of a person at the short name itself, unless its own
// report has just introduced one with a title.
func (p *person) isSurely(full, short name) bool {
	word, before := short.last, short.first.Previous()
	for near := before; near.Exists() && word.Number-near.Number <= longestName; near = near.Previous() {
		if near.Term() == full.first.Term() { // The given name is there already.
			return false
		}
	}
	signed := short.human || word.Next().Is(lexicon.Reporting) || before.Is(lexicon.Reporting)
	switch {
	case full.first.Term() == full.first.Next().Term() || full.last.Term() == full.last.Previous().Term():
		return false
	case full.document() != short.document():
		return signed || word.Is(lexicon.Possessive) && word.Rarity() >= rareWord
	case full.last.Term() != word.Term():
		return signed && short.first.Number > full.first.Number
	}
	introduced := full.first.Number < word.Number && !cues.Is(before, of) // Not "the month of".
	return signed || introduced && (full.human || p.speaks || p.personal || !before.Exists() && word.Lexicon().Has(lexicon.Title))
}

// completion returns the one full name that a word stands for in a report: the
// report's own, or if it has none, the only one in the set.
func (p *person) completion(term int32, document int) (full *name) {
	own := slices.ContainsFunc(p.names, func(n name) bool { return n.full() && n.document() == document })
	human, opens := false, true
	for i := range p.names {
		n := &p.names[i]
		if own && n.document() != document || n.translated {
			continue
		}
		introduces := opens && own
		opens = false
		// A short name comes first in "President Jiang Zemin", but not in "Venn Library".
		if !n.full() || n.first.Is(lexicon.PlacePart) || n.last.Term() != term && (n.title == noTitle || n.last.Rarity() < rareWord || n.first.Rarity() < rareWord) {
			continue
		}
		if full != nil && !full.holds(*n) && !n.holds(*full) {
			return nil
		}
		// A report gives a person's name in full first, and the surname alone after that.
		unusual := n.first.Rarity() >= rareWord && n.last.Rarity() == 1 && !n.first.Previous().Is(lexicon.Definite|lexicon.Preposition)
		human = human || n.human || introduces && (unusual || p.speaks && p.personal)
		if full == nil || n.last.Number-n.first.Number < full.last.Number-full.first.Number {
			full = n
		}
	}
	disagrees := func(n name) bool {
		return !n.full() && (n.document() == document || n.document() == full.document()) && !p.agrees(*full, n)
	}
	if !human || p.thing || slices.ContainsFunc(p.names, disagrees) {
		return nil
	}
	return full
}

// shortensIn reports whether a word's own report has given it as part of a longer, unusual name.
func (p *person) shortensIn(word lexicon.Word) bool {
	if word.Previous().Is(lexicon.Preposition) || word.Rarity() < rareWord {
		return false
	}
	for _, n := range p.names {
		if n.document() == word.Span().Document {
			return n.full() && n.first.Rarity() >= rareWord && n.last.Rarity() >= rareWord && !n.first.Previous().Is(lexicon.Definite|lexicon.Preposition)
		}
	}
	return false
}

// agrees reports whether the title of a short name is somewhere given to the
// full one, lest "President Venn" get the given name of his wife.
func (p *person) agrees(full, short name) bool {
	return short.title == noTitle || short.first.Previous().Is(lexicon.Honorific) ||
		slices.ContainsFunc(p.names, func(other name) bool { return other.full() && other.title == short.title && other.holds(full) })
}

// person reads the uses of a word. In a huge set it reads the first ones, and then those of each report that is asked about.
func (j *Judge) person(word lexicon.Word) *person {
	set := j.words.Set
	p, ok := j.people[word.Term()]
	if !ok {
		p = &person{completions: map[int]*name{}}
		j.people[word.Term()] = p
		number := j.firstUse(word.Term())
		for uses := 0; number >= 0 && uses < mostUses; number, uses = j.nextUse[number], uses+1 {
			sentence, _ := slices.BinarySearch(set.Words.First, number+1)
			p.read(j.words.At(sentence-1, number))
		}
		p.cutShort = number >= 0
	}
	document := word.Span().Document
	if _, asked := p.completions[document]; !asked && p.cutShort && !slices.ContainsFunc(p.names, func(n name) bool { return n.document() == document }) {
		first := sort.Search(word.Sentence, func(i int) bool { return set.Sentences[i].Document >= document })
		for sentence := first; sentence <= word.Sentence && len(p.names) < 4*mostUses; sentence++ {
			if at := slices.Index(set.Terms.Of(sentence), word.Term()); at >= 0 {
				p.read(j.words.At(sentence, set.Words.First[sentence]+int32(at)))
			}
		}
	}
	return p
}

func (p *person) read(word lexicon.Word) {
	if p.thing = p.thing || !word.IsCapital(); !isNamePart(word) {
		return
	}
	if n := nameAround(word); word == n.first || word == n.last {
		n.translated = word.Document().Origin == stages.MT
		p.names = append(p.names, n)
		p.speaks = p.speaks || !n.full() && word.Next().Is(lexicon.Reporting) && !word.Previous().Is(lexicon.Definite|lexicon.Restrictor|lexicon.Preposition)
		// "In Venn" is a place, but "in Venn's street" need not be.
		p.thing = p.thing || !n.full() && n.title == noTitle && word.Previous().Is(lexicon.Locative) && !word.Is(lexicon.Possessive)
		if subject := !n.full() && (!word.Previous().Exists() || word.Before() != " "); subject {
			next := word.Next()
			for distance := 0; distance < longestName && next.Exists() && !next.Is(lexicon.Pronoun) && !next.Is(lexicon.Definite|lexicon.Indefinite); distance++ {
				next = next.Next()
			}
			p.personal, p.thing = p.personal || next.Is(lexicon.PersonPronoun), p.thing || next.Is(lexicon.ThingPronoun) && !word.Next().Is(lexicon.Reporting) && word.Lexicon().Has(lexicon.Unique)
		}
	}
}

// firstUse returns the first word that has a term, or -1. From it, nextUse leads to the others.
func (j *Judge) firstUse(term int32) int32 {
	if j.firstUses == nil {
		terms := j.words.Set.Terms
		j.firstUses, j.nextUse = slices.Repeat([]int32{-1}, len(terms.Stems)), make([]int32, len(terms.IDs))
		for number, term := range slices.Backward(terms.IDs) {
			j.nextUse[number], j.firstUses[term] = j.firstUses[term], int32(number)
		}
	}
	return j.firstUses[term]
}
