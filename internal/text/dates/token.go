package dates

import (
	"strconv"

	"msum.example/msum/internal/text/lang"
)

// A token is one of [lang.NextToken], or a phrase of the vocabulary.
type token struct {
	start, end int
	key        uint64
	is         class
	// number is the value of digits, and length their count.
	number int32
	length uint8
	sense  sense
}

// maxDigits keeps a number within 32 bits. Longer runs are never part of a date.
const maxDigits = 9

// appendTokens appends the tokens of a text, before any is looked up.
func appendTokens(dst []token, text string) []token {
	for next := lang.NextToken(text, 0); next.Kind != lang.NoToken; next = lang.NextToken(text, next.End) {
		// Filled in place: building a token and copying it stalls the processor.
		dst = append(dst, token{})
		t := &dst[len(dst)-1]
		t.start, t.end, t.key = next.Start, next.End, next.Key
		switch next.Kind {
		case lang.Letters:
			t.is = word
		case lang.Digits:
			plain := lang.Plain(text[t.start:t.end])
			number, _ := strconv.Atoi(plain[:min(len(plain), maxDigits)])
			t.is, t.number, t.length = digits, int32(number), uint8(min(len(plain), maxDigits+1))
		}
	}
	return dst
}
