package lang

import (
	"strings"
	"unicode/utf8"
)

// Thai marks the end of a sentence with a space, as it does a pause or a
// name. A space ends one if enough text lies on both sides, in bytes, of
// which a Thai character has three.
const (
	shortestThaiSentence = 150
	shortestThaiRest     = 90
	shortestThaiOpening  = 30
)

func isThai(r rune) bool { return 'ก' <= r && r <= '๎' }

// endsAtSpace reports whether the Thai letter at text[at], after a space, begins a sentence.
func (s *splitter) endsAtSpace(at int) bool {
	before, after := s.text[s.start:at], s.text[at:]
	if len(before) < shortestThaiSentence || len(after) < shortestThaiRest || at < s.asideEnd ||
		strings.Contains(after[:shortestThaiOpening], " ") {
		return false
	}
	before = before[:len(before)-1]
	if last, _ := utf8.DecodeLastRuneInString(before); !isThai(last) {
		return false
	}
	return !hasSuffixIn(before, s.rules.unfinished) && !s.rules.continues(after)
}
