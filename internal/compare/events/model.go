package events

import (
	_ "embed"
	"encoding/json"
	"sync"

	"msum.example/msum/internal/base/logistic"
)

// A Model answers both questions about two articles.
type Model struct {
	Features []string `json:"features"`
	Event    Weights  `json:"event"`
	Thread   Weights  `json:"thread"`
}

// Weights are those of the features, for articles in one language and in two.
type Weights struct {
	Within []float32 `json:"within"`
	Across []float32 `json:"across"`
}

//go:generate go run ../../../cmd/learn/events model.json

//go:embed model.json
var shipped []byte

// Shipped returns the model that is built in.
func Shipped() *Model { return loadShipped() }

var loadShipped = sync.OnceValue(func() (m *Model) {
	if err := json.Unmarshal(shipped, &m); err != nil {
		panic("events: model.json: " + err.Error())
	}
	return m
})

// Threshold is the chance from which two articles are usually taken to belong together.
const Threshold = 0.5

// Odds are the chances that two articles or groups report one event, and one running story.
type Odds struct{ Event, Thread float32 }

// Compare returns the odds of two profiles of a heap.
func (m *Model) Compare(h *Heap, a, b *Profile) Odds {
	pair := h.Pair(a, b)
	if pair.Barred || pair.strangers {
		return Odds{}
	}
	event := max(pair.least, m.Event.Chance(&pair))
	return Odds{event, max(event, m.Thread.Chance(&pair))}
}

// Chance applies the weights to a pair, each set as far as the pair's languages call for it.
func (w *Weights) Chance(pair *Pair) float32 {
	var weights [featureCount]float32
	for i, within := range w.Within {
		weights[i] = within + float32(pair.Apart*(w.Across[i]-within))
	}
	return logistic.Chance(weights[:], pair.Features[:])
}
