package meaning

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Text is cut into keys by the table's own folding and not by a language's
// rules, so that it needs no language and cannot drift from the table.

// What a character can fold to, besides another.
const drops, normalizes, breaks = 0, 1, ' '

const (
	// No key is longer than these, in characters.
	longestWord, longestUnspaced = 24, 6
	// A part of a word stands for it if it has three fifths of its letters, within these bounds.
	shortestPart, surePart = 3, 6
	// What follows that part is an ending if it is shorter than this, and else another word.
	shortestRest = 5
	// Hebrew and Arabic write up to this many particles onto the front of a word.
	mostParticles = 3
)

// A word is a run of letters or of digits in a folded text.
type word struct {
	start, end int32
	hash       uint64
}

// addText finds all the words before it looks any up, so that the processor
// waits for their places in the table at once.
func (s *sum) addText(text string) {
	var characters [256]uint16
	var room [48]word
	folded, words := fold(characters[:0], text), room[:0]
	for start, end := 0, 0; start < len(folded); start = end {
		kind := kindOf(folded[start])
		for end = start + 1; end < len(folded) && kindOf(folded[end]) == kind; {
			end++
		}
		switch kind {
		case letters, digits:
			words = append(words, word{int32(start), int32(end), hashOf(folded[start:end])})
		case unspaced:
			s.addUnspaced(folded[start:end])
		}
	}
	for _, w := range words {
		if row, ok := findHash(w.hash); ok {
			s.addRow(row)
		} else if run := folded[w.start:w.end]; kindOf(run[0]) != letters || !s.addParts(run) {
			s.addUnknown(w.hash)
		}
	}
}

// fold returns a text as keys spell it, in the room of an empty buffer.
func fold(buffer []uint16, text string) []uint16 {
	folded, normal := appendFolded(buffer, text)
	if !normal {
		folded, _ = appendFolded(buffer, strings.ReplaceAll(norm.NFKC.String(text), "ß", "ss"))
	}
	return folded
}

// appendFolded also reports whether the text needs no normalizing first.
func appendFolded(dst []uint16, text string) (folded []uint16, normal bool) {
	normal = true
	for _, r := range text {
		if c := foldOf(r); c > normalizes {
			dst = append(dst, c)
		} else {
			normal = normal && c == drops
		}
	}
	return dst, normal
}

// A kind is that of a run of folded characters.
type kind uint8

const (
	spaces kind = iota
	digits
	letters
	// unspaced is Thai, Chinese, Japanese and Korean.
	unspaced
)

func kindOf(c uint16) kind {
	switch {
	case c == breaks:
		return spaces
	case c <= '9':
		return digits
	case c >= 0x2E80 || 0x0E00 <= c && c <= 0x0E7F:
		return unspaced
	}
	return letters
}

// addParts adds the known parts of a word, and reports whether there were any.
func (s *sum) addParts(word []uint16) bool {
	skip := 0
	if isHebrewOrArabic := 0x0590 <= word[0] && word[0] <= 0x06FF; isHebrewOrArabic {
		skip = mostParticles
	}
	end := s.addPart(word, skip)
	for rest, n := word, end; n > 0 && len(rest)-n >= shortestRest; {
		rest = rest[n:]
		n = s.addPart(rest, 1) // A letter may link the words of a compound.
	}
	return end > 0
}

// addPart adds the longest key that starts within skip letters of a word's
// start, and returns where it ends, or 0.
func (s *sum) addPart(word []uint16, skip int) (end int) {
	least := min(max(shortestPart, (3*len(word)+4)/5), surePart)
	for length := min(len(word), longestWord); length >= least; length-- {
		for start := range min(skip, len(word)-length) + 1 {
			if row, ok := find(word[start : start+length]); ok {
				s.addRow(row)
				return start + length
			}
		}
	}
	return 0
}

// addUnspaced adds the longest key at each place, and passes over a character that starts none.
func (s *sum) addUnspaced(run []uint16) {
	for len(run) > 0 {
		length := min(len(run), longestUnspaced)
		for ; length > 0; length-- {
			if row, ok := find(run[:length]); ok {
				s.addRow(row)
				break
			}
		}
		run = run[max(length, 1):]
	}
}
