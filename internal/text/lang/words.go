package lang

import (
	"encoding/binary"
	"math/bits"
	"unicode"
	"unicode/utf8"
)

// AppendWords appends the words of a text, without the punctuation between
// them. Hyphens and elisions ("l'eau") split; "U.S.", "3.5", "1,200" and
// "mayor's" stay whole. A script without spaces gives overlapping pairs of
// characters, which need no dictionary.
func (l *Language) AppendWords(dst []Range, text string) []Range {
	ascii := pageOf(0)
	for at := 0; at < len(text); {
		// The usual word is ASCII and has a space after it.
		end := at + asciiLetters(text[at:])
		for end < len(text) && text[end] < utf8.RuneSelf && ascii[text[end]].class&inWord != 0 {
			end++
		}
		if end < len(text) && text[end] == ' ' {
			if end > at {
				dst = append(dst, Range{at, end})
			}
			at = end + 1
			continue
		}
		switch c, size := classAt(text, at); {
		case c&(letter|digit) != 0:
			if end = skip(text, max(end, at+size), inWord); end < len(text) && text[end] != ' ' {
				end = l.joinedEnd(text, at, end)
			}
			dst, at = append(dst, Range{at, end}), end
		case c&unspaced != 0:
			dst, at = appendBigrams(dst, text, at)
		default:
			at += size
		}
	}
	return dst
}

// asciiLetters counts those among the next eight bytes that a text starts with, or none in a
// shorter one. It tests all eight at once, since a loop's end is mispredicted at every word.
func asciiLetters(text string) int {
	if len(text) < 8 {
		return 0
	}
	const each, top = 0x0101010101010101, 0x8080808080808080
	bytes := binary.LittleEndian.Uint64([]byte(text[:8]))
	small := bytes&^top | each*('a'-'A')
	fromA, pastZ := small+each*(0x80-'a'), small+each*(0x7F-'z') // Each sets the top bit of such bytes.
	return bits.TrailingZeros64((bytes|pastZ|^fromA)&top) / 8
}

// joinedEnd returns the end of the word that begins with text[start:end],
// past the punctuation that belongs inside it.
func (l *Language) joinedEnd(text string, start, end int) int {
	if text[end] == '.' {
		end = max(end, dottedEnd(text, start))
	}
	for {
		r, size := utf8.DecodeRuneInString(text[end:])
		next, joins := end+size, false
		switch r {
		case '.', ',', '٫', '٬':
			joins = isAt(text, next, digit) && isBefore(text, end, digit)
		case '\'', '’', '׳':
			joins = isAt(text, next, letter) && !l.elides(text[start:end])
		case '"', '״': // A Hebrew acronym has this mark before its last letter.
			last, size := utf8.DecodeRuneInString(text[next:])
			joins = unicode.Is(unicode.Hebrew, last) && isAt(text, next, letter) && !isAt(text, next+size, letter)
		case '·': // Catalan l·l
			joins = isAt(text, next, lower) && text[end-1] == 'l'
		}
		if !joins {
			return end
		}
		end = skip(text, next, inWord)
	}
}

// longestElision spares a long chain of apostrophes from being folded again and again.
const longestElision = 16

// elides reports whether an apostrophe after word ends it.
func (l *Language) elides(word string) bool {
	return l.elisions.Listed != 0 && len(word) <= longestElision && l.elisions.Get(l.Key(word)).Is|l.elisions.ByAffix(word, 0) != 0
}

// dottedEnd returns the end of the single letters with full stops, as in
// "U.S." or "p.m", that start at text[start], or start if there are under two.
func dottedEnd(text string, start int) int {
	end, letters := start, 0
	for {
		c, size := classAt(text, end)
		if c&letter == 0 || isAt(text, end+size, inWord) {
			break
		}
		end, letters = end+size, letters+1
		if end == len(text) || text[end] != '.' {
			break
		}
		end++
	}
	if letters < 2 {
		return start
	}
	return end
}

// appendBigrams appends each pair of neighbouring clusters in the run of
// unspaced letters from start, or the only cluster, and returns the run's end.
func appendBigrams(dst []Range, text string, start int) ([]Range, int) {
	middle, more := clusterEnd(text, start)
	if !more {
		return append(dst, Range{start, middle}), middle
	}
	for more {
		end := middle + hanSize
		if !startsHan(text, middle) || !startsHan(text, end) {
			end, more = clusterEnd(text, middle)
		}
		dst = append(dst, Range{start, end})
		start, middle = middle, end
	}
	return dst, middle
}

const hanSize = len("字")

// startsHan reports whether the character at text[at] is Han by its first byte, as most are.
func startsHan(text string, at int) bool {
	return at+hanSize <= len(text) && 0xE5 <= text[at] && text[at] <= 0xE9
}

// clusterEnd returns the end of the letter at text[at] with its marks and, in
// Thai, the vowels written before and after it, and whether another follows.
func clusterEnd(text string, at int) (end int, more bool) {
	r, size := utf8.DecodeRuneInString(text[at:])
	for {
		leads := 'เ' <= r && r <= 'ไ'
		at += size
		r, size = utf8.DecodeRuneInString(text[at:])
		c := classOf(r)
		if joins := c&mark != 0 || r == 'ะ' || r == 'า' || r == 'ำ' || leads && c&unspaced != 0; !joins {
			return at, c&unspaced != 0
		}
	}
}
