package score

import (
	"bytes"
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:generate sh wordnet/rebuild.sh
//go:embed wordnet/exceptions.txt
var exceptionList string

// exceptions maps WordNet's irregular forms to their base forms.
var exceptions = sync.OnceValue(func() map[string]string {
	bases := make(map[string]string, strings.Count(exceptionList, "\n"))
	for line := range strings.Lines(exceptionList) {
		form, base, _ := strings.Cut(strings.TrimSpace(line), " ")
		bases[form] = base
	}
	return bases
})

const longestUnstemmed = 3

// appendStem appends the stem of a lower-case word as ROUGE-1.5.5 finds it:
// short words stay, irregular forms are looked up, and the rest go through
// Porter's (1980) stemmer. Words outside ASCII are not English, and stay.
func appendStem(dst, word []byte) []byte {
	if len(word) <= longestUnstemmed || slices.Max(word) >= utf8.RuneSelf {
		return append(dst, word...)
	}
	if base, ok := exceptions()[string(word)]; ok {
		return append(dst, base...)
	}
	return append(dst, porter(append(dst[len(dst):], word...)).stem()...)
}

// porter is a word on its way to its stem. Its methods reuse its bytes.
type porter []byte

type suffixRule struct{ suffix, replacement string }

// The rules of Porter's steps. Where one suffix ends another, the longer comes first.
var (
	step1a = []suffixRule{{"sses", "ss"}, {"ies", "i"}, {"ss", "ss"}, {"s", ""}}
	// Step 2 has the "bli" and "logi" rules of Porter's own later programs.
	step2 = []suffixRule{
		{"ational", "ate"}, {"tional", "tion"}, {"enci", "ence"}, {"anci", "ance"}, {"izer", "ize"}, {"bli", "ble"},
		{"alli", "al"}, {"entli", "ent"}, {"eli", "e"}, {"ousli", "ous"}, {"ization", "ize"}, {"ation", "ate"},
		{"ator", "ate"}, {"alism", "al"}, {"iveness", "ive"}, {"fulness", "ful"}, {"ousness", "ous"},
		{"aliti", "al"}, {"iviti", "ive"}, {"biliti", "ble"}, {"logi", "log"},
	}
	step3 = []suffixRule{
		{"icate", "ic"}, {"ative", ""}, {"alize", "al"}, {"iciti", "ic"}, {"ical", "ic"}, {"ful", ""}, {"ness", ""},
	}
	step4 = []suffixRule{
		{"al", ""}, {"ance", ""}, {"ence", ""}, {"er", ""}, {"ic", ""}, {"able", ""}, {"ible", ""}, {"ant", ""},
		{"ement", ""}, {"ou", ""}, {"ism", ""}, {"ate", ""}, {"iti", ""}, {"ous", ""}, {"ive", ""}, {"ize", ""},
	}
)

func (w porter) stem() porter {
	w = w.replace(0, step1a...).step1b(porter.isShort)
	if w.ends("y") && w[:len(w)-1].hasVowel() {
		w[len(w)-1] = 'i'
	}
	w = w.replace(1, step2...).replace(1, step3...)
	// ROUGE-1.5.5 departs from Porter here: each try works on the result of the last.
	w = w.replace(2, step4...).replace(2, suffixRule{"ment", ""})
	if w.ends("sion") || w.ends("tion") {
		w = w.replace(2, suffixRule{"ion", ""})
	} else {
		w = w.replace(2, suffixRule{"ent", ""})
	}
	return w.step5(porter.isShort)
}

func (w porter) step1b(isShort func(porter) bool) porter {
	if w.ends("eed") {
		return w.replace(1, suffixRule{"eed", "ee"})
	}
	stem := w.replace(0, suffixRule{"ed", ""}, suffixRule{"ing", ""})
	last := len(stem) - 1
	switch {
	case len(stem) == len(w) || !stem.hasVowel():
		return w
	case last > 0 && stem[last] == stem[last-1] && strings.IndexByte("aeiouylsz", stem[last]) < 0:
		return stem[:last]
	case stem.ends("at") || stem.ends("bl") || stem.ends("iz") || isShort(stem):
		return append(stem, 'e')
	}
	return stem
}

func (w porter) step5(isShort func(porter) bool) porter {
	if stem := w[:len(w)-1]; w.ends("e") && stem.measure() > 0 && !isShort(stem) {
		w = stem
	}
	if w.ends("ll") && w.measure() > 1 {
		w = w[:len(w)-1]
	}
	return w
}

// replace applies the first rule whose suffix ends the word, if what comes
// before it has at least the given measure.
func (w porter) replace(measure int, rules ...suffixRule) porter {
	for _, rule := range rules {
		if !w.ends(rule.suffix) {
			continue
		}
		if stem := w[:len(w)-len(rule.suffix)]; measure == 0 || stem.measure() >= measure {
			return append(stem, rule.replacement...)
		}
		break
	}
	return w
}

func (w porter) ends(suffix string) bool {
	at := len(w) - len(suffix)
	return at >= 0 && w[len(w)-1] == suffix[len(suffix)-1] && string(w[at:]) == suffix
}

func (w porter) hasVowel() bool {
	return bytes.ContainsAny(w, "aeiou") || bytes.LastIndexByte(w, 'y') > 0
}

// measure is Porter's m: how often a consonant follows a vowel. A "y" is a
// vowel after a consonant.
func (w porter) measure() int {
	m, afterVowel := 0, false
	for i, c := range w {
		vowel := c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' || c == 'y' && i > 0 && !afterVowel
		if afterVowel && !vowel {
			m++
		}
		afterVowel = vowel
	}
	return m
}

// isShort is Porter's "m=1 and *o": consonants, one vowel, and one consonant
// other than w, x or y.
func (w porter) isShort() bool {
	n := len(w)
	return n >= 3 && w.measure() == 1 && !w[:n-2].hasVowel() && strings.IndexByte("wxy", w[n-1]) < 0
}
