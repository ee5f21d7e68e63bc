// Package figures finds the reports that give different numbers for one fact.
package figures

import (
	"math"
	"strings"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// Units that are no term.
const (
	noUnit int32 = -1 - iota
	percent
	money
)

const tolls = lexicon.Dead | lexicon.Hurt | lexicon.Missing | lexicon.Displaced | lexicon.Held

// A figure is a number and what it counts.
type figure struct {
	stages.Figure
	value float64
	// unit is the term after the number, and subject the content term before it.
	unit, subject int32
	// toll is the kind of casualty that it counts, if any.
	toll lexicon.Class
}

// appendFigures appends the figures of a sentence. Years and dates are none.
func (x *Index) appendFigures(figures []figure, sentence int) []figure {
	set := x.words.Set
	for number := set.Words.First[sentence]; number < set.Words.First[sentence+1]; number++ {
		if x.numeral[set.Terms.IDs[number]] == notNumeral {
			continue
		}
		first := x.words.At(sentence, number)
		value, ok := x.valueOf(first)
		if !ok {
			continue
		}
		last := first
		for next := last.Next(); next.Exists(); last, next = next, next.Next() {
			more, ok := x.valueOf(next)
			if !ok || strings.Trim(next.Before(), " -\u00a0\u202f") != "" {
				break
			}
			if digits := next.Text(); isDigit(digits[0]) && len(digits) == 3 {
				value = value*1000 + more // 12 000
			} else if more >= 100 {
				value *= more
			} else {
				value += more
			}
		}
		number = last.Number
		if span := first.Span(); (first != last || !isYear(first.Text())) && !x.inDate(sentence, span.Start) {
			f := describe(first, last, value)
			if n := len(figures) - 1; n >= 0 && f.toll == 0 && figures[n].Sentence == sentence && first.Previous().Is(lexicon.Restrictor) && first.Previous().Previous().Span().End == figures[n].End {
				f.toll = figures[n].toll // "rose from 30 to 41"
			}
			// "One" is mostly no count, and "no one" is none.
			if value > 1 || isDigit(first.Text()[0]) || f.toll != 0 && !last.Next().Is(lexicon.Restrictor) {
				if value == 1 && first.Previous().Is(lexicon.Negation) {
					f.value, f.Start = 0, first.Previous().Span().Start
				}
				figures = append(figures, f)
			}
		}
	}
	return figures
}

func describe(first, last lexicon.Word, value float64) figure {
	f := figure{value: value, unit: noUnit, subject: noUnit}
	f.Figure = stages.Figure{Sentence: first.Sentence, Start: first.Span().Start, End: last.Span().End}
	next := last.Next()
	switch {
	case strings.ContainsAny(first.Before(), "$€£¥"):
		f.unit = money
	case strings.HasPrefix(strings.TrimLeft(last.After(), " \u00a0\u202f"), "%"), next.Exists() && next.Text() == "percent":
		f.unit = percent
	case !next.Exists():
	case value != math.Trunc(value) && first.Previous().Exists() && !first.Previous().IsStop() && !first.Previous().IsCapital() && first.Previous().Previous().Is(lexicon.Indefinite): // "a magnitude 6.4 quake"
	case strings.Trim(next.Before(), " -") == "" && !next.IsStop():
		f.unit = next.Term()
	}
	if f.unit == noUnit || f.unit >= 0 && next.Before() == " " {
		if f.toll = tollNear(first, last); f.toll != 0 && next.Is(tolls|lexicon.People) {
			f.unit = noUnit // "14 people", "14 dead" and "rose to 14" count the same.
		}
	}
	for before := first.Previous(); f.subject == noUnit && before.Exists(); before = before.Previous() {
		if !before.IsStop() {
			f.subject = before.Term()
		}
	}
	return f
}

// tollNear returns the class of the nearest word of casualties in the number's own clause.
func tollNear(first, last lexicon.Word) lexicon.Class {
	const ahead, behind = 7, 10 // "The toll from the flood in the valley rose to 14."
	after, before := last.Next(), first.Previous()
	afterOpen, beforeOpen := true, true
	for distance := range behind {
		afterOpen = afterOpen && distance < ahead && after.Exists() && after.Before() == " " && (!after.Is(lexicon.Opener) || distance > 1 && after.Previous().IsStop()) && !isDigit(after.Text()[0])
		beforeOpen = beforeOpen && before.Exists() && before.Next().Before() == " " && !before.Is(lexicon.Opener) && !isDigit(before.Text()[0])
		for _, toll := range []lexicon.Class{lexicon.Dead, lexicon.Hurt, lexicon.Missing, lexicon.Displaced, lexicon.Held} {
			if afterOpen && after.Is(toll) || beforeOpen && before.Is(toll) {
				return toll
			}
		}
		after, before = after.Next(), before.Previous()
	}
	return 0
}

// What is known of a term: whether its words can be numbers.
const (
	untried uint8 = iota
	notNumeral
	numeral
)

func (x *Index) valueOf(word lexicon.Word) (float64, bool) {
	value, ok := word.Value()
	if known := &x.numeral[word.Term()]; ok {
		*known = numeral
	} else if *known == untried {
		*known = notNumeral
	}
	return value, ok
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isYear(text string) bool {
	return len(text) == 4 && text >= "1800" && text < "2100" && isDigit(text[1]) && isDigit(text[2]) && isDigit(text[3])
}

func (x *Index) inDate(sentence, offset int) bool {
	for _, date := range x.words.Set.DatesOf(sentence) {
		if date.Start <= offset && offset < date.End {
			return true
		}
	}
	return false
}
