package figures

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

const (
	// alike is the Dice overlap of content words at which two sentences with
	// one unit tell one fact.
	alike = 0.5
	// opening is how many sentences of a report tell its main event.
	opening = 2
	// mostRivals bounds the figures compared with one: those of the latest reports.
	mostRivals = 200
)

// An Index compares the figures of a set. It needs text, sentences, words and
// terms, and uses dates. It is built when a sentence first has a figure.
type Index struct {
	words  *lexicon.Words
	byKind map[kind][]figure // The latest first.
	gists  map[int]*gist
}

// Figures of one kind can be for one fact.
type kind struct {
	unit, subject int32
	toll          lexicon.Class
}

// A bare number says nothing of what it measures, so its subject must.
func (f figure) kind() kind {
	switch {
	case f.toll != 0:
		return kind{noUnit, noUnit, f.toll}
	case f.unit != noUnit:
		return kind{f.unit, noUnit, 0}
	}
	return kind{f.unit, f.subject, 0}
}

// A gist is what a sentence is about, apart from its figures.
type gist struct {
	content, names, years []int32 // Sorted terms.
	figures               []figure
	// past holds if it dates something to before the week of its report,
	// and revises if it says that a figure was lowered.
	past, revises bool
}

func (g *gist) has(value float64) bool {
	return slices.ContainsFunc(g.figures, func(f figure) bool { return f.value == value })
}

func (g *gist) count(k kind) (count int) {
	for _, f := range g.figures {
		if f.kind() == k {
			count++
		}
	}
	return count
}

// New returns the index of a set.
func New(words *lexicon.Words) *Index {
	return &Index{words: words, gists: map[int]*gist{}}
}

func (x *Index) build() {
	set := x.words.Set
	var all []figure
	for sentence := range set.Sentences {
		all = x.appendFigures(all, sentence)
	}
	instants := make([]int64, len(set.Documents))
	for d := range instants {
		instant, _ := set.Documents[d].Instant()
		instants[d] = instant.Unix()
	}
	slices.SortStableFunc(all, func(a, b figure) int {
		return cmp.Compare(instants[set.Sentences[b.Sentence].Document], instants[set.Sentences[a.Sentence].Document])
	})
	x.byKind = map[kind][]figure{}
	for _, f := range all {
		if same := x.byKind[f.kind()]; len(same) < mostRivals {
			x.byKind[f.kind()] = append(same, f)
		}
	}
}

// A Rival is another report's different figure for a fact.
type Rival struct {
	stages.Figure
	// Own is the figure that it differs from.
	Own stages.Figure
	// Later means that its report came later, so that it supersedes Own.
	Later bool
}

// Rivals returns the rivals of a sentence's figures, the latest first.
func (x *Index) Rivals(sentence int) (rivals []Rival) {
	set := x.words.Set
	mine := set.Sentences[sentence].Document
	for _, own := range x.appendFigures(nil, sentence) {
		if x.byKind == nil {
			x.build()
		}
		for _, other := range x.byKind[own.kind()] {
			theirs := set.Sentences[other.Sentence].Document
			if theirs == mine || other.value == own.value {
				continue
			}
			order := compareReports(&set.Documents[mine], &set.Documents[theirs])
			earlier, later := own, other
			if order > 0 {
				earlier, later = other, own
			}
			if x.sameFact(earlier, later, order != 0) {
				rivals = append(rivals, Rival{other.Figure, own.Figure, order < 0})
			}
		}
	}
	return rivals
}

// compareReports is 0 unless one document is surely the earlier.
func compareReports(a, b *stages.Document) int {
	if a.Date == "" || b.Date == "" || strings.HasPrefix(a.Date, b.Date) || strings.HasPrefix(b.Date, a.Date) {
		return 0
	}
	return a.CompareDate(b)
}

func (x *Index) sameFact(earlier, later figure, ordered bool) bool {
	a, b := x.gist(earlier.Sentence), x.gist(later.Sentence)
	if !slices.Equal(a.years, b.years) || a.past != b.past || a.has(later.value) {
		return false
	}
	if earlier.unit != later.unit && earlier.unit != noUnit && later.unit != noUnit { // Soldiers are not civilians.
		return false
	}
	// Of several figures in one unit, only the word before tells which is which.
	if earlier.toll == 0 && earlier.subject != later.subject && (a.count(earlier.kind()) > 1 || b.count(later.kind()) > 1) {
		return false
	}
	names := shared(a.names, b.names)
	agree := names == min(len(a.names), len(b.names))
	content := shared(a.content, b.content)
	if agree && 2*float64(content) >= alike*float64(len(a.content)+len(b.content)) && (earlier.toll != 0 || !b.has(earlier.value)) {
		return true
	}
	// A toll is retold in new words, and rises unless it is said to be revised.
	if earlier.toll == 0 || !ordered || a.past || later.value < earlier.value && !b.revises {
		return false
	}
	if x.opens(earlier.Sentence) && x.opens(later.Sentence) {
		return agree || 2*names >= min(len(a.names), len(b.names))
	}
	const leastContent = 3
	return agree && (content >= leastContent || names > 0)
}

func (x *Index) opens(sentence int) bool {
	all := x.words.Set.Sentences
	return sentence < opening || all[sentence-opening].Document != all[sentence].Document
}

func (x *Index) gist(sentence int) *gist {
	if g, ok := x.gists[sentence]; ok {
		return g
	}
	g := &gist{}
	for word := x.words.First(sentence); word.Exists(); word = word.Next() {
		g.revises = g.revises || word.Is(lexicon.Revision)
		switch text := word.Text(); {
		case isYear(text):
			g.years = append(g.years, word.Term())
		case word.IsStop() || word.Is(lexicon.Digits|lexicon.Numeral):
		case word.IsCapital() && word.Previous().Exists() && !word.Is(lexicon.Day):
			g.names = append(g.names, word.Term())
			fallthrough
		default:
			g.content = append(g.content, word.Term())
		}
	}
	for _, terms := range []*[]int32{&g.content, &g.names, &g.years} {
		slices.Sort(*terms)
		*terms = slices.Compact(*terms)
	}
	g.figures = x.appendFigures(nil, sentence)
	set := x.words.Set
	if day, ok := set.Documents[set.Sentences[sentence].Document].Day(); ok && len(set.DatesOf(sentence)) > 0 {
		// The first date is the one that a toll goes with: "Last week, a storm killed 74."
		first := set.DatesOf(sentence)[0]
		g.past = len(g.figures) > 0 && first.Start < g.figures[0].Start && first.From < day.AddDate(0, 0, -6).Format(time.DateOnly) &&
			first.Start-set.Sentences[sentence].Start < len("But in ")
	}
	x.gists[sentence] = g
	return g
}

// shared counts the terms that two sorted lists both have.
func shared(a, b []int32) (count int) {
	for _, term := range a {
		if _, ok := slices.BinarySearch(b, term); ok {
			count++
		}
	}
	return count
}
