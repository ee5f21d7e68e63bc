package main

import (
	"context"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/stages"
)

// A story was written by a model. After its language come three sentences of
// one report, and two of the next day's. Each of the three starts with the
// number of the later sentence that outdates it, or 0.
//
//go:embed labels/stories.txt
var stories string

// A line is a sentence of an early report. Its grade is U if a later one
// outdates it, F if only by a figure, W if in part or perhaps, and - if not.
type line struct {
	sequels []claims.Sequel
	grade   byte
	// shownBy are the later sentences that the label names.
	shownBy []int
	// count is for a yes.
	count  float32
	corpus string
	fold   int
}

func (l *loader) addLine(corpus, key string, a sentence, grade byte, shownBy []int, count float32) {
	l.lines = append(l.lines, line{a.index.Sequels(a.claim()), grade, shownBy, count, corpus, int(hash(key) % folds)})
}

func (l *loader) addLabelledLines(ctx context.Context) {
	for name, row := range labels(lineLabels) {
		set := l.set(ctx, name)
		var shownBy []int
		for _, key := range row[2:] {
			if b, found := set.byHash[key]; found {
				shownBy = append(shownBy, b.number)
			}
		}
		if a, found := set.byHash[row[0]]; !found {
			l.missing++
		} else if row[1] != "F" {
			l.addLine("sets", name, a, row[1][0], shownBy, 1)
		}
	}
}

func (l *loader) addStories(ctx context.Context) {
	// Far more of their lines are outdated than in real sets, which yesCount makes up for.
	const early, yesCount = 3, 0.4
	for story := range strings.SplitSeq(strings.TrimSpace(stories), "\n\n") {
		language, text, _ := strings.Cut(story, "\n")
		var marks []byte
		documents := []stages.Document{{Language: language, Presplit: true, Date: "2024-03-04"}, {Language: language, Presplit: true, Date: "2024-03-05"}}
		for row := range strings.Lines(text) {
			documents[len(marks)/early].Text += row[2:]
			marks = append(marks, row[0])
		}
		index := l.index(ctx, documents)
		for number, mark := range marks[:early] {
			grade := byte('U')
			if mark == '0' {
				grade = '-'
			}
			l.addLine("stories", story, sentence{index, number}, grade, []int{early + int(mark) - '1'}, yesCount)
		}
	}
}

// fitOutdates takes every sequel of a sound line as a no. Of an outdated line it
// takes only those that the label names, since the others may show it or not.
func fitOutdates(ctx context.Context, lines []line, without int) ([]float32, error) {
	const doubtful = 0.5
	var examples []logistic.Example
	for _, l := range lines {
		for _, s := range l.sequels {
			switch shows := slices.Contains(l.shownBy, s.Sentence); {
			case l.fold == without:
			case l.grade == '-':
				examples = append(examples, logistic.Example{Features: s.Features, Count: float32(1 / math.Sqrt(float64(len(l.sequels))))})
			case shows && l.grade == 'U':
				examples = append(examples, logistic.Example{Features: s.Features, Label: 1, Count: l.count})
			case shows:
				examples = append(examples, logistic.Example{Features: s.Features, Label: doubtful, Count: doubtful})
			}
		}
	}
	return logistic.Fit(ctx, examples, make([]float32, len(examples[0].Features)), ridge)
}

func reportOutdated(lines []line, models [folds]*claims.Model) {
	fmt.Printf("\n%-9s %6s %9s %6s %10s\n", "outdated", "lines", "precision", "recall", "sound lost")
	for _, corpus := range []string{"sets", "stories"} {
		all, dropped := map[byte]float64{}, map[byte]float64{}
		for _, l := range lines {
			if l.corpus == corpus {
				_, ok := models[l.fold].Outdating(l.sequels, claims.MaybeOutdated)
				all[l.grade]++
				dropped[l.grade] += float64(num.Count(ok))
			}
		}
		right := dropped['U'] + dropped['W']
		fmt.Printf("%-9s %6.0f %9.1f %6.1f %10.1f\n", corpus, all['U']+all['W']+all['-'], 100*right/(right+dropped['-']), 100*dropped['U']/all['U'], 100*dropped['-']/all['-'])
	}
}
