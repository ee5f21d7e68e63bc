// Package body makes the text of a document out of its lines: it undoes hard
// wraps, tells headings from paragraphs, and leaves out what news wires add.
// It removes whole datelines, notes and hover cards, and never changes a word.
package body

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean returns a copy of s that is safe to print: one line of valid UTF-8
// with single spaces, and without control codes or direction overrides.
func Clean(s string) string {
	return string(appendClean(make([]byte, 0, len(s)), s))
}

func appendClean(dst []byte, s string) []byte {
	start, space := len(dst), false
	for i := 0; i < len(s); {
		n := plainRun(s[i:])
		piece := s[i : i+n]
		if n == 0 {
			var r rune
			r, n = utf8.DecodeRuneInString(s[i:])
			switch {
			case r == escape:
				n = escapeLength(s[i:])
			case unicode.IsSpace(r) || unicode.IsControl(r):
				space = true
			case r == utf8.RuneError:
				piece = "\ufffd"
			case !invisible(r):
				piece = s[i : i+n]
			}
		}
		i += n
		if piece == "" {
			continue
		}
		if space && len(dst) > start {
			dst = append(dst, ' ')
		}
		dst, space = append(dst, piece...), false
	}
	return dst
}

// plainRun measures the printable ASCII words, with single spaces between
// them, at the start of s. It takes no branch at a space, which would be mispredicted.
func plainRun(s string) int {
	const twoSpaces = ' '<<8 | ' '
	n, lastTwo := 0, uint16(' ')
	for ; n < len(s); n++ {
		if lastTwo = lastTwo<<8 | uint16(s[n]); s[n]-' ' > '~'-' ' || lastTwo == twoSpaces {
			break
		}
	}
	return len(strings.TrimSuffix(s[:n], " "))
}

// invisible reports whether r only steers the layout. The joiners are not
// among these, since Persian and the Indic scripts spell with them.
func invisible(r rune) bool {
	switch r {
	case '\u00ad', '\u061c', '\u200b', '\u200e', '\u200f', '\u2060', '\ufeff':
		return true
	}
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

const (
	escape = '\x1b'
	// longestEscape keeps an unfinished sequence from swallowing the text after it.
	longestEscape = 256
)

// escapeLength measures the terminal command (ECMA-48) at the start of s,
// whose parameters would otherwise stick to the next word.
func escapeLength(s string) int {
	s = s[:min(len(s), longestEscape)]
	switch {
	case strings.HasPrefix(s, "\x1b["):
		if rest := strings.TrimLeft(s[2:], "0123456789;:?"); rest != "" && '@' <= rest[0] && rest[0] <= '~' {
			return len(s) - len(rest) + 1
		}
	case strings.HasPrefix(s, "\x1b]"):
		if end := strings.IndexAny(s[2:], "\a\x1b"); end >= 0 {
			return 2 + end
		}
	case strings.HasPrefix(s, "\x1b\\"):
		return 2
	}
	return 1
}
