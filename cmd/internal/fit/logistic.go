package fit

import (
	"context"
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"msum.example/msum/internal/salience"
)

const (
	// ridge pulls each weight toward its prior. It is slight beside a few sets'
	// examples, and decides the weights of features that a corpus never shows.
	ridge = 5
	// Newton's method has converged when no weight moves by more than tolerance.
	tolerance = 1e-3
	mostSteps = 40
	// longestStep keeps an early step from overshooting.
	longestStep = 2
	// Of the examples that no reference uses, which are nine in ten, one in
	// thinning is kept and counts for all.
	thinning = 4
	// blockRows is how many examples update the Hessian in one call.
	blockRows = 256
)

// thin drops most of the unused examples.
func thin(examples []salience.Example) (kept []salience.Example) {
	for i, example := range examples {
		if example.Used > 0 || i%thinning == 0 {
			kept = append(kept, example)
		}
	}
	return kept
}

// logistic fits a logistic regression to thinned examples by Newton's method.
func logistic(ctx context.Context, examples []salience.Example, prior []float32) ([]float32, error) {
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
	return nil, errors.New("the fit did not converge; give it more sets")
}

// derivatives returns the gradient and the Hessian of the cross-entropy.
func derivatives(examples []salience.Example, weights []float64) ([]float64, *mat.SymDense) {
	n := len(weights)
	gradient, hessian, block := make([]float64, n), mat.NewSymDense(n, nil), mat.NewDense(n, blockRows, nil)
	x := make([]float64, n)
	for i, example := range examples {
		for j, feature := range example.Features {
			x[j] = float64(feature)
		}
		count, chance := 1.0, 1/(1+math.Exp(-floats.Dot(weights, x)))
		if example.Used == 0 {
			count = thinning
		}
		floats.AddScaled(gradient, count*(chance-float64(example.Used)), x)
		floats.Scale(math.Sqrt(count*chance*(1-chance)), x)
		block.SetCol(i%blockRows, x)
		if i%blockRows == blockRows-1 || i == len(examples)-1 {
			hessian.SymRankK(hessian, 1, block)
			block.Zero()
		}
	}
	return gradient, hessian
}
