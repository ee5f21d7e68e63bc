package dates

import (
	"unicode"
	"unicode/utf8"
)

// A token is a word, a run of digits, a punctuation mark, or a phrase of the lexicon.
type token struct {
	start, end int
	// key is the hash of the folded text. That of a single character is the character.
	key uint64
	is  class
	// number is the value of digits, and length their count.
	number int32
	length uint8
	sense  uint16 // position in lexicon.senses
}

// maxDigits keeps a number within 32 bits. Longer runs are never part of a date.
const maxDigits = 9

// extend adds a character, or the key of a phrase's next token, to a key.
func extend(key, next uint64) uint64 { return key*0x9E3779B97F4A7C15 + next }

// join is the key of a phrase. It differs from that of the same letters in one word.
func join(key, next uint64) uint64 { return extend(key^key>>29^0x5bd1e995, next) }

// appendAtoms cuts text into words, runs of digits and single characters.
func appendAtoms(dst []token, text string) []token {
	ascii := pageOf(0)
	for at := 0; at < len(text); {
		g, size := ascii[text[at]%pageSize], 1
		if text[at] >= utf8.RuneSelf {
			g, size = glyphAt(text, at)
		}
		if g.kind == space || g.kind == silent {
			at += size
			continue
		}
		// Filled in place: building a token and copying it stalls the processor.
		dst = append(dst, token{})
		t := &dst[len(dst)-1]
		t.start, t.end, t.key = at, at+size, uint64(g.folded)
		switch {
		case g.kind == letter:
			t.key, t.end = scanWord(ascii, text, t.key, t.end)
			t.is = word
		case g.kind == digit:
			*t = scanDigits(text, at)
		case size > 1 && (isHan(g.folded) || unicode.IsLetter(g.folded)):
			t.is = word
		}
		at = t.end
	}
	return dst
}

func glyphAt(text string, at int) (glyph, int) {
	r, size := utf8.DecodeRuneInString(text[at:])
	return glyphOf(r), size
}

// scanWord extends key by the letters from at on, and returns where they end.
func scanWord(ascii *page, text string, key uint64, at int) (uint64, int) {
	for at < len(text) {
		if c := text[at]; c < utf8.RuneSelf {
			if ascii[c].kind != letter {
				break
			}
			key, at = extend(key, uint64(ascii[c].folded)), at+1
			continue
		}
		g, size := glyphAt(text, at)
		if g.kind == letter {
			key = extend(key, uint64(g.folded))
		} else if g.kind != silent || g.folded == '\u200b' {
			break
		}
		at += size
	}
	return key, at
}

func scanDigits(text string, at int) token {
	t := token{start: at, end: at, is: digits}
	for t.end < len(text) {
		g, size := glyphAt(text, t.end)
		if g.kind != digit {
			break
		}
		t.key, t.end = extend(t.key, uint64(g.folded)), t.end+size
		if t.length < maxDigits {
			t.number = t.number*10 + g.folded - '0'
		}
		t.length = min(t.length, maxDigits) + 1
	}
	return t
}
