package dates

import (
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A kind is the part that a character plays in a token.
type kind uint8

const (
	space  kind = iota
	letter      // joins its neighbours in a word
	digit
	silent // an accent or an invisible mark, which changes no word
	single // punctuation, or a character of a script without spaces
)

// A glyph is a character without its case and accents. A digit of any script
// folds to its ASCII form.
type glyph struct {
	folded rune
	kind   kind
}

// Folding one character takes several searches of Unicode's tables, so the
// results are kept, a page at a time, for the scripts that are met.
const (
	pageSize = 128
	paged    = 0x2100 // the alphabets and general punctuation lie below this
)

type page [pageSize]glyph

var pages [paged / pageSize]atomic.Pointer[page]

func pageOf(r rune) *page {
	slot := &pages[r/pageSize]
	p := slot.Load()
	if p == nil {
		p = new(page)
		for i := range p {
			p[i] = describe(r - r%pageSize + rune(i))
		}
		slot.Store(p)
	}
	return p
}

func glyphOf(r rune) glyph {
	switch {
	case r < paged:
		if p := pages[r/pageSize].Load(); p != nil {
			return p[r%pageSize]
		}
		return pageOf(r)[r%pageSize]
	case isHan(r), r == '。':
		return glyph{r, single}
	case '！' <= r && r <= '～':
		return glyphOf(r - '！' + '!')
	}
	return describe(r)
}

// isHan tests for the main block of Han characters, without searching Unicode's tables.
func isHan(r rune) bool { return '一' <= r && r <= '鿿' }

// Each character of variants is read as the one at its place in plain.
const (
	variants = "ςىةँ‐‑‒–—−־’‘׳،、"
	plain    = "σيهं-------''',,"
)

func describe(r rune) glyph {
	if at := strings.IndexRune(variants, r); at >= 0 {
		r = []rune(plain)[utf8.RuneCountInString(variants[:at])]
	}
	switch {
	case unicode.IsSpace(r):
		return glyph{' ', space}
	case unicode.IsDigit(r):
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return glyph{'0' + (r-zero)%10, digit}
	case unicode.Is(unicode.Cf, r), r == 'ـ', r == '़', r < 'ऀ' && unicode.IsMark(r):
		return glyph{r, silent}
	case !unicode.IsLetter(r) && !unicode.IsMark(r),
		r >= 'ก' && unicode.In(r, unicode.Thai, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return glyph{r, single}
	}
	if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); parts != nil && (r < 'ঀ' || r >= 'Ḁ') {
		r, _ = utf8.DecodeRune(parts)
	}
	return glyph{unicode.ToLower(r), letter}
}

// fold returns text as the lexicon sees it.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if g := glyphOf(r); g.kind != silent {
			return g.folded
		}
		return -1
	}, text)
}
