// Package decimal keeps a number with leading zeros from being read as octal,
// as Go's flags and YAML would.
package decimal

import "strings"

// TrimZeros returns a number without the zeros before its first digit: "-010"
// gives "-10". It leaves "0", "0.5" and "0x1F" as they are.
func TrimZeros(number string) string {
	digits := strings.TrimLeft(number, "+-")
	sign := number[:len(number)-len(digits)]
	for len(digits) > 1 && digits[0] == '0' && (digits[1] == '_' || '0' <= digits[1] && digits[1] <= '9') {
		digits = strings.TrimPrefix(digits[1:], "_")
	}
	return sign + digits
}
