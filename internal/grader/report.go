package grader

import (
	"math"
	"slices"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lexicon"
)

const (
	// manner is how many sentences of a report show what kind of writing it is.
	manner = 10
	// longestStory is in days. An older report counts as being that old.
	longestStory = 365
)

// A report is what is known of a document as a whole.
type report struct {
	// news lists its sentences, without captions and the like.
	news []int
	// day counts from the set's first report. An undated one has the middle.
	day float32
	// later is the share of the reports that came on later days.
	later float32

	// The rest is filled when first asked for.
	styled bool
	// headline is the meaning of its own, or nil.
	headline []float32
	// typical is how close its first sentence is to the other witnesses' openings.
	typical float32
	// The shares of its first sentences that cite someone, and that speak in the writer's own voice.
	citing, opining float32
}

func (e *evidence) listReports() {
	set := e.set
	e.reports = make([]report, len(set.Documents))
	for i, sentence := range set.Sentences {
		if isNews(set, i) {
			e.reports[sentence.Document].news = append(e.reports[sentence.Document].news, i)
		}
	}
	const secondsInDay = 24 * 60 * 60
	days := slices.Repeat([]float32{float32(math.NaN())}, len(e.reports))
	var sorted []float32
	for d := range days {
		if day, ok := set.Documents[d].Day(); ok && len(e.reports[d].news) > 0 {
			days[d] = float32(day.Unix() / secondsInDay)
			sorted = append(sorted, days[d])
		}
	}
	if len(sorted) == 0 {
		return
	}
	slices.Sort(sorted)
	e.days = min(sorted[len(sorted)-1]-sorted[0], longestStory)
	for d, day := range days {
		r := &e.reports[d]
		if r.day = e.days / 2; !math.IsNaN(float64(day)) {
			upTo, _ := slices.BinarySearch(sorted, day+1)
			r.day, r.later = max(0, e.days-(sorted[len(sorted)-1]-day)), float32(len(sorted)-upTo)/float32(len(sorted))
		}
	}
}

// reportOf returns the report of a sentence.
func (e *evidence) reportOf(sentence int) *report {
	document := e.set.Sentences[sentence].Document
	r := &e.reports[document]
	if r.styled {
		return r
	}
	r.styled = true
	if headline := e.set.Documents[document].Headline; headline != "" {
		r.headline = meaning.Of(headline)
	}
	first := r.news[:min(len(r.news), manner)]
	for _, sentence := range first {
		opines := false
		for word := e.lexicon.First(sentence); word.Exists(); word = word.Next() {
			opines = opines || word.Is(lexicon.Speaker) && !word.Is(lexicon.Quoted)
		}
		r.citing += num.Flag(e.lexicon.Of(sentence)&lexicon.Reporting != 0) / float32(len(first))
		r.opining += num.Flag(opines) / float32(len(first))
	}
	var others float32
	for _, w := range e.witnesses {
		if w.document != document {
			r.typical, others = r.typical+w.closeness(e.meaningOf(first[0])), others+1
		}
	}
	r.typical = num.Ratio(r.typical, others)
	return r
}
