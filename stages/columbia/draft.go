package columbia

import (
	"slices"
	"sync"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// spares is how many picks are offered that the summary has no room for. They
// serve an assembler that truncates, or that chooses for itself.
const spares = 20

// A draft collects picks, and follows the summary that assemble will make of them.
type draft struct {
	*study
	set   *stages.Set
	picks []stages.Line
	// room is what the limit leaves for further lines and the gap before each.
	room, spared int
	// drawn marks the sentences of the clusters that have given a pick.
	drawn []bool
	// told marks the terms of the picks that fit.
	told    []bool
	overlap float64
	fit     bool
}

// A study holds what is known of the sentences, whatever the clusters and the strategy.
type study struct {
	*weigher
	judge *standalone.Judge
	// sound and costs hold the answers so far, by sentence.
	sound map[int]bool
	costs map[int]int
}

// studies holds finished ones, since a grid search picks from one set many
// times in a row. It changes the speed and never the outcome.
var studies sync.Pool

func studyOf(set *stages.Set, tf string) *study {
	// Layers never change, so the same memory means the same content.
	if s, ok := studies.Get().(*study); ok && s.tf == tf && s.set.Request.Limit == set.Request.Limit && s.set.Terms == set.Terms &&
		len(s.set.Forms) == len(set.Forms) && (len(set.Forms) == 0 || &s.set.Forms[0] == &set.Forms[0]) {
		return s
	}
	return &study{newWeigher(set, tf), standalone.NewJudge(lexicon.NewWords(set)), map[int]bool{}, map[int]int{}}
}

func newDraft(set *stages.Set, options stages.Options) *draft {
	return &draft{
		study:   studyOf(set, options.String("tf")),
		set:     set,
		room:    set.Request.Limit.Size + set.Request.Limit.Gap(),
		drawn:   make([]bool, len(set.Sentences)),
		told:    make([]bool, len(set.Terms.Stems)),
		overlap: options.Float("overlap"),
		fit:     options.Bool("fit"),
	}
}

func (d *draft) isHalfFull() bool { return 2*d.room <= d.set.Request.Limit.Size }

// isDone reports whether no further pick could be of use. A line takes at
// least as many characters or bytes as it has words.
func (d *draft) isDone() bool { return d.spared == spares && d.room < leastWords && d.isHalfFull() }

// offer picks the first allowed choice of a cluster that fits. If none does, the
// first becomes a spare. If the first is a repeat, so is the cluster.
func (d *draft) offer(c stages.Cluster, partition stages.Partition, choices []int, allowed func(sentence int) bool) {
	first := slices.IndexFunc(choices, allowed)
	if first < 0 || d.drawn[choices[first]] || d.repeats(choices[first]) {
		return
	}
	sentence := choices[first]
	if i := slices.IndexFunc(choices, func(s int) bool { return d.fits(s) && !d.repeats(s) && allowed(s) }); i >= 0 {
		sentence = choices[i]
		d.room -= d.cost(sentence)
		for _, term := range d.termsOf(sentence) {
			d.told[term] = true
		}
	} else if d.spared < spares {
		d.spared++
	} else {
		return
	}
	line := d.line(sentence)
	line.Partition = partition
	for _, member := range c.Sentences {
		d.drawn[member] = true
	}
	d.picks = append(d.picks, line)
}

// fits reports whether there is room for a sentence or, without the option fit, for its start.
func (d *draft) fits(sentence int) bool {
	if d.fit {
		return d.cost(sentence) <= d.room
	}
	return d.room > d.set.Request.Limit.Gap()
}

func (d *draft) line(sentence int) stages.Line {
	return stages.Line{Sentence: sentence, Spans: d.set.Simplified(sentence)}
}

func (d *draft) cost(sentence int) int {
	cost, known := d.costs[sentence]
	if !known {
		limit := d.set.Request.Limit
		cost = limit.Gap() + limit.Measure(d.set.Spell(d.line(sentence)))
		d.costs[sentence] = cost
	}
	return cost
}

// repeats reports whether the summary already has most of a sentence's
// content, by IDF. Clustering without backtracking often splits one fact over
// two clusters, and pruning turns copies of it into clusters of their own.
func (d *draft) repeats(sentence int) bool {
	var told, all float64
	for _, term := range d.contentOf(sentence) {
		all += d.idf(term)
		if d.told[term] {
			told += d.idf(term)
		}
	}
	return told > d.overlap*all
}
