package main

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"msum.example/msum/internal/base/logistic"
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
	return logistic.Sigmoid(m.logOdds(x))
}

// regress leaves out the pairs that share no term, since the model never sees them.
func regress(examples []example) (m model, err error) {
	var rows []logistic.Example
	for _, e := range examples {
		if e.features[simfinder.Stems] > 0 {
			row := logistic.Example{Features: []float32{1}, Label: float32(e.same)}
			for _, feature := range e.features {
				row.Features = append(row.Features, float32(feature))
			}
			rows = append(rows, row)
		}
	}
	weights, err := logistic.Fit(context.Background(), rows, make([]float32, 1+len(m.weights)), ridge*float64(len(rows)))
	if err != nil {
		return m, err
	}
	for i := range m.weights {
		m.weights[i] = float64(weights[1+i])
	}
	return m, nil
}

// calibrate sets the bias so that the share falseAlarms of the unrelated news
// pairs reach the threshold. A fitted bias would reflect only how many pairs of
// each kind the corpora happen to have.
func (m *model) calibrate(examples []example) {
	var unrelated []float64
	for _, e := range examples {
		if e.group == sameArticle {
			unrelated = append(unrelated, m.logOdds(e.features))
		}
	}
	slices.Sort(unrelated)
	m.bias = math.Log(simfinder.Threshold/(1-simfinder.Threshold)) - stat.Quantile(1-falseAlarms, stat.Empirical, unrelated, nil)
}
