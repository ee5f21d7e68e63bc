package query

import (
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

const (
	// leastCosine lets "jobs" find "employment". Lower finds more synonyms, and more words that are only related.
	leastCosine = 0.7
	// leastForName lets a name find its translations, and keeps Slovakia from Slovenia.
	leastForName = 0.85
	// sameRow marks two words that the table does not tell apart, as it may not two rare names.
	sameRow = 0.9999
	// mostSpellings of a term are tried.
	mostSpellings = 3
)

// findStems reads each word in each language of the set.
func findStems(set *stages.Set, words []Word, stop bool) {
	reader, read := outside.NewReader(set.Terms), map[string]bool{}
	for _, document := range set.Documents {
		if read[document.Language] {
			continue
		}
		read[document.Language] = true
		for i := range words {
			for _, term := range reader.Terms(document.Language, words[i].Text) {
				if term != outside.Unknown && set.Terms.Stop[term] == stop {
					words[i].add(term, 1)
				}
			}
		}
	}
}

// findMeanings compares the words with the first few spellings of each term.
func findMeanings(set *stages.Set, words []Word) {
	type tried struct {
		last  string
		count int
	}
	terms, vector := make([]tried, len(set.Terms.Stems)), make([]float32, meaning.Dimensions)
	for i, sentence := range set.Sentences {
		document := &set.Documents[sentence.Document]
		first, end := set.Words.First[i], set.Words.First[i+1]
		for at := first; at < end; at++ {
			term, start := set.Terms.IDs[at], set.Words.Start[at]
			t, spelling := &terms[term], document.Text[start:set.Words.End[at]]
			if t.count == mostSpellings || set.Terms.Stop[term] || t.last == spelling {
				continue
			}
			t.last, t.count = spelling, t.count+1
			letter, _ := utf8.DecodeRuneInString(spelling)
			named := unicode.IsDigit(letter) || unicode.IsUpper(letter) && at > first && !lang.Get(document.Language).CapitalizesNouns()
			for last := at; last < min(end, at+mostJoined) && (last == at || set.Words.Start[last] < set.Words.End[last-1]); last++ {
				meaning.Embed(vector, document.Text[start:set.Words.End[last]])
				for w := range words {
					// A capital in the query marks a name too, unless the set has the word in lower case.
					words[w].offer(term, vector, named || words[w].capital && !unicode.IsLower(letter))
				}
			}
		}
	}
}

// offer adds a term if one of its spellings is near enough. Names and figures
// lie close to others of their kind, and must be nearer.
func (w *Word) offer(term int32, vector []float32, isName bool) {
	if cosine := meaning.Dot(w.vector, vector); isName && cosine >= leastForName && cosine < sameRow || !isName && cosine >= leastCosine {
		w.add(term, min(cosine*cosine, sameRow))
	}
}
