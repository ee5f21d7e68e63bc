package claims

import (
	"cmp"
	"math"
	"strings"

	"msum.example/msum/stages"
)

// A report is a document, and what has been worked out about it.
type report struct {
	*stages.Document
	// Its sentences run from one up to the other.
	from, to int
	// time is in days, if it has a date.
	time float64
	// voiced holds once the voices of its sentences are marked.
	voiced bool
}

func (x *Index) reportOf(sentence int) *report {
	if x.reports == nil {
		const day = 24 * 60 * 60
		first := x.set.FirstSentences()
		x.reports = make([]report, len(x.set.Documents))
		for d := range x.reports {
			instant, _ := x.set.Documents[d].Instant()
			x.reports[d] = report{Document: &x.set.Documents[d], from: first[d], to: first[d+1], time: float64(instant.Unix()) / day}
		}
	}
	return &x.reports[x.set.Sentences[sentence].Document]
}

// compare is 0 unless one report is surely the earlier.
func (r *report) compare(other *report) int {
	if strings.HasPrefix(r.Date, other.Date) || strings.HasPrefix(other.Date, r.Date) {
		return 0
	}
	return cmp.Compare(r.time, other.time)
}

func (r *report) precedes(other *report) bool { return r.compare(other) < 0 }

// distance is the logarithm of the days between two reports, and 0 unless both are dated.
func (r *report) distance(other *report) float32 {
	const longest = 30
	if r.Date == "" || other.Date == "" {
		return 0
	}
	return float32(math.Log1p(min(math.Abs(r.time-other.time), longest)))
}
