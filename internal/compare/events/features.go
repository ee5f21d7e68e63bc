package events

import (
	"math"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/compare/meaning"
)

// The positions of a pair's features.
const (
	bias = iota
	// Cosines of terms. Their roots tell little from nothing.
	bodyRoot
	openingRoot
	headlineRoot
	namesRoot
	// The same without names and figures, which events on one subject share.
	bodyWordingRoot
	wordingRoot
	headlineWordingRoot
	// The mean share of each one's terms that the other's body has.
	headlineFound
	openingFound
	figuresFound
	// The lesser share that it lacks: a clash takes two.
	headlineClash
	subjectClash
	figureClash
	// The cosine of the openings' common words, if their names are swapped.
	swappedWording
	// Cosines of meaning.
	senseCosine
	gistCosine
	keywordsAligned
	// What the cosines should be measured against.
	twoScripts
	gistByTwoScripts
	nameless
	sameOutlet
	logShorter
	gistByLength
	logHeap
	// Time comes last, so that it can be cleared.
	dated
	logDays
	featureCount
)

// FeatureNames lists the features of a pair of articles, in order.
func FeatureNames() []string {
	return []string{
		"bias", "body root", "opening root", "headline root", "names root", "body wording root", "wording root", "headline wording root",
		"headline found", "opening found", "figures found", "headline clash", "subject clash", "figure clash", "swapped wording",
		"sense", "gist", "keywords aligned", "two scripts", "gist by two scripts", "nameless", "same outlet",
		"log shorter", "gist by length", "log heap", "dated", "log days",
	}
}

// Features returns those of two articles, and whether their languages differ.
func (h *Heap) Features(x, y int) (f [featureCount]float32, across bool) {
	a, b := &h.profiles[x], &h.profiles[y]
	f[bias], f[bodyRoot], f[openingRoot] = 1, root(a.body.Dot(b.body)), root(a.opening.Dot(b.opening))
	f[headlineRoot], f[namesRoot] = root(a.headline.Dot(b.headline)), root(a.names.Dot(b.names))
	wording := a.wording.Dot(b.wording)
	f[wordingRoot], f[headlineWordingRoot] = root(wording), root(a.headlineWording.Dot(b.headlineWording))
	f[bodyWordingRoot] = root(a.bodyWording.Dot(b.bodyWording))
	overlap := func(ofA, ofB sparse.Vector) (mean, clash float32) {
		inB, inA := found(ofA, b.body), found(ofB, a.body)
		if len(ofA) > 0 && len(ofB) > 0 {
			clash = 1 - max(inA, inB)
		}
		return (inA + inB) / 2, clash
	}
	f[headlineFound], f[headlineClash] = overlap(a.headline, b.headline)
	f[openingFound], _ = overlap(a.opening, b.opening)
	f[figuresFound], f[figureClash] = overlap(a.figures, b.figures)
	_, f[subjectClash] = overlap(a.subjects, b.subjects)

	f[senseCosine], f[gistCosine] = meaning.Dot(a.sense, b.sense), meaning.Dot(a.gist, b.gist)
	if across = a.language != b.language; across {
		f[keywordsAligned] = h.align(a.keywords, b.keywords)
	} else if swapsNames(a, b) {
		f[swappedWording] = wording
	}
	if a.script != b.script {
		f[twoScripts], f[gistByTwoScripts] = 1, f[gistCosine]
	}
	if len(a.subjects) == 0 || len(b.subjects) == 0 {
		f[nameless] = 1
	}
	const fewWords, usualWords = 60, 150
	f[logShorter] = logarithm(float64(max(fewWords, min(a.words, b.words))) / usualWords)
	f[gistByLength] = f[gistCosine] * f[logShorter]
	// A larger heap has more look-alikes. Past these bounds, nothing was fitted.
	const small, usual, large = 15, 300, 3000
	f[logHeap] = logarithm(float64(min(max(len(h.profiles), small), large)) / usual)
	if a.outlet != "" && a.outlet == b.outlet { // Among many outlets, one's house style is no sign of one event.
		f[sameOutlet] = max(0, f[logHeap])
	}
	if days := math.Abs(a.day - b.day); !math.IsNaN(days) {
		f[dated], f[logDays] = 1, logarithm(1+math.Floor(days))
	}
	return f, across
}

func logarithm(x float64) float32 { return float32(math.Log(x)) }

// isTemplate is a guard. Where two articles open in much the same words, but
// with other names in the same places, they tell two events in one stock
// wording: two quakes, or two firms' results. Real heaps have too few such
// pairs for a model to learn them.
func isTemplate(f *[featureCount]float32) bool {
	const leastWording = 0.6
	return f[swappedWording] >= leastWording
}

// sharesOnlyAName is a guard too: one person's pension law and hiking accident
// are unrelated. Many shared names say more, as in German, where every noun looks like one.
func sharesOnlyAName(f *[featureCount]float32, a, b *profile) bool {
	const leastWording, longestName = 0.15, 4
	if f[bodyWordingRoot] >= leastWording {
		return false
	}
	shared := 0
	for _, name := range a.names {
		if b.names.Has(name.Term) {
			shared++
		}
	}
	return shared <= longestName
}

// found returns the share of a unit vector's squared weight that is on terms of another.
func found(v, in sparse.Vector) (share float32) {
	for _, entry := range v {
		if in.Has(entry.Term) {
			share += float32(entry.Weight * entry.Weight)
		}
	}
	return share
}

// align pairs each keyword with the other article's nearest in meaning, and
// returns the weighted mean of their squared cosines.
func (h *Heap) align(a, b sparse.Vector) (mean float32) {
	var theirs [keywords][meaning.Dimensions]float32
	var mine [meaning.Dimensions]float32
	var theirBest [keywords]float32
	for j, y := range b {
		meaning.Embed(theirs[j][:], h.terms[y.Term].spelling)
	}
	for _, x := range a {
		meaning.Embed(mine[:], h.terms[x.Term].spelling)
		var best float32
		for j, y := range b {
			cosine := meaning.Dot(mine[:], theirs[j][:])
			if x.Term == y.Term {
				cosine = 1
			}
			best, theirBest[j] = max(best, cosine), max(theirBest[j], cosine)
		}
		mean += float32(x.Weight * x.Weight * best * best / 2)
	}
	for j, y := range b {
		mean += float32(y.Weight * y.Weight * theirBest[j] * theirBest[j] / 2)
	}
	return mean
}
