package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A charMap replaces characters.
type charMap struct {
	to map[rune]string
	// lowBytes marks the last 8 bits of each key, which spares most look-ups.
	lowBytes [256]bool
}

// newCharMap reads pairs such as "ς=σ". In "ίϊ=ι" two characters have one
// replacement, and in "ـ=" or "ـ" it is empty.
func newCharMap(pairs []string) *charMap {
	m := &charMap{to: map[rune]string{}}
	for _, pair := range pairs {
		from, to, _ := strings.Cut(pair, "=")
		for _, r := range from {
			m.to[r], m.lowBytes[byte(r)] = to, true
		}
	}
	return m
}

func (m *charMap) get(r rune) (to string, ok bool) {
	if m.lowBytes[byte(r)] {
		to, ok = m.to[r]
	}
	return to, ok
}

// Fold returns a word in the spelling that all its variants share: in lower
// case and Unicode's compatibility form, with ASCII digits and apostrophes,
// without invisible characters, and with the language's own [fold] applied.
func (l *Language) Fold(word string) string {
	if _, special := l.folds.get('I'); !special && isASCII(word) {
		return strings.ToLower(word)
	}
	all, some, special := ^class(0), class(0), false
	for _, r := range word {
		c := classOf(r)
		_, replaced := l.folds.get(r)
		all, some, special = all&c, some|c, special || replaced
	}
	if all&normal == 0 {
		word = norm.NFKC.String(word)
	} else if !special && some&(upper|digit) == 0 {
		return word
	}
	var buffer [64]byte
	folded := buffer[:0]
	for _, r := range word {
		c := classOf(r)
		to, special := l.folds.get(r)
		if !special && c&upper != 0 {
			r = unicode.ToLower(r)
			to, special = l.folds.get(r)
		}
		switch {
		case special:
			folded = append(folded, to...)
		case r == '’':
			folded = append(folded, '\'')
		case r == '٫': // Arabic's decimal and thousands marks
			folded = append(folded, '.')
		case r == '٬':
			folded = append(folded, ',')
		case c&digit != 0:
			folded = append(folded, byte(charOf(r).plain))
		case c&mark == 0 || !unicode.Is(unicode.Cf, r):
			folded = utf8.AppendRune(folded, r)
		}
	}
	if string(folded) == word {
		return word
	}
	return string(folded)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
