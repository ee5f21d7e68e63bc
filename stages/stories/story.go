package stories

import (
	"math"

	"msum.example/msum/internal/base/sparse"
)

// The figures in docs/digest.md come from these values, on every corpus.
const (
	// leastAffinity decides a merge. Higher splits stories, and lower joins like events.
	leastAffinity = 0.16
	// usualCohesion is the mean similarity expected of reports on one event. It
	// weighs as much as priorReports further reports would.
	usualCohesion, priorReports = 0.27, 3
	// leastCohesion keeps a loose story from growing ever looser. Higher splits long ones.
	leastCohesion = 0.8
	// mostLopsided bounds the favour for joining a larger story, so that a very
	// large one does not gather strangers.
	mostLopsided = 7
	// nearCopy is the similarity from which two articles are one report.
	nearCopy = 0.8
	// storyTerms is the fewest terms that a story keeps as it grows.
	storyTerms = 400
)

// A story is a cluster of articles in the making.
type story struct {
	documents []int
	// reports counts the articles, and near copies as one.
	reports float64
	// sum adds up the vectors of the reports, and within their similarities, pair by pair.
	sum    sparse.Vector
	within float64
	days   period
}

// cohesion is the mean similarity of the story's reports, as a multiple of
// the usual one. It starts at 1, and moves away as reports are added.
func (s *story) cohesion() float64 {
	return max(leastCohesion, (2*s.within/s.reports/usualCohesion+priorReports)/(s.reports-1+priorReports))
}

// affinity is the mean similarity of two stories' reports (average linkage),
// measured against what each story asks of its own: two tight stories on one
// country stay apart, and the parts of a loose one come together. A stray
// report needs less to join a large story than to found one, since a mean
// over many reports is surer, and reports far apart in time need more.
// Between is the inner product of their sums.
func affinity(a, b *story, between float32) float64 {
	mean := float64(between) / (a.reports * b.reports)
	if a.reports*b.reports == 1 && mean >= nearCopy {
		return math.MaxFloat32 * mean // Before any other merge.
	}
	lopsided := min(mostLopsided, max(a.reports/b.reports, b.reports/a.reports))
	return mean / (a.cohesion() * b.cohesion()) * math.Sqrt(lopsided) * a.days.nearness(b.days)
}

// take moves another story's articles into this one. Near copies stay one report, their mean.
func (s *story) take(other *story, between float32) {
	if s.sum = s.sum.Plus(other.sum); len(s.sum) > 2*storyTerms {
		s.sum = s.sum.Top(storyTerms)
	}
	if s.reports*other.reports == 1 && between >= nearCopy {
		s.sum = s.sum.Unit()
	} else {
		s.reports, s.within = s.reports+other.reports, s.within+other.within+float64(between)
	}
	s.documents, s.days = append(s.documents, other.documents...), s.days.with(other.days)
	*other = story{}
}
