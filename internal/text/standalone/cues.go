package standalone

import "msum.example/msum/internal/text/lexicon"

// A cue is a word class that only these rules ask for.
type cue uint64

const (
	who cue = 1 << iota
	of
	as
	wife // "Mrs"
	adverb
	here
)

var cues = lexicon.NewScheme[cue]("word.who", "word.genitive", "word.like", "word.wives", "word.endings.adverb", "word.here")
