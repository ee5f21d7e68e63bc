package lexicon

import (
	"msum.example/msum/internal/text/quotes"
	"msum.example/msum/stages"
)

// Words gives the spelling and the classes of a set's words. It needs text,
// sentences, words and terms.
type Words struct {
	Set     *stages.Set
	classes []uint64
	last    *Lexicon
}

// NewWords returns the words of a set. Their classes come with the layer,
// unless it has passed through JSON.
func NewWords(set *stages.Set) *Words {
	w := &Words{Set: set, classes: set.Words.Classes}
	if len(w.classes) != len(set.Words.Start) {
		w.classes = make([]uint64, len(set.Words.Start))
		for sentence := range set.Sentences {
			for word := w.First(sentence); word.Exists(); word = word.Next() {
				w.classes[word.Number] = uint64(word.Lexicon().Of(word.Text()))
			}
		}
		markQuotations(&set.Layers, w.classes)
	}
	return w
}

// markQuotations adds [Quoted] and [PartQuoted] to the classes of the words.
func markQuotations(set *stages.Layers, classes []uint64) {
	words := set.Words
	var open quotes.Tracker
	for i, sentence := range set.Sentences {
		if set.OpensParagraph(i) {
			open = quotes.Tracker{}
		}
		carried := open.Inside()
		text, at := set.Documents[sentence.Document].Text[:sentence.End], sentence.Start
		for word := words.First[i]; word < words.First[i+1]; word++ {
			if start := int(words.Start[word]); start != at+1 || text[at] != ' ' {
				open.Pass(text, at, start)
			}
			if at = int(words.End[word]); open.Inside() {
				classes[word] |= uint64(Quoted)
			}
		}
		if open.Pass(text, at, sentence.End); carried || open.Inside() {
			for word := words.First[i]; word < words.First[i+1]; word++ {
				classes[word] |= uint64(PartQuoted)
			}
		}
	}
}

// A Word is a word of a set, in its sentence.
type Word struct {
	words    *Words
	Sentence int
	// Number is its position in the words layer.
	Number int32
	within bounds
}

// bounds are the numbers of a sentence's first word and of the one after its last.
type bounds struct{ first, end int32 }

// At returns a word of a sentence.
func (w *Words) At(sentence int, number int32) Word {
	first := w.Set.Words.First
	return Word{w, sentence, number, bounds{first[sentence], first[sentence+1]}}
}

// First returns the first word of a sentence, which may not exist.
func (w *Words) First(sentence int) Word { return w.At(sentence, w.Set.Words.First[sentence]) }

// Lexicon returns that of a sentence's language.
func (w *Words) Lexicon(sentence int) *Lexicon {
	if code := w.Set.Documents[w.Set.Sentences[sentence].Document].Language; w.last == nil || w.last.Language.Code() != code {
		w.last = For(code)
	}
	return w.last
}

// Of joins the classes of a sentence's words.
func (w *Words) Of(sentence int) (all Class) {
	for _, class := range w.classes[w.Set.Words.First[sentence]:w.Set.Words.First[sentence+1]] {
		all |= Class(class)
	}
	return all
}

// Exists reports whether the word is within its sentence.
func (w Word) Exists() bool { return w.within.first <= w.Number && w.Number < w.within.end }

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
func (w Word) Text() string { return w.words.Set.Text(w.Span()) }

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
func (w Word) Is(classes Class) bool { return w.Exists() && w.Class()&classes != 0 }

// Class returns the classes of a word that exists.
func (w Word) Class() Class { return Class(w.words.classes[w.Number]) }

// Lexicon returns that of the word's language.
func (w Word) Lexicon() *Lexicon { return w.words.Lexicon(w.Sentence) }
