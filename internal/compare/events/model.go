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

// Odds are the chances that two articles report one event, and one running story.
type Odds struct{ Event, Thread float32 }

// Compare returns the odds of two articles of a heap.
func (m *Model) Compare(h *Heap, a, b int) Odds {
	features, across := h.Features(min(a, b), max(a, b))
	if isTemplate(&features) || !across && sharesOnlyAName(&features, &h.profiles[a], &h.profiles[b]) {
		return Odds{}
	}
	event, thread := m.Event.Within, m.Thread.Within
	if across {
		event, thread = m.Event.Across, m.Thread.Across
	}
	odds := Odds{logistic.Chance(event, features[:]), logistic.Chance(thread, features[:])}
	odds.Thread = max(odds.Thread, odds.Event)
	return odds
}

// Mean returns the mean odds of some articles with another.
func (m *Model) Mean(h *Heap, articles []int, other int) (mean Odds) {
	for _, a := range articles {
		odds := m.Compare(h, a, other)
		mean.Event += odds.Event / float32(len(articles))
		mean.Thread += odds.Thread / float32(len(articles))
	}
	return mean
}
