package lang

import (
	"cmp"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// Name returns the English name of the language with an ISO 639 code, or failing that the code.
func Name(code string) string {
	base, err := language.ParseBase(code)
	if err != nil {
		return code
	}
	return cmp.Or(display.English.Languages().Name(base), code)
}
