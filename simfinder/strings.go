package simfinder

import "msum.example/msum/internal/text/lang"

// FromStrings returns a Finder for sentences in one language, given by an
// ISO 639 code such as "en". A language that has no stemmer or stop words here
// is compared word for word.
func FromStrings(sentences []string, language string) *Finder {
	if code, ok := lang.Code(language); ok {
		language = code
	}
	l := lang.Get(language)
	terms := map[string]int32{}
	var ranges []lang.Range
	return New(len(sentences), func(dst []Word, sentence int) []Word {
		text := sentences[sentence]
		ranges = l.AppendWords(ranges[:0], text)
		for _, r := range ranges {
			stem, stop := l.Term(text[r.Start:r.End])
			term, ok := terms[stem]
			if !ok {
				term = int32(len(terms))
				terms[stem] = term
			}
			dst = append(dst, Word{Text: text[r.Start:r.End], Term: term, Stem: stem, Language: l.Code(), Rarity: l.Rarity(stem), Stop: stop})
		}
		return dst
	})
}
