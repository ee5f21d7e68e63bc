// Package brief holds the heart of the default pipeline. It weighs words by a
// fitted model, and covers as much weight as the limit allows with sentences
// that read well together.
package brief

import "msum.example/msum/stages"

// Stages returns weigh, shortlist and cover.
func Stages() []stages.Stage {
	return []stages.Stage{weighStage(), shortlistStage(), coverStage()}
}

// wordsAnd returns the layers of a stage that reads words, and some more.
func wordsAnd(more ...stages.Layer) []stages.Layer {
	return append([]stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms}, more...)
}
