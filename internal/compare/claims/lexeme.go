package claims

import (
	"strings"

	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
)

// A lexeme is what the words of one term have in common.
type lexeme struct {
	stem, text, language string
	vector               [meaning.Dimensions]float32
	// weight is about 1 for a telling word, and less for a common one.
	weight float32
	// sense is looked up when it is first needed.
	sense  sense
	sensed bool
}

func newLexeme(stem, text, language string) *lexeme {
	const heaviest = 1.5 // The parts of a compound add up to more.
	l := &lexeme{stem: stem, text: text, language: language}
	l.weight = min(meaning.Embed(l.vector[:], text), heaviest)
	return l
}

func (x *Index) lexemeOf(at lexicon.Word) *lexeme {
	l := &x.lexemes[at.Term()]
	if *l == nil {
		*l = newLexeme(x.set.Terms.Stems[at.Term()], at.Text(), at.Document().Language)
	}
	return *l
}

func (l *lexeme) cosine(other *lexeme) float32 { return meaning.Dot(l.vector[:], other.vector[:]) }

// negates reports whether a word is another with a prefix such as "un".
func (l *lexeme) negates(other *lexeme) bool {
	const shortest = 4
	prefix, ok := strings.CutSuffix(l.text, other.text)
	if !ok || prefix == "" || len(other.text) < shortest {
		return false
	}
	for _, line := range lang.Get(l.language).Section("claim.negative-prefixes") {
		for listed := range strings.FieldsSeq(line) {
			if listed == prefix {
				return true
			}
		}
	}
	return false
}
