// Package logistic fits and applies logistic regressions. A model is its
// weights; for a bias, give every example a feature that is always 1.
package logistic

import (
	"cmp"
	"context"
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

const (
	// Newton's method has converged when no weight moves by more than tolerance.
	tolerance = 1e-3
	mostSteps = 40
	// longestStep keeps an early step from overshooting.
	longestStep = 2
	// blockRows is how many examples update the Hessian in one call.
	blockRows = 256
)

// An Example is one observation.
type Example struct {
	Features []float32
	// Label runs from 0 to 1.
	Label float32
	// Count is how many observations it stands for. Zero means one.
	Count float32
}

// Chance returns the probability that a model gives to some features.
func Chance(weights, features []float32) float32 {
	var logOdds float32
	for i, weight := range weights {
		logOdds += float32(weight * features[i]) // The conversion rules out a fused multiply-add.
	}
	return float32(Sigmoid(float64(logOdds)))
}

// Sigmoid returns the probability that has some log odds.
func Sigmoid(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// Fit minimizes, by Newton's method, the summed cross-entropy of the examples
// plus ridge/2 times the squared distance of the weights from the prior.
func Fit(ctx context.Context, examples []Example, prior []float32, ridge float64) ([]float32, error) {
	n := len(prior)
	weights := make([]float64, n)
	for range mostSteps {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		gradient, hessian := derivatives(examples, weights)
		for i := range n {
			gradient[i] += ridge * (weights[i] - float64(prior[i]))
			hessian.SetSym(i, i, hessian.At(i, i)+ridge)
		}
		var factors mat.Cholesky
		step := mat.NewVecDense(n, nil)
		if !factors.Factorize(hessian) || factors.SolveVecTo(step, mat.NewVecDense(n, gradient)) != nil {
			break
		}
		size := mat.Norm(step, math.Inf(1))
		floats.AddScaled(weights, -min(1, longestStep/size), step.RawVector().Data)
		if size < tolerance {
			fitted := make([]float32, n)
			for i, w := range weights {
				fitted[i] = float32(w)
			}
			return fitted, nil
		}
	}
	return nil, errors.New("the fit did not converge; give it more examples")
}

// derivatives returns the gradient and the Hessian of the cross-entropy.
func derivatives(examples []Example, weights []float64) ([]float64, *mat.SymDense) {
	n := len(weights)
	gradient, hessian, block := make([]float64, n), mat.NewSymDense(n, nil), mat.NewDense(n, blockRows, nil)
	x := make([]float64, n)
	for i, example := range examples {
		for j, feature := range example.Features {
			x[j] = float64(feature)
		}
		count, chance := float64(cmp.Or(example.Count, 1)), Sigmoid(floats.Dot(weights, x))
		floats.AddScaled(gradient, count*(chance-float64(example.Label)), x)
		floats.Scale(math.Sqrt(count*chance*(1-chance)), x)
		block.SetCol(i%blockRows, x)
		if i%blockRows == blockRows-1 || i == len(examples)-1 {
			hessian.SymRankK(hessian, 1, block)
			block.Zero()
		}
	}
	return gradient, hessian
}
