package claims

import (
	"iter"
	"strings"
	"sync"

	"msum.example/msum/internal/text/lang"
)

// A sense is one of a group that exclude one another, as "guilty" and
// "cleared" do, or "Monday" and "Tuesday". Vectors seldom tell these apart,
// since such words keep the same company.
type sense struct{ group, member string }

// The groups that have a use of their own.
const (
	months     = "month"
	currencies = "currency"
	shares     = "share"
	periods    = "period"
	measures   = "measure"
	crowds     = "crowd"
)

var noSense = sense{}

const (
	// English lists every sense. A word that another language does not list
	// has the sense of the English word that it is nearest to.
	senseLanguage = "en"
	// nearSense is the least cosine for that.
	nearSense = 0.75
)

// senses leads from a stem of a language to its listed sense.
var senses = lang.PerLanguage(func(language *lang.Language) map[string]sense {
	byStem := map[string]sense{}
	for word, s := range listedSenses(language) {
		stem, _ := language.Term(word)
		byStem[stem] = s
	}
	return byStem
})

var englishSenses = sync.OnceValue(func() (all []*lexeme) {
	for word, s := range listedSenses(lang.Get(senseLanguage)) {
		l := newLexeme(word, word, senseLanguage)
		l.embed() // Goroutines share it, so it must not change later.
		l.sense, all = s, append(all, l)
	}
	return all
})

// listedSenses reads entries such as "verdict.guilty: convicted guilty".
func listedSenses(language *lang.Language) iter.Seq2[string, sense] {
	return func(yield func(string, sense) bool) {
		for _, line := range language.Section("claim.senses") {
			label, words, _ := strings.Cut(line, ":")
			group, member, _ := strings.Cut(label, ".")
			for word := range strings.FieldsSeq(words) {
				if !yield(word, sense{group, member}) {
					return
				}
			}
		}
	}
}

func (l *lexeme) senseOf() sense {
	if !l.sensed {
		if l.sense, l.sensed = senses(l.language)[l.stem], true; l.sense == noSense && l.language != senseLanguage {
			l.sense = l.nearestSense()
		}
	}
	return l.sense
}

func (l *lexeme) nearestSense() (nearest sense) {
	best := float32(nearSense)
	for _, listed := range englishSenses() {
		if cosine := l.cosine(listed); cosine > best {
			nearest, best = listed.sense, cosine
		}
	}
	return nearest
}

func (s sense) isMeasure() bool {
	return s.group == currencies || s.group == shares || s.group == periods || s.group == measures
}

// excludes reports whether two senses are different members of one group.
func (s sense) excludes(other sense) bool { return s != other && s.group == other.group }
