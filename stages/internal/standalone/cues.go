package standalone

import "msum.example/msum/internal/text/lexicon"

// A cue is a word class that only these rules ask for.
type cue uint64

const (
	who cue = 1 << iota
	of
	other
	as
	that
	instead
	but
	conjunction
	naming // "known", "called"
	wife   // "Mrs"
	gerund
	adverb
	singular // "-ss"
)

var cues = lexicon.NewScheme[cue](
	"word.who", "word.genitive", "word.other", "word.like", "word.complementizers", "word.instead", "word.but",
	"word.conjunctions", "word.naming", "word.wives", "word.gerunds", "word.endings.adverb", "word.endings.singular",
)
