package exb

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/stages"
)

// leastTokens is fixed by section 3. Anything shorter is mostly a splitting error.
const leastTokens = 2

func filterStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "wikifilter",
		Doc:   "Passes over headings, sentences under two tokens and sentences with double quotes.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerTerms},
		Uses:  []stages.Layer{stages.LayerEligible},
		Gives: []stages.Layer{stages.LayerEligible},
		Options: []stages.Option{
			{Name: "lenient", Default: true, Doc: "stand aside where nothing would be left to summarize, which the paper does not"},
		},
	}, filter)
}

// filter applies the three rules of section 3.
func filter(_ context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	before, after := make([]bool, len(set.Sentences)), make([]bool, len(set.Sentences))
	for s, sentence := range set.Sentences {
		before[s] = set.IsEligible(s)
		after[s] = before[s] && !sentence.Heading && len(set.Terms.Of(s)) >= leastTokens && !hasDoubleQuote(set.Text(sentence.Span))
	}
	if options.Bool("lenient") && slices.Contains(before, true) && !slices.Contains(after, true) {
		return stages.Layers{Eligible: before, Notes: []string{"wikifilter: every sentence is a heading, one word or a quotation, so none was passed over"}}, nil
	}
	return stages.Layers{Eligible: after}, nil
}

// hasDoubleQuote knows the marks that other languages and newswire use for
// them. Between Hebrew letters, the mark spells an acronym.
func hasDoubleQuote(text string) bool {
	var last rune
	for i, r := range text {
		switch r {
		case '“', '”', '„', '‟', '«', '»', '＂', '「', '」', '『', '』', '〝', '〞':
			return true
		case '"':
			next, _ := utf8.DecodeRuneInString(text[i+1:])
			if !unicode.Is(unicode.Hebrew, last) || !unicode.Is(unicode.Hebrew, next) {
				return true
			}
		}
		last = r
	}
	return strings.Contains(text, "``") || strings.Contains(text, "''")
}
