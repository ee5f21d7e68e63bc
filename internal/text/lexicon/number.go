package lexicon

import (
	"math"
	"strconv"
	"strings"
)

// A Sum puts a number together from its parts, as in "twenty-one", "two
// hundred five", "2.1 billion" and "二十八".
type Sum struct {
	Value float64
	scale float64 // the largest multiplier so far
}

// Add takes in the next part, and reports false if it cannot be one, as in "two three".
func (s *Sum) Add(part float64, multiplies bool) bool {
	switch {
	case multiplies && part > s.scale:
		s.Value, s.scale = math.Round(s.Value*part*1e3)/1e3, part // 2.1 is not exact in binary.
	case multiplies: // "one million two hundred"
		s.Value += math.Mod(s.Value, part) * (part - 1)
	case part < s.Value && math.Mod(s.Value, 10) == 0:
		s.Value += part
	default:
		return false
	}
	return true
}

// Value returns the value of a word that is a number, in digits or in letters.
func (w Word) Value() (float64, bool) {
	switch {
	case w.Is(Digits):
		language := w.Lexicon().Language
		digits := language.Decimal(language.Fold(w.Text()))
		value, err := strconv.ParseFloat(digits, 64)
		return value, err == nil && strings.Trim(digits, "0123456789.") == "" // Not "1e5".
	case w.Is(Numeral):
		return w.Lexicon().entry(w.Text()).Value, true
	}
	return 0, false
}

// Amount returns the value and the last word of the number that starts with
// this word, such as "twenty-one", "12 000" or "2.1 billion".
func (w Word) Amount() (value float64, last Word, ok bool) {
	if value, ok = w.Value(); !ok {
		return 0, w, false
	}
	sum := Sum{Value: value}
	for w.Next().continues(&sum) {
		w = w.Next()
	}
	return sum.Value, w, true
}

// continues adds a word to the number that ends before it, if it is part of that.
func (w Word) continues(sum *Sum) bool {
	part, ok := w.Value()
	switch {
	case !ok, strings.Trim(w.Before(), " -\u00a0\u202f") != "":
		return false
	case w.Is(Digits) && w.Previous().Is(Digits):
		group, _, _ := strings.Cut(w.Text(), ",") // "12 000,50"
		if ok = len(group) == len("000") && len(w.Previous().Text()) <= len("000") && w.Before() != "-"; ok {
			sum.Value = sum.Value*1000 + part
		}
		return ok
	}
	return sum.Add(part, w.Is(Multiplier))
}
