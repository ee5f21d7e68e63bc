// Package dates reads the date of a document from its fields, its date line
// or its name, and finds the time expressions in its sentences.
//
// There is one grammar for all languages. The words are data: the "time."
// sections of a language's file, or else its month and weekday names from CLDR.
//
// A weekday or a date without a year goes by the tense of the nearest cue, such
// as "will" or "-ed". With no cue a weekday is in the past, unless it is
// tomorrow. "Last Wednesday" is never today, and in Chinese it is that day of
// last week. "Last March" is the latest that is over, and "a year ago" the
// calendar year that far back. A bare number is a year only beside a word that
// says so. The end of a range lends its year to the start.
package dates

import (
	"errors"
	"time"
)

// Order says which of day and month comes first in a date written in digits.
type Order int

// The orders.
const (
	Unknown Order = iota
	DayFirst
	MonthFirst
	yearFirst // only ever a language's custom, and only needed for two-digit years
)

var (
	// ErrNoDate means that the text does not spell one calendar day.
	ErrNoDate = errors.New("it is not a date")
	// ErrAmbiguous means that neither the order given nor the language tells day from month.
	ErrAmbiguous = errors.New("its day and month could be swapped")
)

// An Expression is a time expression of a sentence.
type Expression struct {
	// Start and End are byte offsets into the sentence. They take in words
	// such as "last" and "night", but no preposition.
	Start, End int
	// From and To are the first and the last day covered, as midnight UTC.
	From, To time.Time
	// Relative means that the days depend on the reference day.
	Relative bool
}
