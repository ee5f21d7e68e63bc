package lang

import (
	"strings"
	"unicode/utf8"

	"msum.example/msum/internal/text/wordlist"
)

// A Kind is what a token is made of.
type Kind uint8

// The kinds. NoToken stands at the end of a text.
const (
	NoToken Kind = iota
	Letters
	Digits
	Sign
)

// A Token is the smallest part of a text that a rule can ask for: a run of
// letters, a run of digits, a sign, or one letter of a script without spaces.
// [Language.AppendWords] joins the tokens that make one word, as in "4th".
type Token struct {
	Range
	// Key stands for the token's [Plain] spelling. That of a single character is the character.
	Key  uint64
	Kind Kind
}

// NextToken returns the first token from an offset on.
func NextToken(text string, at int) Token {
	ascii := pageOf(0)
	for at < len(text) {
		c, size := ascii[text[at]%pageSize], 1
		if text[at] >= utf8.RuneSelf {
			c, size = charAt(text, at)
		}
		if c.plain == 0 || c.class&space != 0 {
			at += size
			continue
		}
		kind, goesOn := c.class.opens()
		key, end := uint64(c.plain), at+size
		for ; end < len(text); end += size {
			if c, size = ascii[text[end]%pageSize], 1; text[end] >= utf8.RuneSelf {
				c, size = charAt(text, end)
			}
			if c.class&goesOn == 0 {
				break
			}
			if c.plain != 0 {
				key = wordlist.Extend(key, c.plain)
			}
		}
		return Token{Range{at, end}, key, kind}
	}
	return Token{}
}

// opens returns the kind of token that a character starts, and the classes that go on with it.
func (c class) opens() (Kind, class) {
	switch {
	case c&(letter|mark) != 0:
		return Letters, letter | mark
	case c&digit != 0:
		return Digits, digit
	case c&unspaced != 0:
		return Letters, 0
	}
	return Sign, 0
}

// Plain returns text without its case and accents, and with ASCII digits and signs.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if plain := charOf(r).plain; plain != 0 {
			return plain
		}
		return -1
	}, text)
}

// Key stands for the folded spelling of a word, in a word list.
func (l *Language) Key(word string) (key uint64) {
	ascii := pageOf(0)
	for i := range len(word) {
		if word[i] >= utf8.RuneSelf {
			return keyOfFolded(l.Fold(word))
		}
		key = wordlist.Extend(key, ascii[word[i]].plain)
	}
	return key
}

func keyOfFolded(folded string) (key uint64) {
	for _, r := range folded {
		key = wordlist.Extend(key, r)
	}
	return key
}

// AppendKeys makes the language a [wordlist.Source] whose tokens are whole words.
func (l *Language) AppendKeys(dst []uint64, word string) []uint64 { return append(dst, l.Key(word)) }
