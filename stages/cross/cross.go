// Package cross compares sentences across languages, with no translator.
package cross

import "msum.example/msum/stages"

// Stages returns embed and match.
func Stages() []stages.Stage {
	return []stages.Stage{embedStage(), matchStage()}
}
