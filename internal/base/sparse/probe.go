package sparse

// A Probe multiplies one vector with many, several times as fast as
// [Vector.Dot] and with the same result. Entries may be in any order. The zero
// value holds an empty vector.
type Probe struct {
	held    Vector
	weights []float32
}

// Hold replaces the probe's vector.
func (p *Probe) Hold(v Vector) {
	for _, entry := range p.held {
		p.weights[entry.Term] = 0
	}
	for _, entry := range v {
		if more := int(entry.Term) + 1 - len(p.weights); more > 0 {
			p.weights = append(p.weights, make([]float32, more)...)
		}
		p.weights[entry.Term] = entry.Weight
	}
	p.held = v
}

// Dot returns the inner product with the vector that is held.
func (p *Probe) Dot(v Vector) (sum float32) {
	for _, entry := range v {
		if int(entry.Term) < len(p.weights) {
			sum += float32(entry.Weight * p.weights[entry.Term])
		}
	}
	return sum
}
