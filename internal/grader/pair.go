package grader

import (
	"math"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lexicon"
)

// earlyContent is how many content words of a line hold its subject and verb.
const earlyContent = 6

// A company is the lines of a set that are compared with one another. What all
// of them share, in words or meaning, is no sign that two tell one fact.
type company struct {
	lines []*line
	// leads holds each line's chance as a lead, and novel the unit vector of what it means beyond their mean.
	leads []float32
	novel [][]float32
	// rarity is each term's inverse frequency among the lines, and mass its sum over each line.
	rarity, mass []float32
	// place is one more than each term's position in the line in hand, or 0.
	place []int32
	held  *line
}

func newCompany(lines []*line, leads []float32) *company {
	terms := len(lines[0].set.Terms.Stems)
	c := &company{lines: lines, leads: leads, rarity: make([]float32, terms), mass: make([]float32, len(lines)), place: make([]int32, terms)}
	// A small company is padded with unrelated lines, lest two alike seem to share only the topic.
	const leastSize = 25
	size := float32(max(len(lines), leastSize))
	mean := make([]float32, meaning.Dimensions)
	for _, l := range lines {
		for _, word := range l.content {
			c.rarity[word.term]++
		}
		for i, value := range l.vector {
			mean[i] += value / size
		}
	}
	for term, count := range c.rarity {
		if count > 0 {
			c.rarity[term] = num.Log((size+1)/count) / num.Log(leastSize)
		}
	}
	for i, l := range lines {
		for _, word := range l.content {
			c.mass[i] += c.rarity[word.term]
		}
		novel := make([]float32, len(mean))
		for d, value := range l.vector {
			novel[d] = value - mean[d]
		}
		c.novel = append(c.novel, unit(novel))
	}
	return c
}

// eachPair visits the features of each line with each later one. They last only for the visit.
func (c *company) eachPair(visit func(i, j int, features []float32)) {
	var v vector
	for i := range c.lines {
		for j := i + 1; j < len(c.lines); j++ {
			v.values = v.values[:0]
			c.describe(&v, i, j)
			visit(i, j, v.values)
		}
	}
}

func (c *company) hold(l *line) {
	if c.held == l {
		return
	}
	if c.held != nil {
		for _, word := range c.held.content {
			c.place[word.term] = 0
		}
	}
	c.held = l
	for at, word := range l.content {
		c.place[word.term] = int32(at) + 1
	}
}

// describe gives the features of two lines. It is fastest if i changes seldom.
func (c *company) describe(v *vector, i, j int) {
	a, b := c.lines[i], c.lines[j]
	c.hold(a)
	var mass, obscure, deeds, early float32
	for at, word := range b.content {
		if place := c.place[word.term]; place > 0 {
			mass += c.rarity[word.term]
			obscure += word.weight * (1 - word.chance)
			deeds += num.Flag(!word.name) * word.chance
			early += num.Flag(at < earlyContent && place <= earlyContent)
		}
	}
	const padding = 0.5 // Keeps one shared word from being all of a short line.
	apart, firsts := float32(math.Abs(float64(a.report.day-b.report.day))), num.Flag(a.place == 0 && b.place == 0)
	v.add("bias", 1)
	v.add("share of the shorter", mass/(padding+min(c.mass[i], c.mass[j])))
	v.add("share of the longer", mass/(padding+max(c.mass[i], c.mass[j])))
	v.add("obscure words", num.Root(obscure))
	v.add("likely deeds", num.Root(deeds))
	v.add("early words", num.Root(early))
	v.add("meaning", meaning.Dot(c.novel[i], c.novel[j]))
	v.add("lesser lead", num.Root(min(c.leads[i], c.leads[j])))
	v.add("greater lead", num.Root(max(c.leads[i], c.leads[j])))
	v.add("days apart", apart/(apart+2))
	v.add("both first", firsts)
	v.add("both first within a day", firsts*num.Flag(apart <= 1 && a.first.Document().Date != ""))
	v.add("both near the top", 1/(1+max(a.place, b.place)))
	v.add("both have a weekday", num.Flag(a.weekday && b.weekday))
	v.add("both have a toll", a.has(lexicon.Dead)*b.has(lexicon.Dead))
	v.add("one report", num.Flag(a.report == b.report))
	v.add("consecutive", num.Flag(a.report == b.report && (a.sentence == b.sentence+1 || b.sentence == a.sentence+1)))
}

// unit scales a vector to length 1, in place.
func unit(vector []float32) []float32 {
	length := num.Root(meaning.Dot(vector, vector))
	for i := range vector {
		vector[i] = num.Ratio(vector[i], length)
	}
	return vector
}
