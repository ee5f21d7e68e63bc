// Package standalone judges whether a sentence can be understood without the
// article around it, and finds the full names that it lacks.
package standalone

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lexicon"
)

// A Fault is why a sentence cannot stand alone. The text is for the user.
type Fault string

// The faults. Only the first is mended by printing the sentence before.
const (
	Pronoun   Fault = "a pronoun in it points outside it"
	Quotation Fault = "it is part of a quotation whose speaker is elsewhere"
	Fragment  Fault = "it is not a whole statement"
	NoFault   Fault = ""
)

// A Verdict says what a form of a sentence needs. A Fault could make a summary
// untrue. The rest only may make it unclear, which is a matter of degree.
type Verdict struct {
	Fault Fault
	Signs Sign
	Needs []Need
}

// A Need is a phrase such as "the deal", or a surname, that an earlier line may have to explain.
type Need struct {
	Terms []int32
	// Given holds if its report has used the terms before, so that it does point back.
	Given bool
}

// A Judge reads the sentences of one set. It needs text, sentences, words and terms, and uses dates.
type Judge struct {
	words  *lexicon.Words
	people map[int32]*person
	// The uses of each term, as a linked list of words.
	firstUses, nextUse []int32
}

// NewJudge returns a judge of a set's sentences.
func NewJudge(words *lexicon.Words) *Judge {
	return &Judge{words: words, people: map[int32]*person{}}
}

// Hopeless returns the fault of a sentence if no cut could mend it. It is cheap.
func (j *Judge) Hopeless(sentence int) Fault {
	set := j.words.Set
	first := j.words.First(sentence)
	switch {
	case !first.Exists():
		return Fragment
	case first.Is(lexicon.PartQuoted) || isAllQuoted(first):
		return Quotation
	case !isStatement(set.Text(set.Sentences[sentence].Span)) || hasRubric(first) || hasLabel(first) || j.continuesNumber(first):
		return Fragment
	case first.Is(lexicon.Pronoun) && !j.words.Set.OpensDocument(sentence):
		return Pronoun
	}
	return NoFault
}

func isAllQuoted(word lexicon.Word) bool {
	for word.Is(lexicon.Quoted) {
		word = word.Next()
	}
	return !word.Exists()
}

// isStatement reports whether text starts and ends as a statement does, with its brackets closed.
func isStatement(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	if last != '.' {
		last, _ = utf8.DecodeLastRuneInString(strings.TrimRight(text, "\"'`”’“»«)」 \u00a0\u200f\u200e"))
	}
	thaiOrLao := last>>8 == 0x0E // These end a sentence with a space.
	ends := last == '.' || last == '|' || thaiOrLao || unicode.Is(unicode.Sentence_Terminal, last) && !strings.ContainsRune("?？؟", last)
	return ends && !unicode.IsLower(first) && !strings.ContainsRune("([-–—―_*•|,;:.", first) &&
		!strings.HasSuffix(text, "...") && strings.Count(text, "(") == strings.Count(text, ")") &&
		!strings.Contains(text, "[unknown]") // A translator's mark for a word that it lacked.
}

// continuesNumber knows the second half of a sentence that was split at "13. 9 million".
func (j *Judge) continuesNumber(first lexicon.Word) bool {
	set := j.words.Set
	if !first.Is(lexicon.Digits) || set.OpensParagraph(first.Sentence) {
		return false
	}
	last := j.words.At(first.Sentence-1, first.Number-1)
	return last.Is(lexicon.Digits)
}

// hasRubric knows a sentence under a run-in heading: "NORTH ISLES _ Both were hit."
func hasRubric(first lexicon.Word) bool {
	const longestRubric = 6
	word := first
	if word.Next().Exists() && strings.HasPrefix(word.Next().Before(), ": ") {
		return true
	}
	for range longestRubric {
		if text := word.Text(); !word.IsStop() && (!word.IsCapital() || text != strings.ToUpper(text)) {
			return false
		}
		if word = word.Next(); !word.Exists() {
			return false
		}
		if gap := word.Before(); len(gap) > 1 && strings.ContainsAny(gap, "_—–―-:") {
			return true
		}
	}
	return false
}

// hasLabel knows "Update 5 p.m.: A judge ruled" and "Elden (Coast Wire) Hiring rose",
// where a sentence starts afresh after a few words that are no clause.
func hasLabel(first lexicon.Word) bool {
	const longestLabel = 7
	onlyNames := true
	for word := first; word.Number < first.Number+longestLabel && !word.IsStop() && !word.Is(lexicon.Reporting|lexicon.PastEnding|lexicon.Verb); {
		onlyNames = onlyNames && word.IsCapital()
		if word = word.Next(); !word.Exists() {
			break
		}
		gap := word.Before()
		if word.IsCapital() && !word.Is(lexicon.Day) && (strings.HasSuffix(gap, ": ") || onlyNames && strings.HasPrefix(gap, ") ")) {
			return true
		}
	}
	return false
}

// A form is the words that are kept of a sentence.
type form struct {
	*Judge
	sentence int
	kept     []int32
}

// word returns the kept word at a position, which may not exist.
func (f form) word(at int) lexicon.Word {
	if at < 0 || at >= len(f.kept) {
		return f.words.At(f.sentence, -1)
	}
	return f.words.At(f.sentence, f.kept[at])
}

// joined reports whether only a space or a hyphen parts the word at a position from the one before.
func (f form) joined(at int) bool {
	if at < 1 || at >= len(f.kept) {
		return false
	}
	gap := f.word(at).Before()
	return gap == " " || gap == "-" || gap == "" || gap == "'" || gap == "’"
}

// Judge returns the verdict on the form of a sentence that keeps the given words.
func (j *Judge) Judge(sentence int, kept []int32) Verdict {
	f, v := form{j, sentence, kept}, Verdict{Fault: j.Hopeless(sentence)}
	if f.opensWithLink() {
		v.Signs |= Connective
	}
	for at := range kept {
		const telling = lexicon.Pronoun | lexicon.Speaker | lexicon.Pointer | lexicon.Residue | lexicon.Definite | lexicon.Then
		switch word := f.word(at); {
		case word.IsCapital() && !word.IsStop() && (at > 0 || !word.Is(telling)):
			if f.shortensName(word) {
				v.Needs = append(v.Needs, Need{[]int32{word.Term()}, true})
			}
		case !word.Is(telling):
		case word.Is(lexicon.Definite):
			f.judgeDefinite(at, &v)
		case word.Is(lexicon.Pronoun):
			f.judgePronoun(at, &v)
		case word.Is(lexicon.Speaker):
			if !word.Is(lexicon.Quoted) && !f.isNumeral(at) {
				v.Fault = Quotation
			}
		case word.Is(lexicon.Residue) && cues.Is(word, here):
			if !word.Is(lexicon.Quoted) && !f.inDate(word) && strings.HasSuffix(word.Before(), " ") { // Not "d'ici 2030".
				v.Signs |= Here
			}
		case word.Is(lexicon.Residue):
			if !word.Is(lexicon.Quoted) && (!word.Is(lexicon.Degree) || !f.joined(at+1)) { // Not "too late".
				v.Signs |= Residue
			}
		default:
			f.judgePointer(at, &v)
		}
	}
	return v
}

// isNumeral tells the "I" of "World War I" from the pronoun.
func (f form) isNumeral(at int) bool {
	return f.word(at).IsCapital() && f.joined(at) && f.word(at-1).IsCapital() && !f.word(at-1).IsStop()
}
