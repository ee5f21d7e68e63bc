package lang

import (
	"cmp"
	"slices"
	"strings"

	"github.com/abadojack/whatlanggo"
)

// undetermined is ISO 639's code for a language that is not known.
const undetermined = "und"

// Identification reads a sample of this many bytes, and the larger one only
// if the first leaves doubt.
const (
	firstSample  = 480
	secondSample = 2400
)

const (
	// sureLead is the lead in log odds that settles the matter: about two
	// common words that the next language lacks.
	sureLead = 6
	// trigramVote is what a reliable answer of whatlanggo adds. It outweighs
	// one common word and not two, since it knows no Basque, Catalan, Malay or Slovak.
	trigramVote = 5
	// fewestTrigramWords is the length below which trigrams are mostly noise.
	fewestTrigramWords = 8
	// fewestStrangerWords is the length from which a lack of common words
	// points to a language with no data file, and not to a headline.
	fewestStrangerWords = 16
)

// Identify returns the ISO 639 code of a text's language, and whether there
// was evidence enough to be sure. With none at all, Latin script is English.
//
// The script decides where only one language has it. Otherwise common words
// and special letters do, and letter trigrams if those leave doubt.
func Identify(text string) (code string, sure bool) {
	part := sample(text, firstSample)
	script := scriptOf(part)
	if script == latin && isPlainEnglish(part) {
		return "en", true
	}
	rivals := rivalsOf(script)
	switch len(rivals.codes) {
	case 0:
		code, sure := byTrigrams(part)
		return cmp.Or(code, undetermined), sure
	case 1:
		return rivals.codes[0], true
	}
	e := rivals.weigh(part)
	if !e.sure() {
		part = sample(text, secondSample)
		e = rivals.weighClosely(part)
	}
	if !e.sure() && e.words >= fewestTrigramWords {
		if code, reliable := byTrigrams(part); reliable {
			if i := slices.Index(rivals.codes, code); i >= 0 {
				e.scores[i] += trigramVote
				best, lead := e.best()
				return rivals.codes[best], lead >= trigramVote
			}
			if !e.fits() && e.words >= fewestStrangerWords {
				return code, true
			}
		}
	}
	best, _ := e.best()
	return rivals.codes[best], e.sure()
}

// isPlainEnglish reports whether a third of the words are common English
// ones, of more kinds than any other language shares.
func isPlainEnglish(text string) bool {
	const mostShared = 11
	e := englishAlone().weigh(text)
	return e.distinct[0] > mostShared && 3*e.common[0] >= e.words
}

func byTrigrams(text string) (code string, reliable bool) {
	info := whatlanggo.Detect(text)
	code, ok := Code(cmp.Or(info.Lang.Iso6391(), info.Lang.Iso6393()))
	return code, ok && info.IsReliable()
}

// sample returns about size bytes from four places in a text, so that a
// foreign quotation or a list of names at one place cannot decide.
func sample(text string, size int) string {
	const places = 4
	if len(text) <= size {
		return text
	}
	var parts strings.Builder
	parts.Grow(size + places)
	for i := range places {
		part := text[i*(len(text)/places):][:size/places]
		if first, last := strings.IndexByte(part, ' '), strings.LastIndexByte(part, ' '); last-first > len(part)/2 {
			part = part[first:last] // whole words
		}
		parts.WriteString(part)
		parts.WriteByte(' ')
	}
	return parts.String()
}

// Could reports whether a text that [Identify] was unsure of may be in a
// language: whether no other is clearly more likely.
func Could(code, text string) bool {
	part := sample(text, secondSample)
	rivals := rivalsOf(scriptOf(part))
	if len(rivals.codes) == 0 {
		return true
	}
	e := rivals.weighClosely(part)
	if i := slices.Index(rivals.codes, code); i >= 0 {
		return slices.Max(e.scores)-e.scores[i] < sureLead
	}
	return !e.fits() || e.words < fewestTrigramWords
}
