package lang

import "github.com/abadojack/whatlanggo"

// Name returns the English name of the language with an ISO 639 code, or failing
// that the code. A data file has it first among its [names].
func Name(code string) string { return names(code) }

var names = once(func(code string) string {
	if own := readData(code).words("names"); len(own) > 0 {
		return own[0]
	}
	for language, name := range whatlanggo.Langs {
		if code != "" && language.Iso6391() == code {
			return name
		}
	}
	return code
})
