// Package baseline holds the stages of the simple summarizers that others are
// compared with: the lead, first sentences with or without headlines, and LexRank.
package baseline

import "msum.example/msum/stages"

// Stages returns lead, headlines, openings, lexrank and uniform.
func Stages() []stages.Stage {
	return []stages.Stage{leadStage(), headlinesStage(), openingsStage(), lexRankStage(), uniformStage()}
}
