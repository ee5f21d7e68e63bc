package exb

import (
	"context"
	"errors"
	"math"
	"slices"

	"msum.example/msum/stages/internal/word2vec"
)

// byWordVectors is the word2vec measure of section 5, which gives no formula.
// Ours is the cosine of the sums of the sentences' word vectors. Words that
// the file lacks are left out.
func (c *comparison) byWordVectors(ctx context.Context, path string) (exact bool, err error) {
	if path == "" {
		return false, errors.New(`similarity "vectors" needs a file; set the option "vectors" to one in word2vec's text format`)
	}
	table, err := word2vec.Load(ctx, path)
	if err != nil {
		return false, err
	}
	sums := make([][]float32, len(c.set.Sentences))
	sentences := slices.Concat(c.groups...)
	for _, s := range sentences {
		sums[s] = c.unitSum(table, s)
	}
	if len(sentences) > 0 && !slices.ContainsFunc(sums, func(sum []float32) bool { return sum != nil }) {
		return false, errors.New(path + " has none of the words of these documents; use vectors for their language")
	}
	return c.byScore(ctx, func(a, b int) float64 {
		if sums[a] == nil || sums[b] == nil {
			return 0
		}
		return float64(dot(sums[a], sums[b]))
	})
}

// unitSum returns the sum of a sentence's word vectors scaled to length 1, or
// nil if it has no direction.
func (c *comparison) unitSum(table *word2vec.Table, sentence int) []float32 {
	text, words := c.set.Documents[c.set.Sentences[sentence].Document].Text, c.set.Words
	sum := make([]float32, table.Dimensions)
	for w := words.First[sentence]; w < words.First[sentence+1]; w++ {
		if c.counts(c.set.Terms.IDs[w]) {
			for i, x := range table.Vector(text[words.Start[w]:words.End[w]]) {
				sum[i] += x
			}
		}
	}
	norm := float32(math.Sqrt(float64(dot(sum, sum))))
	if norm == 0 {
		return nil
	}
	for i := range sum {
		sum[i] /= norm
	}
	return sum
}

func dot(a, b []float32) (sum float32) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}
