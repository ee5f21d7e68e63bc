package stages

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns the source text of a span.
func (l *Layers) Text(span Span) string {
	return l.Documents[span.Document].Text[span.Start:span.End]
}

// IsEligible reports whether a sentence may enter the summary. Without a
// mask, every sentence may.
func (l *Layers) IsEligible(sentence int) bool {
	return l.Eligible == nil || l.Eligible[sentence]
}

// SourceOf returns the document that stands for a document and its copies.
// Without the sources layer, each stands for itself.
func (l *Layers) SourceOf(document int) int {
	if l.Sources == nil {
		return document
	}
	return l.Sources[document]
}

// OpensDocument reports whether a sentence is the first of its document.
func (l *Layers) OpensDocument(sentence int) bool {
	return sentence == 0 || l.Sentences[sentence-1].Document != l.Sentences[sentence].Document
}

// OpensParagraph reports whether a sentence is the first of its paragraph.
func (l *Layers) OpensParagraph(sentence int) bool {
	return l.OpensDocument(sentence) || l.Sentences[sentence-1].Paragraph != l.Sentences[sentence].Paragraph
}

// OriginOf returns the origin of a sentence's document.
func (l *Layers) OriginOf(sentence int) Origin {
	return l.Documents[l.Sentences[sentence].Document].Origin
}

// Simplified returns the first shortened form of a sentence, or else all of it.
func (l *Layers) Simplified(sentence int) Form {
	if l.Forms != nil && len(l.Forms[sentence]) > 0 {
		return l.Forms[sentence][0]
	}
	return Form{l.Sentences[sentence].Span}
}

// SpansOf returns the spans that spell a line.
func (l *Layers) SpansOf(line Line) []Span {
	if len(line.Spans) > 0 {
		return line.Spans
	}
	return []Span{l.Sentences[line.Sentence].Span}
}

// Spell returns a line as it is printed. Its spans are joined by a space where
// the source has one or where two words would run together, and a line that
// has lost its opening gets a capital.
func (l *Layers) Spell(line Line) string {
	spans := l.SpansOf(line)
	text := l.Text(spans[0])
	if len(spans) > 1 {
		var joined strings.Builder
		joined.WriteString(text)
		for _, span := range spans[1:] {
			if needsSpace(joined.String(), l.Documents[span.Document].Text, span.Start) {
				joined.WriteByte(' ')
			}
			joined.WriteString(l.Text(span))
		}
		text = joined.String()
	}
	if whole := l.Sentences[line.Sentence]; spans[0].Document != whole.Document || spans[0].Start != whole.Start {
		return capitalize(text)
	}
	return text
}

// needsSpace reports whether a space goes between printed and source[at:].
func needsSpace(printed, source string, at int) bool {
	last, _ := utf8.DecodeLastRuneInString(printed)
	before, _ := utf8.DecodeLastRuneInString(source[:at])
	next, _ := utf8.DecodeRuneInString(source[at:])
	switch {
	case unicode.IsSpace(last), unicode.IsSpace(next), strings.ContainsRune(".,،", next), strings.ContainsRune("([“‘`", last):
		return false
	case unicode.IsSpace(before):
		return true
	}
	return isSpacedWord(next) && (isSpacedWord(last) || strings.ContainsRune(".,;:", last))
}

func isSpacedWord(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)) && wordShare(r) == 0
}

// capitalize raises the first letter, unless the word has its own capitals, as "iPhone" has.
func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	word, _, _ := strings.Cut(text[size:], " ")
	word = word[:strings.IndexAny(word+"'", "'’-")]
	if !unicode.IsLower(first) || strings.ContainsFunc(word, unicode.IsUpper) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// AppendWords appends the numbers of the words of a sentence that lie within
// spans. It needs [LayerWords].
func (l *Layers) AppendWords(words []int32, sentence int, spans []Span) []int32 {
	word, end := l.Words.First[sentence], l.Words.First[sentence+1]
	whole := l.Sentences[sentence]
	for _, span := range spans {
		if span.Document != whole.Document || span.Start < whole.Start || span.End > whole.End {
			continue
		}
		for ; word < end && int(l.Words.Start[word]) < span.End; word++ {
			if int(l.Words.Start[word]) >= span.Start {
				words = append(words, word)
			}
		}
	}
	return words
}

// FirstSentences returns where the sentences of each document start, and then
// where the last ones end.
func (l *Layers) FirstSentences() []int {
	first := make([]int, len(l.Documents)+1)
	for i, sentence := range l.Sentences {
		first[sentence.Document+1] = i + 1
	}
	for d := range l.Documents {
		first[d+1] = max(first[d+1], first[d])
	}
	return first
}

// DatesOf returns the time expressions of a sentence.
func (l *Layers) DatesOf(sentence int) []Date {
	from := sort.Search(len(l.Dates), func(i int) bool { return l.Dates[i].Sentence >= sentence })
	to := from
	for to < len(l.Dates) && l.Dates[to].Sentence == sentence {
		to++
	}
	return l.Dates[from:to]
}
