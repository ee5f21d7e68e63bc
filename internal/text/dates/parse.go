package dates

import (
	"cmp"
	"errors"
	"strings"
	"time"
	"unicode"
)

// maxStampBytes is well above the longest date line, so that a paragraph is refused at once.
const maxStampBytes = 240

// ParseField reads the value of a date field or header. It returns a day
// (2006-01-02) or, if the value has a time, an RFC 3339 time in the value's own
// zone. A time without a zone counts as UTC, and ends in "-00:00".
//
// Where day and month could be swapped, order decides, and then the language,
// which may be empty. If neither does, the error is
// [ErrAmbiguous]. Any other failure is [ErrNoDate].
func ParseField(value, language string, order Order) (string, error) {
	if date, ok := parseNumber(value); ok {
		return date, nil
	}
	return parse(value, language, order, true)
}

// ParseLine is [ParseField] for a line of a document. The line must hold
// nothing but a date, with its weekday, time, or a label such as "Published".
// A number alone is no date here.
func ParseLine(line, language string, order Order) (string, error) {
	return parse(line, language, order, false)
}

// parse tries the document's language, then English, which programs
// write everywhere, and then the languages that the words suggest.
func parse(text, language string, order Order, isField bool) (string, error) {
	if len(text) > maxStampBytes || !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || r == '年' }) {
		return "", ErrNoDate
	}
	own := vocabularyOf(language)
	order = cmp.Or(order, own.order)
	r := stampReader{text: text, isField: isField}
	for _, l := range [...]*vocabulary{own, vocabularyOf("en")} {
		if date, err := r.read(l, order); !errors.Is(err, ErrNoDate) {
			return date, err
		}
	}
	date, err := "", ErrNoDate
	for _, code := range languagesFor(&r.scan) {
		l := vocabularyOf(code)
		other, otherErr := r.read(l, cmp.Or(order, l.order))
		switch {
		case errors.Is(otherErr, ErrNoDate):
		case err != nil:
			date, err = other, otherErr
		case otherErr == nil && other[:len(time.DateOnly)] != date[:len(time.DateOnly)]:
			return "", ErrNoDate // "listopada" is November in Polish and October in Croatian.
		}
	}
	return date, err
}
