// Package oneline flattens text that comes from another program or goes to one.
package oneline

import (
	"strings"
	"unicode"
)

// Of returns text as one line of valid UTF-8, with no control codes.
func Of(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
