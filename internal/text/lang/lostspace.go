package lang

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// lostSpace reports whether an ending with no space after it stands between
// sentences, as in scraped text, and not inside an address, a name or a number.
func (s *splitter) lostSpace(e ending) bool {
	text := s.text
	next, size := classAt(text, e.next)
	switch {
	case next&unspaced != 0:
		r, _ := utf8.DecodeRuneInString(text[e.next:])
		return !isThai(r) // Thai has full stops in abbreviations only.
	case next&(letter|lower) != letter:
		return false
	case e.next > e.marksEnd: // A quote or a bracket lies between.
		return true
	case isBefore(text, e.start, space) && next&upper != 0, s.inAddress(e):
		return false
	}
	word, nextLength := s.wordBefore(e.start), skip(text, e.next, inWord)-e.next
	whole := utf8.RuneCountInString(word) > len("Mr") && !strings.Contains(word, ".")
	switch {
	case next&upper == 0: // a script without capitals
		return whole && nextLength > size
	case isAt(text, e.next+size, lower):
		return true
	}
	// "A", "I" or an acronym follows.
	return whole && isBefore(text, e.start, lower) && (nextLength > size || s.opensSentence(e.next))
}

// addressEndings are written with capitals often enough to be taken for the start of a sentence.
var addressEndings = [...]string{"com", "net", "org", "gov", "edu", "pdf", "html", "js", "io", "ai", "tv", "uk"}

// inAddress reports whether an ending is part of a web or mail address, or a file name.
func (s *splitter) inAddress(e ending) bool {
	const reach, signs = 40, `/\@=_`
	text := s.text
	before := text[max(s.start, e.start-reach):e.start]
	before = before[strings.LastIndexByte(before, ' ')+1:]
	after, _, _ := strings.Cut(text[e.next:min(len(text), e.next+reach)], " ")
	end := skip(after, 0, inWord)
	return strings.ContainsAny(before, signs) || strings.ContainsAny(after, signs) ||
		strings.Contains(strings.ToLower(before), "www") ||
		slices.Contains(addressEndings[:], strings.ToLower(after[:end])) ||
		strings.HasPrefix(after[end:], ".") && isAt(after, end+1, letter) && !isAt(after, end+1, upper)
}
