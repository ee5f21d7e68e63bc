package score

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/base/suggest"
)

// A Pyramid holds the content units of a set's references (Nenkova and
// Passonneau 2004).
type Pyramid struct {
	// References is the number of reference summaries.
	References int
	// Weights gives for each unit the number of references that hold it.
	Weights map[string]int
}

// Score scores a summary that holds the named units, and a number of others
// that no reference has. Its weight is divided by the most that some number of
// units can weigh: for precision as many as the summary has, and for recall as
// many as an average reference has (Siddharthan and Evans 2005, section 4.2).
// A unit that is named twice counts once, and recall stops at 1.
func (p Pyramid) Score(units []string, others int) (Score, error) {
	if p.References < 1 {
		return Score{}, errors.New("the pyramid has no references; give their number")
	}
	names, total := slices.Sorted(maps.Keys(p.Weights)), 0
	for _, name := range names {
		if weight := p.Weights[name]; weight < 1 || weight > p.References {
			return Score{}, fmt.Errorf("unit %q weighs %d; give it from 1 to the number of references, %d", name, weight, p.References)
		}
		total += p.Weights[name]
	}
	if others < 0 {
		return Score{}, fmt.Errorf("a summary cannot hold %d other units; write 0 or more", others)
	}
	units = slices.Compact(slices.Sorted(slices.Values(units)))
	held := 0.0
	for _, unit := range units {
		if p.Weights[unit] == 0 {
			return Score{}, fmt.Errorf("the pyramid has no unit %q; %s", unit, suggest.Remedy(unit, names))
		}
		held += float64(p.Weights[unit])
	}
	recall := min(1, num.Ratio(held, p.most(num.Ratio(float64(total), float64(p.References)))))
	precision := num.Ratio(held, p.most(float64(len(units)+others)))
	return Score{recall, precision, harmonicMean(recall, precision)}, nil
}

// most returns the weight of the n heaviest units. A fraction of a unit has
// that share of its weight.
func (p Pyramid) most(n float64) (weight float64) {
	for _, w := range slices.Backward(slices.Sorted(maps.Values(p.Weights))) {
		share := min(n, 1)
		weight, n = weight+share*float64(w), n-share
	}
	return weight
}
