package grader

import (
	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/base/num"
)

// A Step is a line in its place after the first lines of a brief.
type Step struct {
	// Grade is the line's own, and Fresh the chance that it repeats no earlier line.
	Grade, Fresh float32
	// Reports counts those of the set.
	Reports int

	// Continues holds if the line before is the sentence before it in its report, and Stays if it is of that report at all.
	Continues, Stays bool
	// Climbs holds if its report has it above a line that is printed already.
	Climbs bool
	// Reopens holds for a report's first sentence, if an earlier line is of the same day's news.
	Reopens bool
	// GoesBack holds if it is days older than the lead, and gives no date that would show it.
	GoesBack bool

	// Cut holds if it is shortened, Links if it has a word such as "Instead" or "this", and Leans if its subject is such as "the deal".
	Cut, Links, Leans bool
	// Unmet counts the surnames and phrases that it takes from its report and no earlier line has.
	Unmet int
	// Told is the share of its weight that earlier lines have.
	Told float32
}

func (s *Step) describe(v *vector) {
	const (
		floor                  = 0.01 // Keeps a logarithm finite.
		mostReports, mostUnmet = 10, 2
	)
	v.add("bias", 1)
	v.add("log grade", num.Log(floor+s.Grade))
	v.add("log fresh", num.Log(floor+s.Fresh))
	v.add("reports", float32(min(s.Reports, mostReports))/mostReports)
	v.add("continues", num.Flag(s.Continues))
	v.add("stays", num.Flag(s.Stays))
	v.add("climbs", num.Flag(s.Climbs))
	v.add("reopens", num.Flag(s.Reopens))
	v.add("goes back", num.Flag(s.GoesBack))
	v.add("cut", num.Flag(s.Cut))
	v.add("links", num.Flag(s.Links && !s.Continues))
	v.add("leans", num.Flag(s.Leans && !s.Continues))
	v.add("unmet", float32(min(s.Unmet, mostUnmet)))
	v.add("told", s.Told)
}

// Features returns what a model of steps is fitted to.
func (s *Step) Features() (names []string, values []float32) {
	v := vector{names: &names}
	s.describe(&v)
	return names, v.values
}

// A Reader rates steps. It is for one goroutine.
type Reader struct {
	weights []float32
	vector
}

// NewReader returns a reader with the model's taste.
func (m *Model) NewReader() *Reader { return &Reader{weights: m.Passes} }

// Passes returns the chance that an editor finds no fault with a step.
func (r *Reader) Passes(s *Step) float32 {
	r.values = r.values[:0]
	s.describe(&r.vector)
	return logistic.Chance(r.weights, r.values)
}
