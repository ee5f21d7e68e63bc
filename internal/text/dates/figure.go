package dates

import (
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lexicon"
)

// goesOn reports whether the digits at token i start a longer figure: "4.5", "10:30", "20%".
func (s *scan) goesOn(i int) bool {
	if !s.is(i, digits) {
		return false
	}
	if s.mark(i+1, '%') || s.is(i+1, morning|afternoon) && s.at(i).length <= 2 {
		return true
	}
	separated := s.mark(i+1, '.') || s.mark(i+1, ':') || s.mark(i+1, ',') && s.at(i+2).length != 4
	return separated && s.touches(i+1) && s.touches(i+2) && s.is(i+2, digits)
}

// continuesNumber reports whether the digits at token i end a longer figure, a price or a code.
func (s *scan) continuesNumber(i int) bool {
	if !s.is(i, digits) || !s.touches(i) {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(s.spelling(i - 1))
	switch before {
	case '.', ',', ':', '/':
		return s.touches(i-1) && s.is(i-2, digits)
	}
	return unicode.Is(unicode.Sc, before) || before < utf8.RuneSelf && s.is(i-1, word)
}

// figure returns the value of token i if it has from least to most digits.
func (s *scan) figure(i, least, most int) (int, bool) {
	t := s.at(i)
	return int(t.number), least <= int(t.length) && int(t.length) <= most
}

// count reads a number in digits or in words, such as "twenty-one" or "vingt et un".
func (s *scan) count(i int) (n, end int, ok bool) {
	if n, ok := s.figure(i, 1, 4); ok {
		return n, i + 1, true
	}
	if !s.is(i, cardinal|ordinal) {
		return 0, i, false
	}
	sum, next := lexicon.Sum{Value: float64(s.sense(i).number)}, s.skip(s.skipMark(i+1, '-'), and)
	if ones := float64(s.sense(next).number); sum.Value >= 20 && s.is(next, cardinal|ordinal) && ones < 10 && sum.Add(ones, false) {
		i = next
	}
	return int(sum.Value), i + 1, true
}
