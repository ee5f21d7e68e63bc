package stories

import (
	"math"

	"msum.example/msum/stages"
)

const (
	// farDiscount is what reports long apart lose of their affinity. More parts
	// like events, and less holds a story that runs for months.
	farDiscount = 0.15
	// nearDays is the gap at which two single reports lose half of that.
	nearDays = 10
)

// A period describes the days of some articles by their number, sum and sum of squares.
type period struct{ count, sum, squares float64 }

func periodOf(document *stages.Document) period {
	const secondsPerDay = 24 * 60 * 60
	day, dated := document.Day()
	if !dated {
		return period{}
	}
	number := float64(day.Unix() / secondsPerDay)
	return period{1, number, number * number}
}

func (p period) with(other period) period {
	return period{p.count + other.count, p.sum + other.sum, p.squares + other.squares}
}

func (p period) mean() float64 { return p.sum / p.count }

func (p period) deviation() float64 { return math.Sqrt(max(0, p.squares/p.count-p.mean()*p.mean())) }

// nearness falls from 1 with the gap between two periods, more slowly if they
// are long. It is 1 if either has no date.
func (p period) nearness(other period) float64 {
	if p.count == 0 || other.count == 0 {
		return 1
	}
	gap := math.Abs(p.mean() - other.mean())
	return 1 - farDiscount*gap/(gap+nearDays+p.deviation()+other.deviation())
}
