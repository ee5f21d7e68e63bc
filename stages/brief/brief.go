// Package brief holds the heart of the default pipeline. It weighs words and
// grades sentences by fitted models, and chooses the lines that an editor would.
package brief

import "msum.example/msum/stages"

// Stages returns weigh, shortlist, grade, cover and edit.
func Stages() []stages.Stage {
	return []stages.Stage{weighStage(), shortlistStage(), gradeStage(), coverStage(), editStage()}
}

// wordsAnd returns the layers of a stage that reads words, and some more.
func wordsAnd(more ...stages.Layer) []stages.Layer {
	return append([]stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms}, more...)
}
