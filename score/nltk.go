package score

import (
	"slices"
	"strings"
)

// appendNLTKStem appends the stem of a word in a-z and 0-9 as rouge-score finds
// it: by Porter's stemmer with NLTK's extensions, if it has over three letters.
func appendNLTKStem(dst, word []byte) []byte {
	if len(word) <= longestUnstemmed {
		return append(dst, word...)
	}
	switch string(word) {
	case "skies":
		return append(dst, "sky"...)
	case "dying", "lying", "tying":
		return append(dst, word[0], 'i', 'e')
	case "innings", "outings", "cannings":
		return append(dst, word[:len(word)-1]...)
	case "inning", "outing", "canning", "news", "howe", "proceed", "exceed", "succeed":
		return append(dst, word...)
	}
	return append(dst, porter(append(dst[len(dst):], word...)).nltkStem()...)
}

var (
	nltkStep2 = append(slices.Clip(step2), suffixRule{"fulli", "ful"})
	nltkStep4 = append(slices.Clip(step4), suffixRule{"ment", ""}, suffixRule{"ent", ""})
)

func (w porter) nltkStem() porter {
	w = w.nltkStep1()
	if w.ends("alli") {
		w = w.replace(1, suffixRule{"alli", "al"})
	}
	if w.ends("logi") { // The "l" counts as part of the stem.
		w = w.replace(1, suffixRule{"ogi", "og"})
	} else {
		w = w.replace(1, nltkStep2...)
	}
	if w = w.replace(1, step3...); w.ends("sion") || w.ends("tion") {
		w = w.replace(2, suffixRule{"ion", ""})
	} else {
		w = w.replace(2, nltkStep4...)
	}
	return w.step5(porter.isShortToNLTK)
}

func (w porter) nltkStep1() porter {
	const short = len("ties")
	if len(w) == short && w.ends("ies") {
		return w[:len(w)-1]
	}
	switch w = w.replace(0, step1a...); {
	case w.ends("ied") && len(w) == short:
		w = w[:len(w)-1]
	case w.ends("ied"):
		w = w[:len(w)-2]
	default:
		w = w.step1b(porter.isShortToNLTK)
	}
	if last := len(w) - 1; w.ends("y") && last > 1 && !w[:last].endsInVowel() {
		w[last] = 'i'
	}
	return w
}

func (w porter) endsInVowel() bool {
	last := len(w) - 1
	return strings.IndexByte("aeiou", w[last]) >= 0 || w[last] == 'y' && last > 0 && !w[:last].endsInVowel()
}

// isShortToNLTK also takes a vowel and any consonant for a short word.
func (w porter) isShortToNLTK() bool { return w.isShort() || len(w) == 2 && w.measure() == 1 }
