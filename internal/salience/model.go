package salience

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"sync"
)

// modelVersion is the version of the model file's format.
const modelVersion = 1

// A Model holds a weight for each of [WordFeatures] and of [PairFeatures].
type Model struct {
	Words, Pairs []float32
}

// modelFile names each weight, so that a later release can add a feature, at
// weight 0, and still read it.
type modelFile struct {
	Version  int                `json:"version"`
	FittedOn []string           `json:"fitted_on"`
	Words    map[string]float64 `json:"words"`
	Pairs    map[string]float64 `json:"pairs"`
}

// NOTICE.md credits the corpora. This rebuilds it, in $MSUM_DATA/news:
//
//	msum fit -c coverage.yaml --from-scratch --out model.json duc2003 duc2003-viewpoint duc2006-query \
//		mixed-mt3 mixed-mt7 rpm2-fr wikipedia-en multiling-* --updates duc2007-update
//
//go:embed model.json
var shipped []byte

var loadShipped = sync.OnceValues(func() (*Model, error) { return parse(shipped) })

// Load reads a model that "msum fit" wrote. An empty path means the one that msum ships.
func Load(path string) (*Model, error) {
	if path == "" {
		return loadShipped()
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	model, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; give a file that msum fit wrote", path, err)
	}
	return model, nil
}

func parse(data []byte) (*Model, error) {
	var file modelFile
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	if file.Version != modelVersion || file.Words == nil || file.Pairs == nil {
		return nil, fmt.Errorf("it is not a model of version %d", modelVersion)
	}
	words, wordsErr := inOrder(file.Words, WordFeatures())
	pairs, pairsErr := inOrder(file.Pairs, PairFeatures())
	return &Model{words, pairs}, cmp.Or(wordsErr, pairsErr)
}

func inOrder(byName map[string]float64, names []string) ([]float32, error) {
	weights := make([]float32, len(names))
	for name, weight := range byName {
		at := slices.Index(names, name)
		if at < 0 {
			return nil, fmt.Errorf("it has the feature %q, which this msum lacks", name)
		}
		weights[at] = float32(weight)
	}
	return weights, nil
}

// File returns the model as a file that [Load] reads. It records the corpora's names.
func (m *Model) File(fittedOn []string) ([]byte, error) {
	byName := func(weights []float32, names []string) map[string]float64 {
		named := map[string]float64{}
		for i, name := range names {
			named[name] = math.Round(float64(weights[i])*1e4) / 1e4
		}
		return named
	}
	data, err := json.MarshalIndent(modelFile{modelVersion, fittedOn, byName(m.Words, WordFeatures()), byName(m.Pairs, PairFeatures())}, "", "  ")
	return append(data, '\n'), err
}
