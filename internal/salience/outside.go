package salience

import (
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

const unknownTerm = outside.Unknown

// outsideText is the headlines, the query and what is known, as terms of the set.
type outsideText struct {
	headlines [][]int32
	query     []int32
	// asked marks the content terms of the query, and is nil if none is in the set.
	asked []bool
	// knownText holds the known documents, and known counts those that have each term.
	knownText [][]int32
	known     []float32
}

func readOutside(set *stages.Set, language string) outsideText {
	var o outsideText
	reader := outside.NewReader(set.Terms)
	for d, document := range set.Documents {
		if document.Headline != "" && document.Language == language && (set.Sources == nil || set.Sources[d] == d) {
			o.headlines = append(o.headlines, reader.Terms(language, document.Headline))
		}
	}
	o.query = reader.Terms(language, set.Request.Query)
	for _, term := range o.query {
		if term != unknownTerm && !set.Terms.Stop[term] {
			if o.asked == nil {
				o.asked = make([]bool, len(set.Terms.Stems))
			}
			o.asked[term] = true
		}
	}
	if len(set.Request.Known) == 0 {
		return o
	}
	o.known = make([]float32, len(set.Terms.Stems))
	last := make([]int, len(o.known))
	for d := range set.Request.Known {
		terms := reader.Terms(outside.LanguageOf(&set.Request.Known[d], language), set.Request.Known[d].Text)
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
