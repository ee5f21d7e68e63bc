package claims

import (
	"strings"

	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/wordlist"
)

// A lexeme is what the words of one term have in common.
type lexeme struct {
	stem, text, language string
	hash                 uint64
	// vector is made when it is first needed, and with it weight, which is
	// about 1 for a telling word and less for a common one.
	vector []float32
	weight float32
	// sense and turn are looked up when they are first needed.
	sense  sense
	sensed bool
	turn   *turn
}

func newLexeme(stem, text, language string) *lexeme {
	l := &lexeme{stem: stem, text: text, language: language}
	for _, r := range stem {
		l.hash = wordlist.Extend(l.hash, r)
	}
	return l
}

func (l *lexeme) embedded() []float32 {
	if l.vector == nil {
		l.embed()
	}
	return l.vector
}

func (l *lexeme) embed() {
	const heaviest = 1.5 // The parts of a compound add up to more.
	l.vector = make([]float32, meaning.Dimensions)
	l.weight = min(meaning.Embed(l.vector, l.text), heaviest)
}

func (x *Index) lexemeOf(at lexicon.Word) *lexeme {
	l := &x.lexemes[at.Term()]
	if *l == nil {
		*l = newLexeme(x.set.Terms.Stems[at.Term()], at.Text(), at.Document().Language)
	}
	return *l
}

func (l *lexeme) cosine(other *lexeme) float32 { return meaning.Dot(l.embedded(), other.embedded()) }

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
