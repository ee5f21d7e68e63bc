package lang

import (
	"slices"
	"strings"

	"msum.example/msum/stages"
)

// Split appends the sentences of d, which is at that position in its set.
func Split(sentences []stages.Sentence, d *stages.Document, position int) []stages.Sentence {
	language, headings := Get(d.Language), slices.Sorted(slices.Values(d.Headings))
	var found []Range
	at, paragraph := 0, 0
	for line := range strings.Lines(d.Text) {
		_, heading := slices.BinarySearch(headings, at)
		if heading || d.Presplit {
			found = appendTrimmed(found[:0], line, Range{End: len(line)})
		} else {
			found = language.AppendSentences(found[:0], line)
		}
		for _, r := range found {
			span := stages.Span{Document: position, Start: at + r.Start, End: at + r.End}
			sentences = append(sentences, stages.Sentence{Span: span, Paragraph: paragraph, Heading: heading})
		}
		at += len(line)
		paragraph++
	}
	return sentences
}
