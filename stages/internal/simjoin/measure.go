package simjoin

import "msum.example/msum/internal/base/sparse"

// A Measure is a similarity from 0 to 1.
type Measure int

// The measures. Jaccard ignores the weights.
const (
	Jaccard Measure = iota
	Cosine
)

// similarity returns the measure of two vectors from their dot product and squared norms.
func (m Measure) similarity(dot, sizeA, sizeB float32) float32 {
	if m == Jaccard {
		return dot / (sizeA + sizeB - dot)
	}
	return min(dot, 1)
}

// rescale sets every weight to 1 for Jaccard, or the norm to 1 for the
// cosine, and returns the squared norm.
func (m Measure) rescale(v sparse.Vector) float64 {
	if m == Cosine {
		v.Normalize()
		return 1
	}
	for i := range v {
		v[i].Weight = 1
	}
	return float64(len(v))
}
