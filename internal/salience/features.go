package salience

import (
	"math"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/text/lexicon"
)

// The features describe a word or a pair by where and how often it is used,
// and by its broad class. None names a word, so one model serves every language.

func sharedNames() []string {
	return []string{
		"bias", "log limit", "log length", "log sources",
		"log count", "used once", "log density", "log documents",
		"lead share", "in a lead", "in a lead × log limit", "in a lead × log length", "log place",
		"set has headlines", "in a headline",
		"central", "short", "quoting", "personal", "reporting", "typical", "extreme date", "translated only",
		"original share", "translated share of set", "log count × translated share",
		"set has query", "in query", "log relevant", "best relevant", "log place under query",
		"set has known", "known share", "recent under known", "log place under known",
	}
}

// WordFeatures names the features of a word, in order.
func WordFeatures() []string {
	return append(sharedNames(), "rarity", "rarity × log count", "capital", "is number", "is day", "is reporting verb", "is speaker")
}

// PairFeatures names the features of a pair, in order.
func PairFeatures() []string {
	return append(sharedNames(), "left odds", "lesser odds", "left is stop", "right is stop", "right log count",
		"binds", "both are capital", "punctuated", "log reordered",
		"has day", "has reporting verb")
}

// mostFeatures is room for the features of either kind.
const mostFeatures = 48

// The sizes of a usual summary and set, in words. Beyond the limits, lengths
// and numbers of sources that models are fitted on, size says nothing more.
const (
	usualLimit, longestLimit    = 100, 300
	usualLength, shortestLength = 4000, 1500
	mostSources                 = 30
)

// context holds the features that are the same throughout a set.
type context struct {
	logLimit, logLength, logSources, perSource, perKnown float32
	hasHeadlines, hasQuery, hasKnown, hasOriginals       float32
	translated                                           float32
	// scale shrinks the counts of a set with more than mostSources to what a sample of that many would give.
	scale float32
}

func (e *evidence) context() context {
	scale := min(1, num.Ratio(mostSources, e.sources))
	var originals float32
	for _, r := range e.reports {
		originals += r.original
	}
	return context{
		translated:   1 - num.Ratio(originals, e.sources),
		logLimit:     log(float32(min(max(e.set.Request.Limit.Words(), usualLimit), longestLimit)) / usualLimit),
		logLength:    log(max(scale*e.length, shortestLength) / usualLength),
		logSources:   log(max(scale*e.sources, 1)),
		perSource:    num.Ratio(1, e.sources),
		perKnown:     num.Ratio(1, float32(len(e.outside.knownText))),
		hasHeadlines: num.Flag(len(e.outside.headlines) > 0),
		hasQuery:     num.Flag(e.outside.asked != nil),
		hasKnown:     num.Flag(e.outside.known != nil),
		hasOriginals: num.Flag(originals > 0),
		scale:        scale,
	}
}

func (c *context) appendShared(x []float32, t *tally, logCount float32) []float32 {
	perUse, perDocument := 1/t.count, 1/t.documents
	inLead, logPlace := min(1, c.scale*t.leads), log(c.scale*t.place)
	var logRelevant float32
	if c.hasQuery > 0 {
		const floor = 0.1 // Keeps the logarithm of no relevance finite.
		logRelevant = log(floor + c.scale*t.relevant)
	}
	return append(x,
		1, c.logLimit, c.logLength, c.logSources,
		logCount, num.Flag(c.scale*t.count <= 1), log(c.scale*t.density), log(c.scale*t.documents),
		t.leads*c.perSource, inLead, inLead*c.logLimit, inLead*c.logLength, logPlace,
		c.hasHeadlines, min(1, c.scale*t.headlines),
		t.central*perUse, t.short*perUse, t.quoting*perUse, t.personal*perUse, t.reporting*perUse,
		t.typical*perDocument, t.extreme*perDocument, c.hasOriginals*num.Flag(t.original == 0),
		c.hasOriginals*(t.original*perDocument+c.translated-1), c.translated, c.translated*logCount,
		c.hasQuery, t.asked, logRelevant, t.bestRelevant, c.hasQuery*logPlace,
		c.hasKnown, t.known*c.perKnown, c.hasKnown*t.recent*perDocument, c.hasKnown*logPlace)
}

// A word is what the features of pairs need of each of their words.
type word struct {
	odds, logCount, rarity, capital, stop, number float32
	class                                         lexicon.Class
}

func (e *evidence) describe(term int, t *tally, c *context) word {
	stem := e.set.Terms.Stems[term]
	return word{
		logCount: log(c.scale * t.count), rarity: e.set.Terms.Rarity[term], capital: t.marked / t.count,
		stop: num.Flag(e.set.Terms.Stop[term]), number: num.Flag(stem != "" && '0' <= stem[0] && stem[0] <= '9'), class: e.classes[term],
	}
}

func (c *context) appendWord(x []float32, t *tally, w *word) []float32 {
	return append(c.appendShared(x, t, w.logCount), w.rarity, w.rarity*w.logCount, w.capital, w.number,
		num.Flag(w.class&lexicon.Day != 0), num.Flag(w.class&lexicon.Reporting != 0), num.Flag(w.class&lexicon.Speaker != 0))
}

func (c *context) appendPair(x []float32, t *tally, left, right *word) []float32 {
	logCount, class := log(c.scale*t.count), left.class|right.class
	return append(c.appendShared(x, t, logCount), left.odds, min(left.odds, right.odds), left.stop, right.stop, right.logCount,
		logCount-min(left.logCount, right.logCount), left.capital*right.capital, t.marked/t.count, log(1+t.reordered/t.count),
		num.Flag(class&lexicon.Day != 0), num.Flag(class&lexicon.Reporting != 0))
}

// log is the natural logarithm to within 0.006, which the fit absorbs, at a
// fraction of the cost: the exponent, and a parabola through the mantissa.
func log(x float32) float32 {
	bits := math.Float32bits(x)
	m := math.Float32frombits(bits&0x7fffff|0x3f800000) - 1
	return (float32(int32(bits>>23)-127) + m + 0.3466*m*(1-m)) * math.Ln2
}
