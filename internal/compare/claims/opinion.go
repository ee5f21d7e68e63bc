package claims

import (
	"strings"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// markOpinion knows a column by its labels, or by a writer who keeps saying "I" and "we".
func (a article) markOpinion() {
	const leastPersonal, personalShare = 3, 0.2
	personal := 0
	for i := a.from; i < a.to; i++ {
		if a.voices[i] == Own && a.isPersonal(i) {
			personal++
		}
	}
	if a.isLabelledOpinion() || personal >= leastPersonal && float64(personal) >= personalShare*float64(a.to-a.from) {
		a.mark(a.from, a.to, Opinion)
	}
}

// isPersonal asks for more than a "you", which a site's offers have too.
func (a article) isPersonal(sentence int) bool {
	if a.words.Of(sentence)&(lexicon.Speaker|lexicon.Reporting|lexicon.Quoted|lexicon.PartQuoted) != lexicon.Speaker || a.speakerOf(sentence) != "" {
		return false
	}
	for w := a.words.First(sentence); w.Exists(); w = w.Next() {
		if w.Is(lexicon.Speaker) && !cues.Is(w, addressee) {
			return true
		}
	}
	return false
}

// isLabelledOpinion looks for a word such as "Opinion" that makes up a whole
// part of the section, the address, the headline or the first line, and for
// a last line such as "Ada Renn is a columnist."
func (a article) isLabelledOpinion() bool {
	const longestSignature = 25
	d := a.documentOf(a.from)
	for _, label := range [...]string{d.Fields["section"], d.Fields["type"], d.Fields["genre"], d.Fields["category"], d.URL, d.Headline, a.text(a.from)} {
		for part := range strings.FieldsFuncSeq(strings.ReplaceAll(label, " - ", "|"), func(r rune) bool { return strings.ContainsRune("/|:,[]()–—>", r) }) {
			if isOpinionLabel(d, strings.TrimSpace(part)) {
				return true
			}
		}
	}
	last := a.to - 1
	if len(a.set.Terms.Of(last)) > longestSignature || a.has(last, lexicon.Reporting|lexicon.Quoted) {
		return false
	}
	for w := a.words.First(last); w.Exists(); w = w.Next() {
		if cues.Is(w, signature) {
			return true
		}
	}
	return false
}

func isOpinionLabel(d *stages.Document, part string) bool {
	const longestLabel = 32 // In bytes.
	return len(part) <= longestLabel && (cues.Of(lang.Get(d.Language), part)|cues.Of(lang.Get(senseLanguage), part))&opinion != 0
}
