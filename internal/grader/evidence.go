package grader

import (
	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

const (
	// mostWitnesses is how many reports a line is compared with: an even sample of a larger set's.
	mostWitnesses = 24
	// opening is how many sentences of a report tell its news.
	opening = 2
)

// A witness is a report that lines are compared with.
type witness struct {
	document int
	day      float32
	opening  [][]float32
}

// A spread says which witnesses have a term, a bit for each.
type spread struct{ opening, anywhere uint32 }

// evidence is what a set says about the worth of any one line of it.
type evidence struct {
	set     *stages.Set
	lexicon *lexicon.Words
	judge   *standalone.Judge

	// places counts the news sentences before each one in its report.
	places  []int32
	reports []report
	// days is the time from the first report to the last.
	days      float32
	witnesses []witness
	spreads   []spread
	vectors   map[int][]float32
	// centre is the mean meaning of the witnesses' openings.
	centre []float32
	// theme is the summed squares of the content words' chances, and bestRank the highest rank.
	theme, bestRank float32
	// originals is the share of the graded sentences that are no machine translations.
	originals float32
	lastUse   []use
}

// A use says which line last looked back at a term, counted from 1, and whether the sentence just before has it.
type use struct {
	by       int32
	previous bool
}

// gather prepares for the grading of some sentences.
func gather(set *stages.Set, graded []int) *evidence {
	words, terms := lexicon.NewWords(set), len(set.Terms.Stems)
	e := &evidence{
		set: set, lexicon: words, judge: standalone.NewJudge(words), places: Places(set), spreads: make([]spread, terms),
		lastUse: make([]use, terms), vectors: map[int][]float32{}, centre: make([]float32, meaning.Dimensions),
	}
	e.listReports()
	var independent []int
	for d, r := range e.reports {
		if len(r.news) > 0 && set.SourceOf(d) == d {
			independent = append(independent, d)
		}
	}
	sampled := min(len(independent), mostWitnesses)
	for i := range sampled {
		e.call(independent[i*len(independent)/sampled])
	}
	unit(e.centre)
	for term, stop := range set.Terms.Stop {
		if chance := e.chanceOf(int32(term)); !stop {
			e.theme += chance * chance
		}
	}
	for _, sentence := range graded {
		e.bestRank = max(e.bestRank, e.rank(sentence))
		e.originals += num.Flag(set.OriginOf(sentence) != stages.MT) / float32(len(graded))
	}
	return e
}

// chanceOf returns that of a summary's using a term.
func (e *evidence) chanceOf(term int32) float32 { return min(1, e.set.Concepts.Terms[term]) }

func (e *evidence) rank(sentence int) float32 {
	if e.set.Ranks == nil {
		return 0
	}
	return float32(max(0, e.set.Ranks[sentence]))
}

// isNews tells a report's sentences from its captions and the like, which get no rank.
func isNews(set *stages.Set, sentence int) bool {
	return set.IsEligible(sentence) || set.Ranks != nil && set.Ranks[sentence] > 0
}

// Places returns, for each sentence, how many come before it in its report, leaving out captions and the like.
func Places(set *stages.Set) []int32 {
	places := make([]int32, len(set.Sentences))
	for i := range places {
		if !set.OpensDocument(i) {
			if places[i] = places[i-1]; isNews(set, i-1) {
				places[i]++
			}
		}
	}
	return places
}

func (e *evidence) call(document int) {
	r := &e.reports[document]
	w, bit := witness{document: document, day: r.day}, uint32(1)<<len(e.witnesses)
	for place, sentence := range r.news {
		var opens uint32
		if place < opening {
			opens, w.opening = bit, append(w.opening, e.meaningOf(sentence))
			for i, value := range e.meaningOf(sentence) {
				e.centre[i] += value
			}
		}
		for _, term := range e.set.Terms.Of(sentence) {
			e.spreads[term].opening |= opens
			e.spreads[term].anywhere |= bit
		}
	}
	e.witnesses = append(e.witnesses, w)
}

func (e *evidence) meaningOf(sentence int) []float32 {
	if e.vectors[sentence] == nil {
		e.vectors[sentence] = meaning.Of(e.set.Text(e.set.Sentences[sentence].Span))
	}
	return e.vectors[sentence]
}
