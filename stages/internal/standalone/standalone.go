// Package standalone judges whether a sentence can be understood without the
// article around it, and finds the full names that it lacks.
package standalone

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// A Fault is why a sentence cannot stand alone. The text is for the user.
type Fault string

// The faults. The first two are mended by printing the sentence before.
const (
	Pronoun   Fault = "a pronoun in it points outside it"
	Refers    Fault = "it refers to something said before it"
	Here      Fault = `it has a word such as "here" or "also" that cannot be cut`
	Quotation Fault = "it is part of a quotation whose speaker is elsewhere"
	Refuted   Fault = "the next sentence says that it is false"
	Fragment  Fault = "it is not a whole statement"
	NoFault   Fault = ""
)

// A Verdict says what a form of a sentence needs.
type Verdict struct {
	Fault Fault
	// Needs lists noun phrases such as "the deal", as terms. An earlier line must have a term of each.
	Needs [][]int32
	// Dated holds if a bare "Monday" or "yesterday" is left in it.
	Dated bool
	// Quotes holds if it has a quotation.
	Quotes bool
	// Introduces holds if it opens with an indefinite article.
	Introduces bool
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
	case !isStatement(set.Text(set.Sentences[sentence].Span)) || hasRubric(first) || j.continuesNumber(first):
		return Fragment
	case j.isRefuted(sentence):
		return Refuted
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

// isRefuted knows a sentence that is followed by one like "That claim is false."
func (j *Judge) isRefuted(sentence int) bool {
	if sentence+1 == len(j.words.Set.Sentences) || j.words.Set.OpensDocument(sentence+1) {
		return false
	}
	next := j.words.First(sentence + 1)
	// With "said", it is somebody's claim already.
	return next.Is(lexicon.Pointer|lexicon.Opener|lexicon.ThingPronoun) && j.words.Of(sentence)&lexicon.Reporting == 0 && j.words.Of(sentence+1)&lexicon.Falsehood != 0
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
	return ends && !unicode.IsLower(first) && !strings.ContainsRune("([-–—_*•,;:.", first) &&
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
		if gap := word.Before(); len(gap) > 1 && strings.ContainsAny(gap, "_—–-:") {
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
	// Nothing comes before a report's first sentence, so only its first word can point back.
	opens := j.words.Set.OpensDocument(sentence)
	v.Introduces = f.word(0).Is(lexicon.Indefinite)
	for at := range kept {
		const telling = lexicon.Pronoun | lexicon.Speaker | lexicon.Pointer | lexicon.Residue | lexicon.Opener | lexicon.Definite | lexicon.Day | lexicon.Then
		word, quoted, fault := f.word(at), f.word(at).Is(lexicon.Quoted), NoFault
		v.Quotes = v.Quotes || quoted
		switch {
		case !word.Is(telling):
		case word.Is(lexicon.Day):
			v.Dated = v.Dated || !quoted
		case at > 0 && word.IsCapital() && !word.IsStop(): // Part of a name.
		case word.Is(lexicon.Residue) && !quoted && !f.pointsWithin(at):
			fault = Here
		case word.Is(lexicon.Definite):
			fault = f.judgeDefinite(at, &v)
		case word.Is(lexicon.Pointer) && !quoted && f.isDeictic(at):
			fault = Here
		case opens && at > 0:
		case f.pointsBack(at):
			fault = Refers
		case at == 0 && word.Is(lexicon.Opener) && !f.isQuantifier(at):
			fault = Refers
		case word.Is(lexicon.Pronoun) && !f.resolves(at):
			fault = Pronoun
		case word.Is(lexicon.Speaker) && !quoted && !f.isNumeral(at):
			fault = Quotation
		case word.Is(lexicon.Pointer):
			fault = f.judgePointer(at, &v)
		}
		if v.Fault == NoFault || fault == Here {
			v.Fault = fault
		}
	}
	if v.Fault == NoFault && !opens && len(kept) > 0 && (opensUnspaced(f.word(0)) || f.opensWithLink()) {
		v.Fault = Refers
	}
	if opens && (v.Fault == Refers || v.Fault == Pronoun) { // It can open a summary as it opens its report.
		v.Fault, v.Needs = NoFault, append(v.Needs, nil)
	}
	return v
}

// pointsWithin knows the "too late", "also known as" and "but it would also" that lean on nothing outside.
func (f form) pointsWithin(at int) bool {
	word, next := f.word(at), f.word(at+1)
	if word.Is(lexicon.Here) {
		return f.joined(at) && word.Before() != " " // "d'ici lundi" is a time.
	}
	if f.joined(at+1) && (word.Is(lexicon.Degree) || cues.Is(word, instead) && next.Is(lexicon.Restrictor)) {
		return true
	}
	if word.Before() == ", " && f.joined(at+1) && cues.Is(next, gerund|naming) {
		return true
	}
	for before := at - 1; before >= at-3 && before > earlyWords; before-- {
		if cues.Is(f.word(before), but) || before == at-1 && cues.Is(f.word(before), conjunction) {
			return true
		}
	}
	return false
}

// isQuantifier tells "Most voters agree" from "Most were children".
func (f form) isQuantifier(at int) bool {
	return f.word(at).Is(lexicon.Quantifier) && f.joined(at+1) && (!f.word(at+1).IsStop() || f.word(at+1).Is(lexicon.Restrictor))
}

// isNumeral tells the "I" of "World War I" from the pronoun.
func (f form) isNumeral(at int) bool {
	return f.word(at).IsCapital() && f.joined(at) && f.word(at-1).IsCapital() && !f.word(at-1).IsStop()
}

// opensUnspaced looks for an opener as a prefix, since words are not told apart in such scripts.
func opensUnspaced(first lexicon.Word) bool {
	letter, size := utf8.DecodeRuneInString(first.Text())
	return stages.Unspaced(letter) && first.Lexicon().Of(first.Text()[:size])&lexicon.Opener != 0
}
