// Package secret finds the keys that services put in the path of an address.
package secret

import (
	"path"
	"regexp"
	"strings"
	"unicode"
)

// Mask stands for a key that was left out.
const Mask = "***"

// LooksRandom tells a token, in which figures and letters alternate, from a slug or a number.
func LooksRandom(s string) bool {
	const shortest, fewestChanges, wordsOfASlug = 16, 5, 6
	changes := 0
	for i := 1; i < len(s); i++ {
		if a, b := rune(s[i-1]), rune(s[i]); unicode.IsDigit(a) && unicode.IsLetter(b) || unicode.IsLetter(a) && unicode.IsDigit(b) {
			changes++
		}
	}
	return len(s) >= shortest && changes >= fewestChanges && strings.Count(s, "-") < wordsOfASlug-1 && !strings.ContainsAny(s, "%@")
}

// InPath returns the parts of a path that could be keys.
func InPath(address string) (keys []string) {
	for segment := range strings.SplitSeq(address, "/") {
		if segment = strings.TrimSuffix(segment, path.Ext(segment)); LooksRandom(segment) {
			keys = append(keys, segment)
		}
	}
	return keys
}

// Hide masks the keys in the paths of all the addresses in a text.
func Hide(text string) string {
	for _, address := range regexp.MustCompile(`://[^\s/]+(/[^\s"',\]}]*)`).FindAllStringSubmatch(text, -1) {
		for _, key := range InPath(address[1]) {
			text = strings.ReplaceAll(text, key, Mask)
		}
	}
	return text
}
