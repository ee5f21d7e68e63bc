package salience

import (
	"cmp"

	"msum.example/msum/internal/compare/query"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

const unknownTerm = outside.Unknown

// outsideText is the headlines, the query and what is known, as terms of the set.
type outsideText struct {
	headlines [][]int32
	// query holds the query's own terms, and queryWords what each word stands for.
	query      []int32
	queryWords []query.Word
	// asked says how far the query means each content term, from 0 to 1. It is nil if it means none.
	asked []float32
	// knownText holds the known documents, and known counts those that have each term.
	knownText [][]int32
	known     []float32
}

func readOutside(set *stages.Set, language string) outsideText {
	var o outsideText
	reader := outside.NewReader(set.Terms)
	for d, document := range set.Documents {
		if document.Headline != "" && document.Language == language && set.SourceOf(d) == d {
			o.headlines = append(o.headlines, reader.Terms(language, document.Headline))
		}
	}
	if set.Request.Query != "" {
		o.query, o.queryWords = reader.Terms(language, set.Request.Query), query.Read(set, set.Request.Query)
		o.asked = askedTerms(set.Terms, o.queryWords)
	}
	if len(set.Request.Known) == 0 {
		return o
	}
	o.known = make([]float32, len(set.Terms.Stems))
	last := make([]int, len(o.known))
	for d := range set.Request.Known {
		terms := reader.Terms(cmp.Or(set.Request.Known[d].Language, language), set.Request.Known[d].Text)
		o.knownText = append(o.knownText, terms)
		for _, term := range terms {
			if term != unknownTerm && last[term] != d+1 {
				last[term] = d + 1
				o.known[term]++
			}
		}
	}
	return o
}

func askedTerms(terms *stages.Terms, words []query.Word) (asked []float32) {
	for _, word := range words {
		for _, find := range word.Finds {
			if terms.Stop[find.Term] {
				continue
			}
			if asked == nil {
				asked = make([]float32, len(terms.Stems))
			}
			asked[find.Term] = max(asked[find.Term], find.Strength)
		}
	}
	return asked
}
