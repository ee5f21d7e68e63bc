package claims

import (
	"math"
	"slices"
	"strings"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

const tolls = lexicon.Dead | lexicon.Hurt | lexicon.Missing | lexicon.Displaced | lexicon.Held

// growing are the tolls that fall only by a correction.
const growing = lexicon.Dead | lexicon.Hurt

// A figure is a number and what it counts. Years and dates are none.
type figure struct {
	// word is its position in the claim's words, and last is where it ends.
	word  int
	last  lexicon.Word
	value float64
	// unit is the word for what is counted or measured, or nil.
	unit *lexeme
	// toll is the kind of casualty that it counts, if any.
	toll lexicon.Class
	// vague marks "dozens", and ranged either end of "30 to 40".
	vague, ranged bool
}

// Numbers up to small are often said in other ways: "both", "the trio".
const small = 10

// Whole numbers within these bounds may be dates.
const firstYear, lastYear, longestMonth = 1800, 2100, 31

// signs spells the signs of units as the list of senses does.
var signs = [...]struct{ sign, word string }{
	{"%", "percent"}, {"٪", "percent"}, {"％", "percent"}, {"$", "dollar"}, {"€", "euro"}, {"£", "pound"}, {"¥", "yen"}, {"₹", "rupee"},
}

// findFigures sets the claim's dates and labels apart from its other numbers, and describes those.
func (c *Claim) findFigures() {
	c.figures = slices.DeleteFunc(c.figures, func(f figure) bool {
		switch w := &c.words[f.word]; {
		case c.isDate(f):
			w.kind = date
		case c.isLabel(f):
			w.kind = name
		}
		return c.words[f.word].kind != amount
	})
	for i := range c.figures {
		f := &c.figures[i]
		w := &c.words[f.word]
		f.value, f.vague, f.unit = w.value, cues.Is(w.at, vague), c.unitOf(f)
		if f.unit == nil || !f.unit.senseOf().isMeasure() {
			f.toll = tollNear(w.at, f.last)
		}
		if f.value == 1 && w.at.Previous().Is(lexicon.Negation) { // "no one"
			f.value, w.value = 0, 0
		}
		if f.toll != 0 && f.last.Next().Is(tolls|lexicon.People) {
			f.unit = nil // "14 people", "14 dead" and "rose to 14" count the same.
		}
		if i > 0 && c.figures[i-1].word == f.word-1 && c.words[f.word-1].clause == w.clause {
			before := &c.figures[i-1]
			before.ranged, f.ranged, f.toll = true, true, f.toll|before.toll
			if before.unit == nil {
				before.unit = f.unit
			}
		}
	}
}

func (c *Claim) isDate(f figure) bool {
	w := &c.words[f.word]
	if w.at != f.last || !w.at.Is(lexicon.Digits) || w.value != math.Trunc(w.value) || c.signOf(&f) != "" {
		return false
	}
	if w.value >= firstYear && w.value < lastYear && !strings.ContainsAny(w.at.Text(), ",.") && !w.at.Next().Is(tolls|lexicon.People) {
		return true
	}
	isMonth := func(at lexicon.Word) bool {
		return at.Exists() && (at.IsCapital() || c.report.Language != senseLanguage) && c.index.lexemeOf(at).senseOf().group == months
	}
	next := w.at.Next()
	if next.Exists() && next.IsStop() && !next.IsCapital() && !next.Is(lexicon.Locative) { // "12 de marzo"
		next = next.Next()
	}
	isClock := strings.HasPrefix(w.at.After(), ":") || w.at.Before() == ":"
	return isClock || w.value <= longestMonth && (isMonth(w.at.Previous()) && !strings.Contains(w.at.Before(), ",") || isMonth(next))
}

// isLabel knows the number in a name such as "Flight 103" or "Type 22".
func (c *Claim) isLabel(f figure) bool {
	w, next := &c.words[f.word], f.last.Next()
	if w.at.Before() == "/" { // Part of an address.
		return true
	}
	if f.word == 0 || w.at != f.last || !w.at.Is(lexicon.Digits) || w.value != math.Trunc(w.value) || w.at.Before() != " " || next.Is(lexicon.Digits) {
		return false
	}
	before := &c.words[f.word-1]
	if before.at != w.at.Previous() || before.kind != name || !before.at.Previous().Exists() || before.senseOf().isMeasure() || tollNear(w.at, f.last) != 0 {
		return false
	}
	// Where plurals are marked, a count has one after it.
	return c.unitOf(&f) == nil || w.at.Lexicon().Has(lexicon.PluralEnding) && c.signOf(&f) == "" && !next.Is(lexicon.PluralEnding|lexicon.Plural|lexicon.Percent)
}

// signOf returns the word for the sign before or after a number, or "".
func (c *Claim) signOf(f *figure) string {
	const spaces = " \u00a0\u202f"
	before, after := strings.TrimRight(c.words[f.word].at.Before(), spaces), strings.TrimLeft(f.last.After(), spaces)
	for _, s := range signs {
		if strings.HasPrefix(after, s.sign) || strings.HasSuffix(before, s.sign) {
			return s.word
		}
	}
	return ""
}

func (c *Claim) unitOf(f *figure) *lexeme {
	if sign := c.signOf(f); sign != "" {
		return newLexeme(sign, sign, senseLanguage)
	}
	if f.last.Next().Is(lexicon.Percent) {
		return newLexeme(signs[0].word, signs[0].word, senseLanguage)
	}
	if f.word > 0 && c.words[f.word-1].at == c.words[f.word].at.Previous() && c.words[f.word].at.Before() == " " && c.words[f.word-1].senseOf().group == currencies { // "USD 40 million"
		return c.words[f.word-1].lexeme
	}
	if f.word+1 == len(c.words) {
		return nil
	}
	// The unit follows at once, or after a word such as the "de" of "millions de dollars".
	next := &c.words[f.word+1]
	adjacent := next.at.Number == f.last.Number+1 || next.at.Number == f.last.Number+2 && f.last.Is(lexicon.Multiplier) && !next.at.Previous().Is(lexicon.Locative)
	if !adjacent || next.clause != c.words[f.word].clause || next.kind > name {
		return nil
	}
	return next.lexeme
}

// tollNear returns the class of the nearest word of casualties in the number's own clause.
func tollNear(first, last lexicon.Word) lexicon.Class {
	const ahead, behind = 7, 20 // "The toll from the capsizing of the ferry Solvei has risen to 14."
	after, before := last.Next(), first.Previous()
	afterOpen, beforeOpen := true, true
	for distance := range behind {
		afterOpen = afterOpen && distance < ahead && after.Exists() && len(after.Before()) <= 1 && !cues.Is(after, joiner) && !after.Is(lexicon.Digits)
		beforeOpen = beforeOpen && before.Exists() && len(before.Next().Before()) <= 1 && !cues.Is(before, joiner) && !before.Is(lexicon.Digits)
		for _, toll := range [...]lexicon.Class{lexicon.Dead, lexicon.Hurt, lexicon.Missing, lexicon.Displaced, lexicon.Held} {
			if afterOpen && after.Is(toll) || beforeOpen && before.Is(toll) {
				return toll
			}
		}
		after, before = after.Next(), before.Previous()
	}
	return 0
}

// sameValue allows "dozens" to be any number of its order.
func (f *figure) sameValue(other *figure) bool {
	const order = 5
	if f.vague == other.vague {
		return f.value == other.value
	}
	return max(f.value, other.value) < order*min(f.value, other.value)
}

// equals reports whether two figures have one value, and nothing shows that they measure different things.
func (f *figure) equals(other *figure) bool {
	if !f.sameValue(other) || f.toll != 0 && other.toll != 0 && f.toll&other.toll == 0 {
		return false
	}
	return f.unit == nil || other.unit == nil || !f.unit.senseOf().excludes(other.unit.senseOf())
}

// likeUnits is the cosine from which two words name one unit.
const likeUnits = 0.7

// commensurate reports whether two figures count things of one kind.
func (f *figure) commensurate(other *figure) bool {
	switch {
	case f.toll != 0 || other.toll != 0:
		return f.toll&other.toll != 0
	case f.unit == nil || other.unit == nil:
		return f.unit == other.unit
	case f.unit.stem == other.unit.stem:
		return true
	case f.unit.senseOf() != noSense || other.unit.senseOf() != noSense:
		return f.unit.senseOf() == other.unit.senseOf()
	}
	return f.unit.cosine(other.unit) >= likeUnits
}

// has reports whether the claim gives a figure too.
func (c *Claim) has(f *figure) bool {
	for i := range c.figures {
		if c.figures[i].equals(f) {
			return true
		}
	}
	return false
}

// place returns where one of the claim's figures is.
func (c *Claim) place(f *figure) stages.Figure {
	return stages.Figure{Sentence: c.sentence, Start: c.words[f.word].at.Span().Start, End: f.last.Span().End}
}
