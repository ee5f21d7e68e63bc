package exb

import (
	"context"
	"errors"
	"slices"

	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/word2vec"
)

// byVectors is the word2vec measure of section 5, which gives no formula. Ours
// is the cosine of the sentences' vectors: the set's, or those from a file of word vectors.
func (c *comparison) byVectors(ctx context.Context, path string) (exact bool, err error) {
	var vectors *stages.Vectors
	if path == "" {
		vectors = meaning.Sentences(c.set)
	} else if vectors, err = c.sumWordVectors(ctx, path); err != nil {
		return false, err
	}
	return c.byScore(ctx, func(a, b int) float64 { return float64(meaning.Dot(vectors.Of(a), vectors.Of(b))) })
}

// sumWordVectors leaves out the words that the file lacks.
func (c *comparison) sumWordVectors(ctx context.Context, path string) (*stages.Vectors, error) {
	table, err := word2vec.Load(ctx, path)
	if err != nil {
		return nil, err
	}
	vectors := &stages.Vectors{Dimensions: table.Dimensions, Values: make([]float32, table.Dimensions*len(c.set.Sentences))}
	sentences, words := slices.Concat(c.groups...), c.set.Words
	for _, s := range sentences {
		text, sum := c.set.Documents[c.set.Sentences[s].Document].Text, vectors.Of(s)
		for w := words.First[s]; w < words.First[s+1]; w++ {
			if c.counts(c.set.Terms.IDs[w]) {
				for i, x := range table.Vector(text[words.Start[w]:words.End[w]]) {
					sum[i] += x
				}
			}
		}
		meaning.Unit(sum)
	}
	if len(sentences) > 0 && !slices.ContainsFunc(vectors.Values, func(x float32) bool { return x != 0 }) {
		return nil, errors.New(path + " has none of the words of these documents; use vectors for their language")
	}
	return vectors, nil
}
