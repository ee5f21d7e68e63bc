package simjoin

import "math"

// An Entry is the positive weight of a feature. Features are numbered from 0.
type Entry struct {
	Feature int32
	Weight  float32
}

// A Vector lists each of its features once.
type Vector []Entry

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
func (v Vector) rescale(m Measure) float64 {
	if m == Jaccard {
		for i := range v {
			v[i].Weight = 1
		}
		return float64(len(v))
	}
	squares := 0.0
	for _, entry := range v {
		squares += float64(entry.Weight) * float64(entry.Weight)
	}
	norm := float32(math.Sqrt(squares))
	for i := range v {
		v[i].Weight /= norm
	}
	return 1
}

// dot returns the product with a vector that has a weight for every feature.
func (v Vector) dot(weights []float32) (sum float32) {
	for _, entry := range v {
		sum += entry.Weight * weights[entry.Feature]
	}
	return sum
}
