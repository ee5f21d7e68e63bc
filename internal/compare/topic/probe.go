package topic

// A Probe multiplies one vector with many, several times as fast as
// [Vector.Dot] and with the same result. The zero value holds an empty vector.
type Probe struct {
	held    Vector
	weights []float32
}

// Hold replaces the probe's vector.
func (p *Probe) Hold(v Vector) {
	for _, entry := range p.held {
		p.weights[entry.Term] = 0
	}
	if len(v) > 0 {
		p.weights = append(p.weights, make([]float32, max(0, int(v[len(v)-1].Term)+1-len(p.weights)))...)
	}
	for _, entry := range v {
		p.weights[entry.Term] = entry.Weight
	}
	p.held = v
}

// Dot returns the inner product with the vector that is held.
func (p *Probe) Dot(v Vector) (sum float32) {
	for _, entry := range v {
		if int(entry.Term) >= len(p.weights) {
			break
		}
		sum += float32(entry.Weight * p.weights[entry.Term])
	}
	return sum
}
