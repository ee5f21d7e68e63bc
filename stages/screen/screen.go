// Package screen holds the stages that keep out what is not news, or not new.
package screen

import "msum.example/msum/stages"

// Stages returns notices, attribution, sources and novel.
func Stages() []stages.Stage {
	return []stages.Stage{noticesStage(), attributionStage(), sourcesStage(), novelStage()}
}

// hash returns the FNV-1a hash of terms, taken a term at a time.
func hash(terms []int32) uint64 {
	h := uint64(14695981039346656037)
	for _, term := range terms {
		h = (h ^ uint64(term)) * 1099511628211
	}
	return h ^ h>>32
}
