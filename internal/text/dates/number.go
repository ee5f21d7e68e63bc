package dates

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// Serial days count from 30 December 1899, as spreadsheets do. These bounds,
// 1954 and 2064, keep out years and most ids.
const (
	firstSerial = 20000
	lastSerial  = 60000
)

// parseNumber reads a value that is one number: a compact date and time, a
// spreadsheet's serial day, or a Unix time in seconds or a thousandth part of them.
func parseNumber(value string) (string, bool) {
	whole, fraction, _ := strings.Cut(strings.Replace(strings.TrimSpace(value), ",", ".", 1), ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	if err != nil || strings.Trim(whole+fraction, "0123456789") != "" {
		return "", false
	}
	compact := func(layout, result string) (string, bool) {
		t, err := time.Parse(layout, whole)
		return t.Format(result), err == nil && isYear(t.Year())
	}
	switch len(whole) {
	case 5:
		part, _ := strconv.ParseFloat("0."+fraction, 64) // It is all digits.
		s := stamp{clock: clock{hasTime: true, seconds: min(int(math.Round(part*86400)), 86399)}}
		day := dayOf(1899, 12, 30+int(n))
		s.date = date{year: day.Year(), month: int(day.Month()), day: day.Day()}
		return s.String(), firstSerial <= n && n <= lastSerial
	case 6: // as the wires wrote it; a first pair that is no day leaves no doubt
		date, ok := compact("060102", time.DateOnly)
		return date, ok && n >= 320000
	case 8:
		return compact("20060102", time.DateOnly)
	case 14:
		return compact("20060102150405", zonelessLayout)
	case 12:
		if date, ok := compact("200601021504", zonelessLayout); ok {
			return date, true
		}
	case 11, 17:
		return "", false
	}
	for n >= 1e10 {
		n /= 1000
	}
	t := time.Unix(n, 0).UTC()
	return t.Format(time.RFC3339), n >= 1e8 && t.Year() <= lastNameYear
}
