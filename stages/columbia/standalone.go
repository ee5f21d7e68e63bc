package columbia

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// A line with fewer words, or fewer content words, is seldom news by itself.
// Higher bounds leave more of the limit unfilled.
const (
	leastWords   = 6
	leastContent = 4
)

// readable returns the test for those of a cluster's choices that can be read
// apart from their article. The paper has no such test.
func (d *draft) readable(c stages.Cluster, choices []int) func(sentence int) bool {
	if len(c.Sentences) == 1 || d.isHalfFull() || slices.ContainsFunc(choices, d.isSound) {
		return d.isSound
	}
	// A fact that only rough translations tell, and more than once, is worth
	// a place in the first half.
	return func(sentence int) bool { return d.isRoughTranslation(sentence) && !d.isGarbage(sentence) }
}

func (d *draft) isSound(sentence int) bool {
	sound, judged := d.sound[sentence]
	if !judged {
		sound = !d.isGarbage(sentence) && !d.leansOnItsArticle(sentence)
		d.sound[sentence] = sound
	}
	return sound
}

// isGarbage finds lines that are too short, or have what a translator or a web
// page left in them. The reader writes "[unknown]" for an untranslated word.
func (d *draft) isGarbage(sentence int) bool {
	text := d.set.Text(d.set.Sentences[sentence].Span)
	return len(d.termsOf(sentence)) < leastWords || len(d.contentOf(sentence)) < leastContent ||
		strings.ContainsAny(text, "{}<>") || strings.Contains(text, "\uFFFD") || strings.Contains(text, "[unknown]")
}

// leansOnItsArticle finds fragments, parts of quotations, and pronouns that
// would seem to mean whoever the line before is about. A stray "here" or
// "also" misleads less, and is let pass.
func (d *draft) leansOnItsArticle(sentence int) bool {
	if d.judge.Hopeless(sentence) != standalone.NoFault {
		return true
	}
	verdict := d.judge.Judge(sentence, d.set.AppendWords(nil, sentence, d.set.Simplified(sentence)))
	return verdict.Fault != standalone.NoFault || verdict.Signs&(standalone.Connective|standalone.Pointer|standalone.LoosePronoun|standalone.BareRole) != 0
}

// isRoughTranslation finds whole sentences that open in lower case, as when a
// translator keeps Arabic's order of words.
func (d *draft) isRoughTranslation(sentence int) bool {
	text := d.set.Text(d.set.Sentences[sentence].Span)
	first, _ := utf8.DecodeRuneInString(text)
	return d.set.OriginOf(sentence) != stages.English && unicode.IsLower(first) && strings.HasSuffix(text, ".")
}
