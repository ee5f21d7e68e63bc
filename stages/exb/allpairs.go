package exb

import (
	"context"

	"msum.example/msum/stages/internal/simjoin"
)

const (
	// maxPairs is how many pairs of sentences a measure with no index scores
	// one by one: those of a group of 1,000. More keeps larger sets exact, at a
	// cost that grows with the square.
	maxPairs = 500_000
	// candidateCosine is the least TF-IDF cosine of a pair worth scoring past
	// that bound. Lower finds more paraphrases, and scores more pairs.
	candidateCosine = 0.15
)

// byScore finds the edges under any measure. Past maxPairs it scores only the
// pairs that are closest by their terms.
func (c *comparison) byScore(ctx context.Context, score func(a, b int) float64) (exact bool, err error) {
	try := func(a, b int) {
		if s := float32(min(score(a, b), 1)); s > 0 && s >= c.threshold {
			c.add(int32(a), int32(b), s)
		}
	}
	pairs := 0
	for _, group := range c.groups {
		pairs += len(group) * (len(group) - 1) / 2
	}
	if pairs <= maxPairs {
		for _, group := range c.groups {
			for i, b := range group {
				if err := ctx.Err(); err != nil {
					return false, err
				}
				for _, a := range group[:i] {
					try(a, b)
				}
			}
		}
		return true, nil
	}

	closest := simjoin.NewPairs(len(c.set.Sentences))
	if _, err := simjoin.Join(ctx, c.bags(c.idf("sentences")), simjoin.Cosine, candidateCosine, closest.Add); err != nil {
		return false, err
	}
	candidates, _ := closest.List()
	for _, pair := range candidates {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		try(int(pair.A), int(pair.B))
	}
	return false, nil
}
