package score

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Significance returns the two-sided p-value of the paired t-test on two
// systems' scores for the same sets. With fewer than two sets it is 1.
func Significance(a, b []float64) float64 {
	n := float64(len(a))
	mean, deviation := stat.MeanStdDev(floats.SubTo(make([]float64, len(a)), a, b), nil)
	if n < 2 || mean == 0 {
		return 1
	}
	t := math.Abs(mean) / stat.StdErr(deviation, n)
	return 2 * distuv.StudentsT{Sigma: 1, Nu: n - 1}.Survival(t)
}

// The permutation test tries every way to swap up to exactSets sets. For more,
// it draws as many ways as that has, which puts a p of 0.05 within 0.002.
const (
	exactSets    = 16
	permutations = 1 << exactSets
)

// Permutation returns the two-sided p-value of the paired permutation test on
// two systems' scores for the same sets: the share of the ways to swap the two
// scores of some sets that leave the means at least as far apart.
func Permutation(seed uint64, a, b []float64) float64 {
	differences := floats.SubTo(make([]float64, len(a)), a, b)
	sums := signedSums(differences)
	// Equal sums may differ in their last bits, by the order of their terms.
	observed := math.Abs(floats.Sum(differences)) - 1e-12*floats.Norm(differences, 1)
	rounds, extreme := 1<<min(len(a), exactSets), 0
	random := rand.NewPCG(seed, 0)
	for round := range rounds {
		sum, swaps := 0.0, uint64(round)
		for i := range sums {
			if len(a) > exactSets && i%8 == 0 {
				swaps = random.Uint64()
			}
			sum, swaps = sum+sums[i][uint8(swaps)], swaps>>8
		}
		if math.Abs(sum) >= observed {
			extreme++
		}
	}
	if len(a) > exactSets { // The observed way counts too, so that p is never 0 (Phipson and Smyth 2010).
		return float64(extreme+1) / (permutations + 1)
	}
	return float64(extreme) / float64(rounds)
}

// signedSums returns, for every eight numbers, their sum under each choice of
// signs. A set bit of the index negates a number.
func signedSums(numbers []float64) (sums [][256]float64) {
	for chunk := range slices.Chunk(numbers, 8) {
		own := [256]float64{floats.Sum(chunk)}
		for signs := uint(1); signs < 256; signs++ {
			own[signs] = own[signs&(signs-1)]
			if last := bits.TrailingZeros(signs); last < len(chunk) {
				own[signs] -= 2 * chunk[last]
			}
		}
		sums = append(sums, own)
	}
	return sums
}

// Holm corrects p-values for their number (Holm 1979), so that the chance of
// any false finding among them stays below the level that each is held to.
func Holm(ps []float64) []float64 {
	order := make([]int, len(ps))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(ps[i], ps[j]) })
	corrected, highest := make([]float64, len(ps)), 0.0
	for place, i := range order {
		highest = max(highest, min(1, ps[i]*float64(len(ps)-place)))
		corrected[i] = highest
	}
	return corrected
}
