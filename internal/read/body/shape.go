package body

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
)

// Closed reports whether s ends as a sentence does.
func Closed(s string) bool {
	r := lastMark(s)
	return unicode.Is(unicode.Sentence_Terminal, r) || r == '…'
}

// Open reports whether s ends with no punctuation to speak of, as a heading,
// a byline or a line broken by wrapping does.
func Open(s string) bool {
	r := lastMark(s)
	return !unicode.Is(unicode.Terminal_Punctuation, r) && r != '…' && r != '\u037e'
}

// lastMark returns the last character before any closing quotes and brackets.
func lastMark(s string) rune {
	for s != "" {
		r, n := utf8.DecodeLastRuneInString(s)
		if r == '|' && strings.Count(s, "|") < strings.Count(s, " ")/4 { // typed for the danda
			return '।'
		}
		if r < utf8.RuneSelf && !strings.ContainsRune(" \t\"'`)]", r) {
			return r
		}
		if r >= utf8.RuneSelf && !unicode.In(r, unicode.Pe, unicode.Pf, unicode.Pi, unicode.White_Space, unicode.Cf) {
			return r
		}
		s = s[:len(s)-n]
	}
	return 0
}

// Continues reports whether s starts with a word in lower case, and so goes
// on with a sentence. "iPhone" and "al-Bashir" can start one.
func Continues(s string) bool {
	return unicode.IsLower(lang.FirstRune(s)) && !strings.ContainsFunc(firstWord(s), unicode.IsUpper)
}

func firstWord(s string) string {
	word, _, _ := strings.Cut(s, " ")
	return word
}

// unspaced reports whether r belongs to Chinese or Japanese text, which wraps
// anywhere and takes two columns a character.
func unspaced(r rune) bool {
	return '\u2e80' <= r && r <= '\u9fff' || '\uff00' <= r && r <= '\uff60'
}

// Width returns about how many columns s takes, counting no further than most.
func Width(s string, most int) int {
	n := 0
	for _, r := range s {
		switch {
		case n > most:
			return n
		case r < utf8.RuneSelf:
			n++
		case unspaced(r):
			n += 2
		case !unicode.Is(unicode.Mn, r):
			n++
		}
	}
	return n
}

// Within reports whether s takes at most that many columns.
func Within(s string, columns int) bool {
	return len(s) <= columns || Width(s, columns) <= columns
}

// cutBullet removes the mark of a list item. A dash before a figure may be a minus.
func cutBullet(s string) (string, bool) {
	mark, rest, _ := strings.Cut(s, " ")
	switch mark {
	case "-", "--", "+":
		if unicode.IsDigit(lang.FirstRune(rest)) {
			return s, false
		}
	case "*", "_", "•", "·", "▪", "●", "◦":
	default:
		return s, false
	}
	return strings.TrimLeft(rest, " \t"), true
}

// numbered reports whether s starts as "2. Item" or "2) Item" does.
func numbered(s string) bool {
	rest := strings.TrimLeft(s, "0123456789")
	digits := len(s) - len(rest)
	return 0 < digits && digits <= 2 && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") "))
}
