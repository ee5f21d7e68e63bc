package screen

import (
	"context"
	"strings"
	"unicode"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// longestCaption is the most words that a labelled line can have and still be
// taken for a caption or a credit if its label is not a listed one.
const longestCaption = 6

func noticesStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "notices",
		Doc:   "Masks notices, captions, bylines and credits.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms},
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerReasons},
		Gives: []stages.Layer{stages.LayerEligible, stages.LayerReasons},
	}, dropNotices)
}

// documentsPerShare repay a core of their own.
const documentsPerShare = 500

func dropNotices(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	filter, first, all := stages.NewFilter(set), set.FirstSentences(), lexicon.NewWords(set)
	chances := make([]float64, len(set.Sentences))
	err := parallel.Ranges(ctx, len(set.Documents), documentsPerShare, func(from, to int) {
		words := new(*all) // It remembers its last language, so each core needs its own.
		rateNotices(chances, words, filter.Eligible, first[from], first[to])
		for i := first[from]; i < first[to]; i++ {
			dropIfNotice(words, chances, filter, i)
		}
	})
	if err != nil {
		return stages.Layers{}, err
	}
	dropStumps(set, filter)
	err = dropBoilerplate(ctx, set, filter)
	return filter.Layers, err
}

func dropIfNotice(words *lexicon.Words, chances []float64, filter *stages.Filter, i int) {
	set := words.Set
	switch {
	case !filter.Eligible[i]:
		filter.Explain(i, "a heading, or has no words")
	case set.OpensParagraph(i) && isLabelled(words, i):
		// A caption runs to the end of its paragraph.
		for next := i; next == i || next < len(set.Sentences) && !set.OpensParagraph(next); next++ {
			filter.Drop(next, "a caption or a credit")
		}
	case set.OpensParagraph(i) && isByline(words, i):
		filter.Drop(i, "a byline")
	case endsInCredit(words, i):
		filter.Drop(i, "a caption or a credit")
		if !set.OpensParagraph(i) && set.OpensParagraph(i-1) {
			filter.Drop(i-1, "a caption or a credit")
		}
	case isNotice(set, chances, i):
		filter.Drop(i, "a notice")
	}
}

// isLabelled reports whether a sentence opens like "Photo: ..." or "(Image credit: ...",
// or with a player's button, as "CLOSE The mayor ..." does.
func isLabelled(words *lexicon.Words, sentence int) bool {
	const longestLabel = 3
	set, first := words.Set, words.First(sentence)
	word := first.Next()
	if first.Is(lexicon.Label) && isShouted(first) && word.IsCapital() && !isShouted(word) {
		return true
	}
	for range longestLabel {
		if !word.Exists() {
			break
		}
		if gap := word.Before(); len(gap) > 0 && gap != " " && strings.ContainsAny(gap, ":：") && !word.Is(lexicon.Digits) {
			alone := sentence+1 == len(set.Sentences) || set.OpensParagraph(sentence+1)
			short := len(set.Terms.Of(sentence)) <= longestCaption && word == first.Next() && !strings.ContainsAny(gap, "\"“„«「")
			return first.Is(lexicon.Label) || word.Previous().Is(lexicon.Label) && !first.IsStop() || alone && short && word.IsCapital()
		}
		word = word.Next()
	}
	return false
}

func isShouted(word lexicon.Word) bool {
	return len(word.Text()) > 1 && !strings.ContainsFunc(word.Text(), unicode.IsLower)
}

// isByline knows "By Ada Renn and Tam Birchwold", and bare names in a line of their own above the story.
func isByline(words *lexicon.Words, sentence int) bool {
	const longestByline, deepestByline = 12, 3
	set, first := words.Set, words.First(sentence)
	if len(set.Terms.Of(sentence)) > longestByline {
		return false
	}
	if first.Is(lexicon.Byline) && first.Next().Exists() {
		return isAllNames(first.Next())
	}
	own := set.Sentences[sentence]
	inReport := func(i int) bool { return 0 <= i && i < len(set.Sentences) && set.Sentences[i].Document == own.Document }
	unpunctuated := set.Words.End[set.Words.First[sentence+1]-1] == int32(own.End)
	return !inReport(sentence-deepestByline) && inReport(sentence+1) && unpunctuated && isAllNames(first)
}

// isAllNames reports whether the rest of a sentence is only names and what joins them.
func isAllNames(word lexicon.Word) bool {
	for ; word.Exists(); word = word.Next() {
		if !word.IsCapital() && !word.Is(lexicon.Opener|lexicon.Preposition|lexicon.Particle) {
			return false
		}
	}
	return true
}

// endsInCredit knows a paragraph that ends like "(Photo: Coast Wire)" or "COAST WIRE/Ada Renn".
func endsInCredit(words *lexicon.Words, sentence int) bool {
	const longestCredit = 8
	set := words.Set
	if sentence+1 < len(set.Sentences) && !set.OpensParagraph(sentence+1) {
		return false
	}
	text := set.Text(set.Sentences[sentence].Span)
	if len(set.Terms.Of(sentence)) <= longestCredit && !set.OpensParagraph(sentence) && (isLabelled(words, sentence) && words.First(sentence).Is(lexicon.Picture) || strings.Contains(text, "/") && isAllNames(words.First(sentence))) {
		return true
	}
	if !strings.HasSuffix(strings.TrimSuffix(text, "."), ")") {
		return false
	}
	word := words.At(sentence, set.Words.First[sentence+1]-1)
	for credit := 0; credit < longestCredit && word.Exists(); credit, word = credit+1, word.Previous() {
		if strings.Contains(word.Before(), "(") {
			return word.Is(lexicon.Picture) || word.Next().Is(lexicon.Picture)
		}
	}
	return false
}

// dropStumps masks the sentence in which a teaser breaks off, if its article has a whole one.
func dropStumps(set *stages.Set, filter *stages.Filter) {
	isStump := func(i int) bool {
		text := strings.TrimSuffix(set.Text(set.Sentences[i].Span), "]")
		return (strings.HasSuffix(text, "…") || strings.HasSuffix(text, "[...")) && (i+1 == len(set.Sentences) || set.OpensParagraph(i+1))
	}
	whole := make([]bool, len(set.Documents))
	var stumps []int
	for i, sentence := range set.Sentences {
		if isStump(i) {
			stumps = append(stumps, i)
		} else if filter.Eligible[i] {
			whole[sentence.Document] = true
		}
	}
	for _, i := range stumps {
		if whole[set.Sentences[i].Document] {
			filter.Drop(i, "it is cut off")
		}
	}
}
