// Package notice gives the chance that an English sentence is a site's own
// line and no news: a robot check, an offer, a footer, a credit or a biography.
//
// It is a logistic regression on words and pairs of words. cmd/learn/notices
// fits it to what outlets repeat in the articles of Baly et al. (2020).
package notice

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"msum.example/msum/internal/base/fresh"
	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/wordlist"
)

//go:generate go run ../../../cmd/learn/notices $MSUM_DATA weights.txt

// weights has a line for each feature: its weight, and its one or two tokens.
//
//go:embed weights.txt
var weights string

// Sure is the chance from which a sentence is taken for a notice. Lower values mask more of the news.
const Sure = 0.6

// A Token is a mark, or from FirstStem on a stem. The zero token is neither.
type Token int32

// The marks.
const (
	start Token = iota + 1
	end
	name    // a capital word past the first
	figure  // a word that starts with a digit
	content // a word in lower case that is no stop word
	past    // a verb in the past tense
	quoted
	FirstStem
)

// Marks spells the marks in the file of weights.
var Marks = [FirstStem]string{"", "<start>", "<end>", "<name>", "<figure>", "<content>", "<past>", "<quoted>"}

// A Feature is one token, or two that follow one another.
type Feature [2]Token

func (f Feature) key() uint64 { return uint64(f[0])<<32 | uint64(f[1]) }

// AppendFeatures appends those of a sentence. Tokens has the token of each term of the set.
func AppendFeatures(dst []Feature, words *lexicon.Words, sentence int, tokens []Token) []Feature {
	dst = append(dst, Feature{start})
	before, beforeMark := start, Token(0)
	pair := func(a, b Token) {
		if a != 0 && b != 0 {
			dst = append(dst, Feature{a, b})
		}
	}
	for word := words.First(sentence); word.Exists(); word = word.Next() {
		own, mark := tokens[word.Term()], markOf(word, before == start)
		if own != 0 {
			dst = append(dst, Feature{own})
		}
		if mark != 0 {
			dst = append(dst, Feature{mark})
		}
		pair(before, own)
		pair(beforeMark, own)
		if mark == name || mark == figure {
			pair(before, mark)
		} else {
			mark = 0
		}
		before, beforeMark = own, mark
	}
	pair(before, end)
	pair(beforeMark, end)
	return dst
}

func markOf(word lexicon.Word, first bool) Token {
	switch {
	case word.Is(lexicon.Quoted):
		return quoted
	case word.Is(lexicon.Digits):
		return figure
	case !first && word.IsCapital():
		return name
	case word.Is(lexicon.PastEnding | lexicon.Verb):
		return past
	case !word.IsStop():
		return content
	}
	return 0
}

type model struct {
	tokens map[string]Token
	single []float32
	// pairs numbers the features of two tokens, and paired has their weights after a 0 for all others.
	pairs  wordlist.Index
	paired []float32
}

var loadModel = sync.OnceValue(func() *model {
	size := strings.Count(weights, "\n")
	m := &model{make(map[string]Token, size/2), make([]float32, FirstStem, size), wordlist.NewIndex(size), make([]float32, 1, size)}
	for token, mark := range Marks {
		m.tokens[mark] = Token(token)
	}
	token := func(stem string) Token {
		t, known := m.tokens[stem]
		if !known {
			t, m.single = Token(len(m.single)), append(m.single, 0)
			m.tokens[stem] = t
		}
		return t
	}
	for line := range strings.Lines(weights) {
		figures, stems, _ := strings.Cut(strings.TrimSpace(line), " ")
		first, second, _ := strings.Cut(stems, " ")
		weight, _ := strconv.ParseFloat(figures, 32) // The file is generated.
		if f := (Feature{token(first), token(second)}); f[1] == 0 {
			m.single[f[0]] = float32(weight)
		} else {
			m.pairs.Add(f.key(), len(m.paired))
			m.paired = append(m.paired, float32(weight))
		}
	}
	return m
})

// A Scorer applies the model to the sentences of one set, on one goroutine.
type Scorer struct {
	*model
	words    *lexicon.Words
	ofTerm   []Token
	features []Feature
}

// NewScorer returns the scorer of a set's words.
func NewScorer(words *lexicon.Words) *Scorer {
	s := &Scorer{model: loadModel(), words: words, ofTerm: fresh.Table[Token](len(words.Set.Terms.Stems))}
	for term, stem := range words.Set.Terms.Stems {
		s.ofTerm[term] = s.tokens[stem]
	}
	return s
}

// Chance returns the probability that a sentence is a notice.
func (s *Scorer) Chance(sentence int) float64 {
	s.features = AppendFeatures(s.features[:0], s.words, sentence, s.ofTerm)
	var logOdds float32
	for _, f := range s.features {
		if f[1] == 0 {
			logOdds += s.single[f[0]]
		} else {
			logOdds += s.paired[s.pairs.Get(f.key())]
		}
	}
	return logistic.Sigmoid(float64(logOdds))
}
