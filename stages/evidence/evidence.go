// Package evidence holds the stages that say which reports bear a line out, and which differ.
package evidence

import "msum.example/msum/stages"

// Stages returns support and corroborate.
func Stages() []stages.Stage { return []stages.Stage{supportStage(), corroborateStage()} }

// picksAnd returns the layers of a stage that compares picks, and some more.
func picksAnd(more ...stages.Layer) []stages.Layer {
	return append([]stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords, stages.LayerTerms, stages.LayerPicks}, more...)
}
