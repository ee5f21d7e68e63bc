package align

import (
	"msum.example/msum/internal/text/lexicon"
)

// Claims tells apart sentences that are alike but cannot both be true. It
// works in and across languages, and reads a sentence only when asked about it.
type Claims struct {
	judge  *judge
	claims map[int]claim
}

// A claim is what a sentence cannot lose without changing its facts.
type claim struct {
	figures []float64
	denies  bool
}

// NewClaims returns the claims of a set's sentences.
func NewClaims(words *lexicon.Words) *Claims { return &Claims{newJudge(words.Set), map[int]claim{}} }

// Confirms reports whether a witness has every figure of a sentence, and
// denies only if that does.
func (c *Claims) Confirms(witness, sentence int) bool {
	x, y := c.of(sentence), c.of(witness)
	return x.denies == y.denies && lacking(x.figures, y.figures) == 0
}

func (c *Claims) of(sentence int) claim {
	found, ok := c.claims[sentence]
	if !ok {
		found = claim{c.judge.profile(sentence).amounts, c.judge.words.Of(sentence)&lexicon.Negation != 0}
		c.claims[sentence] = found
	}
	return found
}
