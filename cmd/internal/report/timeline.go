package report

import (
	"cmp"
	"slices"
	"strings"

	"msum.example/msum"
	"msum.example/msum/stages"
)

// A day holds the reports that appeared on it. Undated ones have no Date.
type day struct {
	Date    string
	Reports []timed
}

// A timed is a report with the numbers of the summary's sentences that it gave, and that it agrees with.
type timed struct {
	article
	Gave, Agrees []int
}

// Details leaves out the day, under which the report is listed.
func (t timed) Details() []string {
	_, clock, _ := strings.Cut(t.when(), " ")
	return t.details(clock)
}

// dayLabel returns the day of a summary's sentence, or "" if they all tell of one day.
// Out of its report, a line's "yesterday" or "is missing" is clear only beside it.
func dayLabel(sentences []msum.Sentence, i int) string {
	own := sentences[i].Date
	if slices.ContainsFunc(sentences, func(other msum.Sentence) bool { return other.Date != "" && other.Date != own }) {
		return own
	}
	return ""
}

// timelineOf lists every report of a result by day, the earliest first. A
// translation stands in for its original.
func timelineOf(r *msum.Result) []day {
	reports := make([]timed, len(r.Set.Documents))
	for i := range reports {
		reports[i].article = articleOf(r.Set.Documents, i)
	}
	for i, sentence := range r.Sentences {
		for _, document := range sentence.Support {
			if report := &reports[document]; document == sentence.Document {
				report.Gave = append(report.Gave, i+1)
			} else {
				report.Agrees = append(report.Agrees, i+1)
			}
		}
	}
	replaced := stages.Replaced(r.Set.Documents)
	reports = slices.DeleteFunc(reports, func(t timed) bool { return replaced[t.Position] })
	const undatedLast = "~"
	slices.SortStableFunc(reports, func(a, b timed) int {
		if byDay := cmp.Compare(cmp.Or(a.DayText(), undatedLast), cmp.Or(b.DayText(), undatedLast)); byDay != 0 {
			return byDay
		}
		return a.CompareDate(b.Document)
	})
	var days []day
	for _, report := range reports {
		if date := report.DayText(); len(days) == 0 || days[len(days)-1].Date != date {
			days = append(days, day{Date: date})
		}
		last := &days[len(days)-1]
		last.Reports = append(last.Reports, report)
	}
	return days
}
