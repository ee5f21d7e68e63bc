package lang

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// codeByName holds the [names] of every data file, in lower case.
var codeByName = sync.OnceValue(func() map[string]string {
	codes := map[string]string{}
	for _, code := range dataCodes() {
		for _, name := range readData(code).words("names") {
			codes[strings.ToLower(name)] = code
		}
	}
	return codes
})

// Code returns the shortest ISO 639 code for a language as people write it:
// "EN", "en-US", "en_GB.UTF-8", "eng" and "English" all give "en".
func Code(name string) (code string, ok bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	if code, ok := codeOf(name); ok {
		return code, true
	}
	if end := strings.IndexAny(name, "-_.,;("); end > 0 {
		return codeOf(strings.TrimSpace(name[:end]))
	}
	return "", false
}

func codeOf(name string) (string, bool) {
	if slices.Contains(dataCodes(), name) {
		return strings.Clone(name), true
	}
	if code, ok := codeByName()[name]; ok {
		return code, true
	}
	base, err := language.ParseBase(name)
	if err != nil || base.IsPrivateUse() {
		return "", false
	}
	switch code := base.String(); code {
	case undetermined, "mis", "mul", "zxx": // ISO 639's codes for no one language
		return "", false
	default:
		return code, true
	}
}
