package lang

import (
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A class holds what the rules need to know of a character, as bits.
type class uint16

const (
	letter   class = 1 << iota // of a script that puts spaces between words
	unspaced                   // a letter of a script that does not
	digit
	mark // belongs to the character before it
	upper
	lower
	space
	terminal // can end a sentence
	normal   // is left alone by NFKC, whatever comes before it

	anyLetter = letter | unspaced
	inWord    = letter | digit | mark
)

// A char is what the rules need to know of a character.
type char struct {
	class class
	// plain is the character without its case and accents, and in its ASCII form
	// if it has one. It is 0 for an accent or an invisible mark.
	plain rune
}

// The unicode package searches a table for each question, which would make
// other scripts several times slower than ASCII. So its answers are kept, a
// page of characters at a time.
const pageSize = utf8.RuneSelf

type page [pageSize]char

var pages [0x10000 / pageSize]atomic.Pointer[page]

func pageOf(r rune) *page {
	if p := pages[uint32(r)/pageSize].Load(); p != nil {
		return p
	}
	return fillPage(r)
}

func fillPage(r rune) *page {
	p := new(page)
	for i := range p {
		p[i] = lookUp(r - r%pageSize + rune(i))
	}
	pages[r/pageSize].Store(p)
	return p
}

func charOf(r rune) char {
	switch {
	case isCommonHan(r):
		return char{unspaced | normal, r}
	case '가' <= r && r <= '힣':
		return char{letter | normal, r}
	case int(r) >= len(pages)*pageSize:
		return lookUp(r)
	}
	return pageOf(r)[uint32(r)%pageSize]
}

func classOf(r rune) class { return charOf(r).class }

func isCommonHan(r rune) bool { return 0x4E00 <= r && r <= 0x9FFF }

func lookUp(r rune) char {
	c := kindOf(r)
	var buffer [utf8.UTFMax]byte
	if b := utf8.AppendRune(buffer[:0], r); c&(anyLetter|digit) != 0 && (r < utf8.RuneSelf || norm.NFKC.Properties(b).BoundaryBefore() && norm.NFKC.QuickSpan(b) == len(b)) {
		c |= normal
	}
	return char{c, plainOf(r, c)}
}

// Each character of variants has the one at its place in plainVariants as its plain form.
const (
	variants      = "ςىةँ‐‑‒–—−־’‘׳،、"
	plainVariants = "σيهं-------''',,"
)

func plainOf(r rune, c class) rune {
	switch at := strings.IndexRune(variants, r); {
	case at >= 0:
		return []rune(plainVariants)[utf8.RuneCountInString(variants[:at])]
	case '！' <= r && r <= '～':
		return unicode.ToLower(r - '！' + '!')
	case c&space != 0:
		return ' '
	case c&digit != 0: // Decimal digits come in runs from 0 to 9.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	case r == 'ـ', r == '़', r < 'ऀ' && c&mark != 0, unicode.Is(unicode.Cf, r):
		return 0
	case c&letter != 0 && r >= utf8.RuneSelf && (r < 'ঀ' || r >= 'Ḁ'):
		if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); parts != nil {
			r, _ = utf8.DecodeRune(parts)
		}
	}
	return unicode.ToLower(r)
}

func kindOf(r rune) class {
	const zeroWidthSpace, firstUnspaced = '\u200b', 0x0E00
	switch {
	case unicode.IsLower(r):
		return letter | lower
	case unicode.IsUpper(r), unicode.IsTitle(r):
		return letter | upper
	case unicode.IsLetter(r):
		if r >= firstUnspaced && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana,
			unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)) {
			return unspaced
		}
		return letter
	case unicode.IsDigit(r):
		return digit
	case unicode.IsSpace(r):
		return space
	case unicode.IsMark(r), unicode.Is(unicode.Cf, r) && r != zeroWidthSpace:
		return mark
	case unicode.Is(unicode.Sentence_Terminal, r), r == '…', r == greekQuestionMark:
		return terminal
	}
	return 0
}

// greekQuestionMark looks like the semicolon, which is usually typed for it.
const greekQuestionMark = '\u037e'

// classAt returns the class and size of the character that starts at text[at].
// Both are 0 at the end of the text.
func classAt(text string, at int) (class, int) {
	c, size := charAt(text, at)
	return c.class, size
}

func charAt(text string, at int) (char, int) {
	if at >= len(text) {
		return char{}, 0
	}
	// Two bytes hold the letters of most alphabets.
	if b := text[at]; 0xC2 <= b && b <= 0xDF && at+1 < len(text) && !utf8.RuneStart(text[at+1]) {
		r := rune(b&0x1F)<<6 | rune(text[at+1]&0x3F)
		return pageOf(r)[uint32(r)%pageSize], 2
	}
	r, size := utf8.DecodeRuneInString(text[at:])
	return charOf(r), size
}

// isAt reports whether the character that starts at text[at] has one of the classes.
func isAt(text string, at int, classes class) bool {
	c, _ := classAt(text, at)
	return c&classes != 0
}

// isBefore reports whether the character that ends at text[at] has one of the classes.
func isBefore(text string, at int, classes class) bool {
	r, _ := utf8.DecodeLastRuneInString(text[:at])
	return classOf(r)&classes != 0
}

// skip returns the end of the run of characters from at that have one of the classes.
func skip(text string, at int, classes class) int {
	ascii := pageOf(0)
	for at < len(text) {
		if b := text[at]; b < utf8.RuneSelf {
			if ascii[b].class&classes == 0 {
				break
			}
			at++
			continue
		}
		c, size := classAt(text, at)
		if c&classes == 0 {
			break
		}
		at += size
	}
	return at
}
