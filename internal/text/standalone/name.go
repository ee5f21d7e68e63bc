package standalone

import (
	"strings"

	"msum.example/msum/internal/text/lexicon"
)

const (
	// longestName is the most words on either side of a surname: "Jose Maria de Aznar".
	longestName = 4
	// commonWord is the rarity below which a word with a capital is hardly a name.
	commonWord = 0.45
)

// A name is a run of capitalized words, without its title.
type name struct {
	first, last lexicon.Word
	title       int32 // The term of the title before it, or noTitle.
	// human holds if something beside it marks a person: a title, a role, an age, "who".
	human bool
	// translated holds in a machine translation, whose word order cannot be trusted.
	translated bool
}

const noTitle = -1

// full reports whether a name has a space in it. "Moseley-Braun" is one surname.
func (n name) full() bool {
	for word := n.last; word != n.first; word = word.Previous() {
		if word.Before() != "-" && !word.Previous().Is(lexicon.Particle) {
			return true
		}
	}
	return false
}

func (n name) document() int { return n.first.Span().Document }

// holds reports whether a name has the first word of another, as "Arkansan Bill Clinton" has that of "Bill Clinton".
func (n name) holds(other name) bool {
	for word := n.first; word.Number <= n.last.Number; word = word.Next() {
		if word.Term() == other.first.Term() {
			return true
		}
	}
	return false
}

func isNamePart(word lexicon.Word) bool {
	if !word.IsCapital() {
		return false
	}
	text := word.Text()
	if len(text) == 1 {
		return word.Previous().Exists() // An initial.
	}
	acronym := 'A' <= text[1] && text[1] <= 'Z' || text[1] == '.'
	return !word.IsStop() && !acronym && !word.Is(lexicon.Title|lexicon.Honorific|lexicon.Day)
}

// joins reports whether a word continues the name that the one before it is in.
func joins(word lexicon.Word) bool {
	if !word.Exists() || !word.Previous().Exists() {
		return false
	}
	before, gap := word.Previous().Text(), word.Before()
	return (gap == " " || gap == "-" || gap == ". " && len(before) == 1) && !word.Previous().Is(lexicon.Possessive)
}

func withoutPossessive(word lexicon.Word) string {
	return word.Lexicon().Without(word.Text(), lexicon.Possessive)
}

func nameAround(word lexicon.Word) name {
	n := name{first: word, last: word, title: noTitle}
	for joins(n.first) && word.Number-n.first.Number < longestName && extendsLeft(n.first, n.first == word) {
		n.first = n.first.Previous()
	}
	for next := word.Next(); joins(next) && next.Number-word.Number < longestName; next = next.Next() {
		if isNamePart(next) || next.Before() == "-" && n.last != word { // "Kim Dae-jung"
			n.last = next
		} else if !next.Is(lexicon.Particle) {
			break
		}
	}
	if before := n.first.Previous(); (before.Is(lexicon.Title|lexicon.Honorific) || isOneRole(before)) && strings.Trim(n.first.Before(), ". ") == "" {
		if n.human = true; before.Is(lexicon.Title | lexicon.Honorific) {
			n.title = before.Term()
		}
	}
	n.human = n.human || describesPerson(n.last.Next()) ||
		word.Rarity() >= commonWord && n.last.Next().Is(lexicon.Reporting) && n.last.Next().Next().Is(lexicon.PersonPronoun) // "Venn said he"
	return n
}

// extendsLeft reports whether the word before first belongs to the same name.
// Next to the surname even a common word does, as "Bill" and "Mark" are.
func extendsLeft(first lexicon.Word, isSurname bool) bool {
	before := first.Previous()
	switch {
	case before.Is(lexicon.Particle):
		return first.Before() == "-" || isNamePart(before.Previous()) && joins(before)
	case !isNamePart(before):
		return false
	case before.Is(lexicon.PlacePart), len(before.Text()) == 1:
		return true
	case !before.Previous().Exists(): // A sentence's first word has a capital anyway.
		return before.Rarity() >= commonWord || isSurname && before.Rarity() >= commonWord/2 && !cues.Is(before, adverb)
	}
	return isSurname || len(first.Text()) == 1 || first.Is(lexicon.Particle) || before.Rarity() >= commonWord
}

func isOneRole(word lexicon.Word) bool {
	return word.Is(lexicon.Role) && !word.Is(lexicon.Plural|lexicon.PluralEnding|lexicon.Numeral)
}

// describesPerson knows ", who", ", 61," and ", the leader of".
func describesPerson(after lexicon.Word) bool {
	if !after.Exists() || after.Before() != ", " {
		return false
	}
	if text := after.Text(); cues.Is(after, who) && !after.Previous().Is(lexicon.PluralEnding) || len(text) == 2 && text >= "10" && text <= "99" {
		return true
	}
	for range longestName {
		if isOneRole(after) {
			// In "In Elden, the mayor said", it is a subject.
			next := after.Next()
			return next.Exists() && (next.Before() == ", " || next.Is(lexicon.Restrictor|lexicon.Preposition))
		}
		if after = after.Next(); !after.Exists() || after.Before() != " " {
			break
		}
	}
	return false
}
