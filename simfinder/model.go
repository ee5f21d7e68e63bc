package simfinder

import (
	"math"

	"msum.example/msum/internal/base/logistic"
)

//go:generate go run ../cmd/learn/simfinder

// The positions in [Features]. All but Amount are shares of the geometric
// mean of the two sentences' weights, where a term weighs by its rarity.
const (
	// Stems is the weight of the shared terms, synonyms included: a cosine.
	Stems = iota
	// Synonyms is that of the terms that are shared only through a synonym.
	Synonyms
	// ProperNouns is that of the shared terms that are a name in either sentence.
	ProperNouns
	// Heads is that of the shared terms that head a noun phrase in both.
	Heads
	// Close is that of the pairs of shared terms that stand close in both.
	Close
	// Ordered is that of the close pairs that are also in the same order.
	Ordered
	// Amount is the logarithm of 1 plus the shared weight, so that one word
	// in common does not make two short sentences alike.
	Amount

	featureCount
)

// Features is what two sentences share: the evidence that the model weighs.
type Features [featureCount]float64

// window is how many content words apart a close pair may stand. A wider one
// forgives more rewording, and tells less about who did what.
const window = 2

// leastWeight keeps the commonest content words from counting for nothing.
const leastWeight = 0.1

func weightOf(rarity float32) float32 { return max(rarity, leastWeight) }

// Features returns what two sentences share.
func (f *Finder) Features(a, b int) Features {
	// A fixed order makes rounding symmetric too.
	as, weightA := f.profile(min(a, b))
	bs, weightB := f.profile(max(a, b))

	// The shared terms, by their place in the first sentence.
	var shared [maxTerms + window]struct {
		weight float32
		placeB uint8
	}
	var x Features
	var places [maxTerms]uint8
	count := 0
	for i, j := 0, 0; i < len(as) && j < len(bs); {
		p, q := &as[i], &bs[j]
		if p.sense <= q.sense {
			i++
		}
		if p.sense >= q.sense {
			j++
		}
		if p.sense != q.sense {
			continue
		}
		weight := min(p.weight, q.weight)
		shared[p.place].weight, shared[p.place].placeB = weight, q.place
		places[count] = p.place
		count++
		x[Stems] += float64(weight)
		if p.term != q.term {
			x[Synonyms] += float64(weight)
		}
		if p.proper || q.proper {
			x[ProperNouns] += float64(weight)
		}
		if p.head && q.head {
			x[Heads] += float64(weight)
		}
	}
	if count == 0 {
		return x
	}
	for _, place := range places[:count] {
		first := shared[place]
		for _, second := range shared[place+1 : place+1+window] {
			if gap := int(second.placeB) - int(first.placeB); -window <= gap && gap <= window {
				weight := float64(min(first.weight, second.weight)) / window
				x[Close] += weight
				if gap > 0 {
					x[Ordered] += weight
				}
			}
		}
	}
	x[Amount] = math.Log1p(x[Stems])
	length := math.Sqrt(float64(weightA) * float64(weightB))
	for i := range Amount {
		x[i] /= length
	}
	return x
}

// similarity is the log-linear model: 1 / (1 + exp(-bias - weights·x)).
func (x Features) similarity() float64 {
	if x[Stems] == 0 {
		return 0
	}
	return logistic.Sigmoid(x.logOdds())
}

func (x Features) logOdds() float64 {
	sum := bias
	for i, weight := range weights {
		sum += weight * x[i]
	}
	return sum
}

// ceiling returns the greatest log-odds of two sentences with a given cosine
// and shared weight. It holds because no other share can exceed Stems.
func ceiling(cosine, shared float64) float64 {
	x := Features{Stems: cosine, Amount: math.Log1p(shared)}
	for i := Stems + 1; i < Amount; i++ {
		if weights[i] > 0 {
			x[i] = cosine
		}
	}
	return x.logOdds()
}
