package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/text/notice"
)

const (
	// mostFeatures trades recall against the time that loading the model takes.
	mostFeatures = 1000
	// A feature must be in the notices of so many outlets, or in a written one and another, which keeps out their names and topics.
	fewestOutlets = 3
	// A written sentence counts as so many scraped ones.
	writtenCount = 10
	// One in so many of the plainest news sentences stands for the others.
	sampleEvery = 80
	ridge       = 2
)

type model map[notice.Feature]float32

func (m model) chance(e example) float64 {
	var logOdds float64
	for _, f := range e.features {
		logOdds += float64(m[f])
	}
	return logistic.Sigmoid(logOdds)
}

// fit fits twice. A small model finds the news that is in doubt, and the full one has all of that.
func (c *corpus) fit(ctx context.Context, examples []example) (model, error) {
	ranked := c.choose(examples)
	var m model
	for _, size := range [...]int{mostFeatures / 4, mostFeatures} {
		features, column := ranked[:min(len(ranked), size)], map[notice.Feature]int{}
		for i, f := range features {
			column[f] = i
		}
		const doubted = 0.03
		var rows []logistic.Example
		for i, e := range examples {
			row := logistic.Example{Label: float32(e.label), Count: 1}
			switch {
			case e.outlet == "":
				row.Count = writtenCount
			case e.label == 1 || e.labelled:
			case m != nil && m.chance(e) > doubted:
				row.Count = newsCount
			case i%sampleEvery == 0:
				row.Count = newsCount * sampleEvery
			default:
				continue
			}
			row.Features = make([]float32, len(features))
			for _, f := range e.features {
				if at, chosen := column[f]; chosen {
					row.Features[at]++
				}
			}
			rows = append(rows, row)
		}
		weights, err := logistic.Fit(ctx, rows, make([]float32, len(features)), ridge)
		if err != nil {
			return nil, err
		}
		m = model{}
		for i, f := range features {
			m[f] = weights[i]
		}
	}
	return m, nil
}

// newsCount is what a sentence taken for news counts as. Some are notices that were seen only once.
const newsCount = 0.15

// choose returns the marks, and then the stop words and the features that speak for a notice, the most telling first.
func (c *corpus) choose(examples []example) []notice.Feature {
	var totals [2]float64
	counts, outlets := map[notice.Feature][2]float64{}, map[notice.Feature]map[string]bool{}
	for _, e := range examples {
		count := 1.0
		if e.outlet == "" {
			count = writtenCount
		}
		totals[e.label] += count
		for at, f := range e.features {
			if slices.Index(e.features, f) < at {
				continue
			}
			n := counts[f]
			n[e.label] += count
			if counts[f] = n; e.label == 1 {
				if outlets[f] == nil {
					outlets[f] = map[string]bool{}
				}
				outlets[f][e.outlet] = true
			}
		}
	}
	// The worth of a feature is its share of the divergence between notices and news.
	worth := map[notice.Feature]float64{}
	for f, n := range counts {
		inNotices, inNews := (n[1]+0.5)/totals[1], (n[0]+5)/totals[0]
		plain := f[1] == 0 && (f[0] < notice.FirstStem || c.Terms.Stop[f[0]-notice.FirstStem])
		switch {
		case f[1] == 0 && f[0] < notice.FirstStem:
			worth[f] = math.Inf(1)
		case plain || inNotices > 4*inNews && (len(outlets[f]) >= fewestOutlets || outlets[f][""] && n[1] > writtenCount):
			worth[f] = (inNotices - inNews) * math.Log(inNotices/inNews)
		}
	}
	return slices.SortedFunc(maps.Keys(worth), func(a, b notice.Feature) int {
		return cmp.Or(cmp.Compare(worth[b], worth[a]), slices.Compare(a[:], b[:]))
	})
}

// format spells the weights that matter, in the order of their tokens.
func (m model) format(stems []string) string {
	const least = 0.02
	spell := func(t notice.Token) string {
		if t < notice.FirstStem {
			return notice.Marks[t]
		}
		return stems[t-notice.FirstStem]
	}
	lines := map[string]float32{}
	for f, weight := range m {
		if math.Abs(float64(weight)) >= least {
			lines[strings.TrimSpace(spell(f[0])+" "+spell(f[1]))] = weight
		}
	}
	var b strings.Builder
	for _, tokens := range slices.Sorted(maps.Keys(lines)) {
		fmt.Fprintf(&b, "%.2f %s\n", lines[tokens], tokens)
	}
	return b.String()
}
