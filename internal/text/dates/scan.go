package dates

import (
	"unicode"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
)

// A scan is a text as tokens of one language.
type scan struct {
	*vocabulary
	text   string
	tokens []token
}

// read cuts text into tokens, and returns every class that is among them.
func (s *scan) read(l *vocabulary, text string) (seen class) {
	tokens := appendTokens(s.tokens[:0], text)
	s.vocabulary, s.text = l, text
	count := 0
	for i := 0; i < len(tokens); count++ {
		t := &tokens[count]
		if count != i {
			*t = tokens[i]
		}
		found, length := l.words.Get(t.key), 1
		if found.Opens {
			found, length = l.longest(t.key, tokens[i+1:])
		}
		if l.prefixes != nil && t.is == word {
			found, length = l.longestAfterPrefix(text[t.start:t.end], tokens[i+1:], found, length)
		}
		if length > 1 {
			*t = token{start: t.start, end: tokens[i+length-1].end, is: word}
		}
		t.sense, t.is = found.Value, t.is|found.Is
		seen, i = seen|t.is, i+length
	}
	s.tokens = tokens[:count]
	if seen&numeral != 0 {
		s.joinNumerals()
		seen |= digits
	}
	return seen
}

// joinNumerals turns each run such as 一九九八 or 二十八 into one number.
func (s *scan) joinNumerals() {
	joined := s.tokens[:0]
	for i := 0; i < len(s.tokens); {
		t := s.tokens[i]
		if t.is&numeral == 0 {
			joined, i = append(joined, t), i+1
			continue
		}
		t = token{start: t.start, end: t.start, is: digits | numeral}
		var sum lexicon.Sum
		byTens := false
		for ; s.is(i, numeral) && s.tokens[i].start == t.end && t.length < maxDigits; i++ {
			part := float64(s.sense(i).number)
			if byTens = byTens || part >= 10; !byTens || t.length == 0 {
				sum.Value = sum.Value*10 + part
			} else {
				sum.Add(part, part >= 10)
			}
			t.end, t.length = s.tokens[i].end, t.length+1
		}
		if t.number = int32(sum.Value); byTens {
			t.length = 2 // 二十八 stands where 28 does, and a year is never spelled by tens
		}
		joined = append(joined, t)
	}
	s.tokens = joined
}

// nothing stands before the first token and after the last.
var nothing token

func (s *scan) at(i int) *token {
	if uint(i) < uint(len(s.tokens)) {
		return &s.tokens[i]
	}
	return &nothing
}

func (s *scan) is(i int, c class) bool  { return s.at(i).is&c != 0 }
func (s *scan) mark(i int, c rune) bool { return s.at(i).key == uint64(c) }
func (s *scan) sense(i int) *sense      { return &s.at(i).sense }
func (s *scan) spelling(i int) string   { return s.text[s.at(i).start:s.at(i).end] }

// touches reports whether token i follows the one before it without a space.
func (s *scan) touches(i int) bool {
	return 0 < i && i < len(s.tokens) && s.tokens[i-1].end == s.tokens[i].start
}

// skip steps over token i if it is of the class.
func (s *scan) skip(i int, c class) int {
	if s.is(i, c) {
		return i + 1
	}
	return i
}

// skipMark steps over token i if it is the character.
func (s *scan) skipMark(i int, c rune) int {
	if s.mark(i, c) {
		return i + 1
	}
	return i
}

func (s *scan) capitalized(i int) bool {
	return unicode.IsUpper(lang.FirstRune(s.spelling(i)))
}
