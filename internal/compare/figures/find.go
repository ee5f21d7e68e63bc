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
	for first := x.words.First(sentence); first.Exists(); first = first.Next() {
		value, last, ok := first.Amount()
		if !ok {
			continue
		}
		if span := first.Span(); (first != last || !isYear(first.Text())) && !x.inDate(sentence, span.Start) {
			f := describe(first, last, value)
			if n := len(figures) - 1; n >= 0 && f.toll == 0 && figures[n].Sentence == sentence && first.Previous().Is(lexicon.Restrictor) && first.Previous().Previous().Span().End == figures[n].End {
				f.toll = figures[n].toll // "rose from 30 to 41"
			}
			// "One" is mostly no count, and "no one" is none.
			if value > 1 || first.Is(lexicon.Digits) || f.toll != 0 && !last.Next().Is(lexicon.Restrictor) {
				if value == 1 && first.Previous().Is(lexicon.Negation) {
					f.value, f.Start = 0, first.Previous().Span().Start
				}
				figures = append(figures, f)
			}
		}
		first = last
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
	case strings.HasPrefix(strings.TrimLeft(last.After(), " \u00a0\u202f"), "%"), next.Is(lexicon.Percent):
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
		afterOpen = afterOpen && distance < ahead && after.Exists() && after.Before() == " " && (!after.Is(lexicon.Opener) || distance > 1 && after.Previous().IsStop()) && !after.Is(lexicon.Digits)
		beforeOpen = beforeOpen && before.Exists() && before.Next().Before() == " " && !before.Is(lexicon.Opener) && !before.Is(lexicon.Digits)
		for _, toll := range []lexicon.Class{lexicon.Dead, lexicon.Hurt, lexicon.Missing, lexicon.Displaced, lexicon.Held} {
			if afterOpen && after.Is(toll) || beforeOpen && before.Is(toll) {
				return toll
			}
		}
		after, before = after.Next(), before.Previous()
	}
	return 0
}

func isYear(text string) bool {
	return len(text) == 4 && text >= "1800" && text < "2100" && strings.Trim(text, "0123456789") == ""
}

func (x *Index) inDate(sentence, offset int) bool {
	for _, date := range x.words.Set.DatesOf(sentence) {
		if date.Start <= offset && offset < date.End {
			return true
		}
	}
	return false
}
