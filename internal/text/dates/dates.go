// Package dates reads the date of a document from its fields, its date line
// or its name, and finds the time expressions in its sentences.
//
// There is one grammar for all languages. The words are data: the "time."
// sections of a language's file, or else its month and weekday names from CLDR.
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
