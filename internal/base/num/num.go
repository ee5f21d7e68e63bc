// Package num has the small arithmetic that features and scores are made of.
package num

import "math"

// Count is 1 if something holds, and 0 if not.
func Count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Flag is [Count] as a feature.
func Flag(holds bool) float32 { return float32(Count(holds)) }

// Ratio is 0 where there is nothing to divide by.
func Ratio[T float32 | float64](part, whole T) T {
	if whole == 0 {
		return 0
	}
	return part / whole
}

// Root is the square root, and 0 for a negative number.
func Root(x float32) float32 { return float32(math.Sqrt(float64(max(x, 0)))) }

// Log is the natural logarithm.
func Log(x float32) float32 { return float32(math.Log(float64(x))) }
