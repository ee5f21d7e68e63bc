package main

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"

	"msum.example/msum/simfinder"
)

// ridge shrinks the weights. The features overlap, and with less they cancel
// each other with large weights of opposite sign.
const ridge = 1e-4

// falseAlarms is the share of pairs within one article that may reach the
// threshold. Such pairs are on one topic and seldom say the same. A larger
// share gives larger and looser clusters.
const falseAlarms = 0.02

type model struct {
	bias    float64
	weights simfinder.Features
}

func (m model) logOdds(x simfinder.Features) float64 {
	return m.bias + floats.Dot(m.weights[:], x[:])
}

func (m model) similarity(x simfinder.Features) float64 {
	if x[simfinder.Stems] == 0 {
		return 0
	}
	return 1 / (1 + math.Exp(-m.logOdds(x)))
}

// regress is logistic regression with a ridge penalty. Pairs that share no
// term are left out, since the model never sees them.
func regress(examples []example) (model, error) {
	examples = slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return e.features[simfinder.Stems] == 0 })
	unpack := func(x []float64) model { return model{x[0], simfinder.Features(x[1:])} }
	n := float64(len(examples))
	problem := optimize.Problem{
		Func: func(x []float64) float64 {
			m, loss := unpack(x), ridge/2*floats.Dot(x[1:], x[1:])
			for _, e := range examples {
				z := m.logOdds(e.features)
				loss += (floats.LogSumExp([]float64{0, z}) - e.same*z) / n
			}
			return loss
		},
		Grad: func(gradient, x []float64) {
			m := unpack(x)
			floats.ScaleTo(gradient, ridge, x)
			gradient[0] = 0
			for _, e := range examples {
				residual := (m.similarity(e.features) - e.same) / n
				gradient[0] += residual
				floats.AddScaled(gradient[1:], residual, e.features[:])
			}
		},
	}
	start := make([]float64, 1+len(simfinder.Features{}))
	result, err := optimize.Minimize(problem, start, &optimize.Settings{GradientThreshold: 1e-7}, &optimize.BFGS{})
	if err != nil {
		return model{}, err
	}
	return unpack(result.X), nil
}

// calibrate moves the bias so that the share falseAlarms of the unrelated news
// pairs reach the threshold. The fitted bias reflects only how many pairs of
// each kind the corpora happen to have.
func (m *model) calibrate(examples []example) {
	var unrelated []float64
	for _, e := range examples {
		if e.group == sameArticle {
			unrelated = append(unrelated, m.logOdds(e.features))
		}
	}
	slices.Sort(unrelated)
	m.bias += math.Log(simfinder.Threshold/(1-simfinder.Threshold)) - stat.Quantile(1-falseAlarms, stat.Empirical, unrelated, nil)
}
