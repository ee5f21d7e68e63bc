package lexicon

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/base/fresh"
	"msum.example/msum/stages"
)

// Words gives the spelling and the classes of a set's words, looking each up
// once and only when asked. It needs text, sentences, words and terms.
type Words struct {
	Set      *stages.Set
	lexicons []*Lexicon
	last     *Lexicon
	// spellings holds the ways that a term has been found written, chained from
	// firstSpelling. Both that and spellingOf, by word, hold positions in it, or 0.
	spellings                 []spelling
	firstSpelling, spellingOf []int32
}

type spelling struct {
	text    string
	lexicon *Lexicon
	class   Class
	next    int32
}

// A stage looks either at a few words or at a good part of the set's.
const fewSpellings, manySpellings = 128, 1024

// capital is the class of a word that starts with one.
const capital Class = 1 << 63

// NewWords returns the words of a set.
func NewWords(set *stages.Set) *Words {
	return &Words{
		Set: set, lexicons: make([]*Lexicon, len(set.Documents)), spellings: make([]spelling, 1, fewSpellings),
		firstSpelling: fresh.Table[int32](len(set.Terms.Stems)), spellingOf: fresh.Table[int32](len(set.Words.Start)),
	}
}

// A Word is a word of a set, in its sentence.
type Word struct {
	words    *Words
	Sentence int
	// Number is its position in the words layer.
	Number int32
}

// At returns a word of a sentence.
func (w *Words) At(sentence int, number int32) Word { return Word{w, sentence, number} }

// First returns the first word of a sentence, which may not exist.
func (w *Words) First(sentence int) Word { return w.At(sentence, w.Set.Words.First[sentence]) }

// Lexicon returns that of a sentence's language.
func (w *Words) Lexicon(sentence int) *Lexicon {
	document := w.Set.Sentences[sentence].Document
	if w.lexicons[document] == nil {
		if language := w.Set.Documents[document].Language; w.last == nil || w.last.Language.Code() != language {
			w.last = For(language)
		}
		w.lexicons[document] = w.last
	}
	return w.lexicons[document]
}

// Exists reports whether the word is within its sentence.
func (w Word) Exists() bool {
	first := w.words.Set.Words.First
	return first[w.Sentence] <= w.Number && w.Number < first[w.Sentence+1]
}

// Next returns the word after this one, which may not exist.
func (w Word) Next() Word { w.Number++; return w }

// Previous returns the word before this one, which may not exist.
func (w Word) Previous() Word { w.Number--; return w }

// Span returns where the word is.
func (w Word) Span() stages.Span {
	set := w.words.Set
	return stages.Span{Document: set.Sentences[w.Sentence].Document, Start: int(set.Words.Start[w.Number]), End: int(set.Words.End[w.Number])}
}

// Text returns the word as it is written.
func (w Word) Text() string { return w.spelling().text }

// Before returns what lies between this word and the one before, or the sentence's start.
func (w Word) Before() string {
	gap := w.Span()
	gap.Start, gap.End = w.words.Set.Sentences[w.Sentence].Start, gap.Start
	if w.Previous().Exists() {
		gap.Start = min(gap.End, int(w.words.Set.Words.End[w.Number-1]))
	}
	return w.words.Set.Text(gap)
}

// After returns the rest of the sentence.
func (w Word) After() string {
	rest := w.words.Set.Sentences[w.Sentence].Span
	rest.Start = w.Span().End
	return w.words.Set.Text(rest)
}

// Document returns the one that the word is in.
func (w Word) Document() *stages.Document {
	return &w.words.Set.Documents[w.words.Set.Sentences[w.Sentence].Document]
}

// Term returns the word's term.
func (w Word) Term() int32 { return w.words.Set.Terms.IDs[w.Number] }

// IsStop reports whether it is a stop word.
func (w Word) IsStop() bool { return w.words.Set.Terms.Stop[w.Term()] }

// Rarity returns that of the word's term.
func (w Word) Rarity() float32 { return w.words.Set.Terms.Rarity[w.Term()] }

// IsCapital reports whether the word exists and starts with a capital.
func (w Word) IsCapital() bool { return w.Is(capital) }

// Is reports whether the word exists and has any of the classes.
func (w Word) Is(classes Class) bool { return w.Exists() && w.spelling().class&classes != 0 }

func (w Word) spelling() *spelling {
	all := w.words
	at := all.spellingOf[w.Number]
	if at == 0 {
		at = w.lookUp()
		all.spellingOf[w.Number] = at
	}
	return &all.spellings[at]
}

func (w Word) lookUp() int32 {
	const longestChain = 8 // A term with more spellings than this has them looked up anew.
	all, text, lexicon := w.words, w.words.Set.Text(w.Span()), w.Lexicon()
	first := &all.firstSpelling[w.Term()]
	for at, tried := *first, 0; at != 0 && tried < longestChain; at, tried = all.spellings[at].next, tried+1 {
		if s := &all.spellings[at]; s.text == text && s.lexicon == lexicon {
			return at
		}
	}
	class := lexicon.Of(text)
	if letter, _ := utf8.DecodeRuneInString(text); unicode.IsUpper(letter) {
		class |= capital
	}
	if len(all.spellings) == fewSpellings {
		all.spellings = slices.Grow(all.spellings, manySpellings-fewSpellings)
	}
	all.spellings = append(all.spellings, spelling{text, lexicon, class, *first})
	*first = int32(len(all.spellings) - 1)
	return *first
}

// Lexicon returns that of the word's language.
func (w Word) Lexicon() *Lexicon { return w.words.Lexicon(w.Sentence) }

// Value returns the value of a word that is a number. Most are not, so it keeps no spelling.
func (w Word) Value() (float64, bool) {
	text, lexicon := w.words.Set.Text(w.Span()), w.Lexicon()
	if first, _ := utf8.DecodeRuneInString(text); !unicode.IsDigit(first) && lexicon.Of(text)&Numeral == 0 {
		return 0, false
	}
	return lexicon.number(text)
}
