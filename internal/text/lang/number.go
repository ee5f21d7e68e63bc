package lang

import "strings"

// Decimal returns a folded number with a point for its decimal mark and no
// mark for its thousands: "1.200,5" and "1,200.5" both give "1200.5". The
// language decides only where the marks do not, as in "1,200". What is no
// number, such as "4th" or "25.03.2024", comes back as it is.
func (l *Language) Decimal(number string) string {
	last := strings.LastIndexAny(number, ".,")
	if last < 0 || strings.Trim(number, "0123456789.,") != "" {
		return number
	}
	whole, mark, rest := number[:last], number[last], number[last+1:]
	grouped := len(rest) == len("000")
	var isDecimal bool
	switch {
	case strings.IndexByte(whole, mark) >= 0:
		if !grouped {
			return number
		}
	case !grouped, whole == "0", len(whole) > len("000"):
		isDecimal = true
	default:
		isDecimal = l.decimalComma == (mark == ',')
	}
	if whole = strings.ReplaceAll(strings.ReplaceAll(whole, ",", ""), ".", ""); isDecimal {
		return whole + "." + rest
	}
	return whole + rest
}
