// Package meaning gives a word or a text a vector, such that texts that mean
// the same lie close together in any language.
//
// A text's vector is the weighted sum of those of its words, which come from a
// table that cmd/learn/meaning distils from LaBSE. Word order is lost, and
// opposites are close: vectors find candidates, and prove no agreement.
//
// The table is read where it lies in the binary, and sums are in integers, so
// there is nothing to load and a text has the same vector on every machine.
package meaning

import (
	"math"

	"gonum.org/v1/gonum/blas/gonum"

	"msum.example/msum/stages"
)

// Dimensions is the length of a vector.
const Dimensions = 128

// Of returns the unit vector of a text, or zeros if it has no word.
func Of(text string) []float32 {
	vector := make([]float32, Dimensions)
	Embed(vector, text)
	return vector
}

// Embed is [Of] into dst. It returns the length that the sum had, which for a
// single word is its weight: near 0 for "the", and near 1 for a rare word.
func Embed(dst []float32, text string) float32 {
	var s sum
	s.addText(text)
	return s.scale(dst)
}

// Knows reports whether the table has a word as it stands. The vector of any
// other is a guess from its parts, which takes "Beyonce" for "beyond".
func Knows(word string) bool {
	var buffer [longestWord]uint16
	_, ok := find(fold(buffer[:0], word))
	return ok
}

// Dot returns the cosine of two unit vectors.
func Dot(a, b []float32) float32 { return gonum.Implementation{}.Sdot(len(a), a, 1, b, 1) }

// Unit scales a vector to length 1, unless it is all zeros, and returns it.
func Unit(vector []float32) []float32 {
	if squares := Dot(vector, vector); squares > 0 {
		gonum.Implementation{}.Sscal(len(vector), float32(1/math.Sqrt(float64(squares))), vector, 1)
	}
	return vector
}

// Sentences returns a set's vectors layer, or the table's vectors if no step
// gave one. It needs text and sentences.
func Sentences(set *stages.Set) *stages.Vectors {
	if set.Vectors != nil {
		return set.Vectors
	}
	vectors := &stages.Vectors{Dimensions: Dimensions, Values: make([]float32, Dimensions*len(set.Sentences))}
	for i, sentence := range set.Sentences {
		Embed(vectors.Of(i), set.Text(sentence.Span))
	}
	return vectors
}
