package events

import (
	"math"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/compare/meaning"
)

// The positions of a pair's features.
const (
	bias = iota
	// Cosines of terms. Their roots tell little from nothing.
	bodyRoot
	openingRoot
	namesRoot
	// The same without names and figures, which events on one subject share.
	bodyWordingRoot
	headlineWordingRoot
	logSharedWords
	// The mean share of each one's opening that the other has.
	openingFound
	// What each says, and the other never does.
	headlineClash
	nameClash
	figureClash
	weekdayClash
	// Cosines of meaning. Keywords are aligned only across languages.
	headlineMeaning
	openingMeaning
	bodyMeaning
	keywordsAligned
	// What the cosines should be measured against.
	crowd
	twoScripts
	meaningByTwoScripts
	nameless
	sameOutlet
	logShorter
	meaningByLength
	logHeap
	// How much the articles of each group differ. Means are nearer than their articles.
	lesserSpread
	greaterSpread
	meaningSpread
	// The root of the mean cosine between their articles.
	articlesRoot
	// Time comes last, so that it can be cleared.
	dated
	logDays
	daysByLength
	featureCount
)

// FeatureNames lists the features of a pair, in order.
func FeatureNames() []string {
	return []string{
		"bias", "body root", "opening root", "names root", "body wording root", "headline wording root", "log shared words", "opening found",
		"headline clash", "name clash", "figure clash", "weekday clash", "headline meaning", "opening meaning", "body meaning", "keywords aligned",
		"crowd", "two scripts", "meaning by two scripts", "nameless", "same outlet", "log shorter", "meaning by length", "log heap",
		"lesser spread", "greater spread", "meaning spread", "articles root", "dated", "log days", "days by length",
	}
}

// A Pair is what the models see of two profiles.
type Pair struct {
	Features [featureCount]float32
	// Apart runs from 0 for the same mix of languages to 1 for none in common.
	Apart float32
	// Barred says that a guard keeps the two apart, whatever the models say.
	Barred bool
	// strangers says so too, of a pair from which the models can still learn.
	strangers bool
	// least is the chance of one event that a guard vouches for.
	least float32
}

func (p *Profile) nearness(other *Profile, view int) float32 {
	return meaning.Dot(p.meanings[view][:], other.meanings[view][:])
}

// spread is 0 for a short article and its copies. It grows as a group's articles
// differ, and with the terms that a long one has no room for.
func (p *Profile) spread() float32 { return max(0, 1-p.squares[body].all()) }

// distance is 0 for like mixes, and 1 for those with nothing in common.
func distance(a, b mix) float32 {
	const rounding = 1e-5
	if d := 1 - a.Dot(b)/num.Root(a.Dot(a)*b.Dot(b)); d > rounding {
		return d
	}
	return 0
}

// Pair compares two profiles.
func (h *Heap) Pair(a, b *Profile) (pair Pair) {
	f, o := &pair.Features, overlapOf(a, b)
	f[bias], f[bodyRoot], f[openingRoot] = 1, num.Root(o.cosine(body, anyKind)), num.Root(o.cosine(opening, anyKind))
	f[namesRoot], f[bodyWordingRoot] = num.Root(o.cosine(body, name)), num.Root(o.cosine(body, common))
	f[headlineWordingRoot], f[logSharedWords] = num.Root(o.cosine(headline, common)), num.Log(float32(1+o.count[common]))
	ofA, ofB := o.found(opening, anyKind)
	f[openingFound], f[headlineClash] = (ofA+ofB)/2, o.clash(headline, anyKind)
	f[nameClash], f[figureClash], f[weekdayClash] = o.clash(opening, name), o.clash(opening, figure), o.clash(opening, weekday)

	f[headlineMeaning], f[openingMeaning], f[bodyMeaning] = a.nearness(b, headline), a.nearness(b, opening), a.nearness(b, body)
	if pair.Apart = distance(a.languages, b.languages); pair.Apart > 0 {
		f[keywordsAligned] = pair.Apart * h.align(a.keys, b.keys)
	}
	f[crowd], f[twoScripts] = (a.crowd+b.crowd)/2, distance(a.scripts, b.scripts)
	f[meaningByTwoScripts] = f[twoScripts] * f[bodyMeaning]
	f[nameless] = num.Flag(a.squares[opening][name] == 0 || b.squares[opening][name] == 0)
	f[logShorter] = min(a.logWords, b.logWords)
	f[meaningByLength] = f[bodyMeaning] * f[logShorter]
	// A larger heap has more look-alikes. Past these bounds, nothing was fitted.
	const small, usual, large = 15, 300, 3000
	f[logHeap] = num.Log(float32(min(max(len(h.profiles), small), large)) / usual)
	// Among many outlets, one's house style is no sign of one event.
	f[sameOutlet] = a.outlets.Dot(b.outlets) * max(0, f[logHeap])
	f[lesserSpread], f[greaterSpread] = min(a.spread(), b.spread()), max(a.spread(), b.spread())
	f[meaningSpread] = 1 - a.accord[body]*b.accord[body]
	f[articlesRoot] = num.Root(o.products[body].all())
	if a.dated > 0 && b.dated > 0 {
		f[dated], f[logDays] = 1, num.Log(1+float32(math.Abs(a.day-b.day)))
		f[daysByLength] = f[logDays] * f[logShorter]
	}
	// These guards read wording, which two languages do not share.
	const nearlyAlike = 0.1
	pair.Barred = pair.Apart < nearlyAlike && (o.isTemplate() || o.sharesOnlyAName())
	pair.strangers = f[twoScripts] < nearlyAlike && o.namesOthers()
	pair.least = o.leastChance()
	return pair
}

// align pairs each keyword with the other article's nearest in meaning, and
// returns the weighted mean of their squared cosines.
func (h *Heap) align(a, b sparse.Vector) (mean float32) {
	var theirs [keyTerms][]float32
	var theirBest [keyTerms]float32
	for j, y := range b {
		theirs[j] = h.terms[y.Term].meaning()
	}
	for _, x := range a {
		mine, best := h.terms[x.Term].meaning(), float32(0)
		for j := range b {
			cosine := meaning.Dot(mine, theirs[j])
			best, theirBest[j] = max(best, cosine), max(theirBest[j], cosine)
		}
		mean += float32(x.Weight * x.Weight * best * best / 2)
	}
	for j, y := range b {
		mean += float32(y.Weight * y.Weight * theirBest[j] * theirBest[j] / 2)
	}
	return mean
}
