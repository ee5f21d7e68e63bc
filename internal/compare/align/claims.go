package align

import (
	"slices"

	"msum.example/msum/internal/compare/bridge"
	"msum.example/msum/internal/text/lexicon"
)

// Claims tells apart sentences that are alike but cannot both be true. It
// works in and across languages, and reads a sentence only when asked about it.
type Claims struct {
	words  *lexicon.Words
	claims map[int]claim
}

// A claim is what a sentence cannot lose without changing its facts.
type claim struct {
	figures []bridge.Key
	denies  bool
}

// NewClaims returns the claims of a set's sentences.
func NewClaims(words *lexicon.Words) *Claims { return &Claims{words, map[int]claim{}} }

// Conflict reports whether only one of two sentences is a denial, or each has
// a figure that the other lacks.
func (c *Claims) Conflict(a, b int) bool {
	x, y := c.of(a), c.of(b)
	return x.denies != y.denies || x.exceeds(y) && y.exceeds(x)
}

// Confirms reports whether a witness has every figure of a sentence, and
// denies only if that does.
func (c *Claims) Confirms(witness, sentence int) bool {
	x, y := c.of(sentence), c.of(witness)
	return x.denies == y.denies && !x.exceeds(y)
}

func (c claim) exceeds(other claim) bool {
	return slices.ContainsFunc(c.figures, func(key bridge.Key) bool {
		_, has := slices.BinarySearch(other.figures, key)
		return !has
	})
}

func (c *Claims) of(sentence int) claim {
	found, ok := c.claims[sentence]
	if ok {
		return found
	}
	set := c.words.Set
	document := &set.Documents[set.Sentences[sentence].Document]
	language := bridge.For(document.Language)
	for w := c.words.First(sentence); w.Exists(); w = w.Next() {
		found.denies = found.denies || w.Is(lexicon.Negation)
		start := w.Span().Start
		for w.Next().Exists() && continuesNumber(document.Text, set.Words, w.Number) {
			w = w.Next()
		}
		if key, ok := language.Number(document.Text[start:w.Span().End]); ok {
			found.figures = append(found.figures, key)
		}
	}
	slices.Sort(found.figures)
	c.claims[sentence] = found
	return found
}
