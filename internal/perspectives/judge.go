package perspectives

import (
	"cmp"
	"context"
	"math"
	"slices"

	"msum.example/msum/internal/compare/align"
	"msum.example/msum/internal/compare/similar"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/simfinder"
	"msum.example/msum/stages"
)

// Shares are of the weight of a line's content words. A line between the
// bounds for "both" and those for "only" is in no part.
const (
	// Both sides report a line only if the agreeing sentences have toldShare of
	// it. SimFinder alone is content with a rare name in common.
	toldShare = 0.5
	// A line is not one side's own if a sentence of the other has nearShare of it
	// or is looselySimilar, or if the other side has scatteredShare of it anywhere.
	nearShare, looselySimilar, scatteredShare = 0.35, 0.3, 0.75
	// A line with under leastTerms content words can be retold in wholly other ones.
	leastTerms = 6
	// looseMatch is the chance from which a sentence in another language counts as near.
	looseMatch = 0.1
	// mostNeighbours of a line, those that share most, are put to SimFinder.
	mostNeighbours = 12
)

// A comparer compares lines with the other side of a split.
type comparer struct {
	set    *stages.Set
	split  *Split
	finder *simfinder.Finder
	claims *align.Claims
	// postings lists the sentences that have each term.
	postings [][]int32
	// matches holds each sentence's partners in other languages, the loose ones too.
	matches map[int][]match
	// shares has an entry for each sentence, and is 0 between calls.
	shares []float64
}

type match struct {
	sentence int
	sure     bool
}

// newComparer needs a set's text, sentences, words and terms. It compares with
// every sentence, whether eligible or not, and in full.
func newComparer(ctx context.Context, whole *stages.Set, split *Split) (*comparer, error) {
	set := &stages.Set{Request: whole.Request, Layers: whole.Only([]stages.Layer{stages.LayerDocuments, stages.LayerSentences, stages.LayerWords, stages.LayerTerms})}
	j := &comparer{
		set: set, split: split, finder: similar.Finder(set), claims: align.NewClaims(lexicon.NewWords(set)),
		postings: make([][]int32, len(set.Terms.Stems)), matches: map[int][]match{}, shares: make([]float64, len(set.Sentences)),
	}
	for sentence := range set.Sentences {
		for _, term := range set.Terms.Of(sentence) {
			if p := j.postings[term]; !set.Terms.Stop[term] && (len(p) == 0 || p[len(p)-1] != int32(sentence)) {
				j.postings[term] = append(p, int32(sentence))
			}
		}
	}
	pairs, err := align.Matches(ctx, set, looseMatch)
	for _, p := range pairs {
		j.matches[p.Pivot] = append(j.matches[p.Pivot], match{p.Foreign, p.Chance >= align.Sure})
		j.matches[p.Foreign] = append(j.matches[p.Foreign], match{p.Pivot, p.Chance >= align.Sure})
	}
	return j, err
}

// SideOf returns the side of a sentence.
func (j *comparer) SideOf(sentence int) Side { return j.split.Of[j.set.Sentences[sentence].Document] }

// A Verdict says how a line stands to the sentences outside its side.
type Verdict struct {
	// Agree lists the other side's sentences that report the same, with the same figures.
	Agree []int
	// Alone means that nothing was found that is even loosely like it.
	Alone bool
}

// Judge looks at the words that a line prints, since a cut may have removed
// what was shared or what was not.
func (j *comparer) Judge(line stages.Line) Verdict {
	side := j.SideOf(line.Sentence)
	if side == Neither {
		return Verdict{}
	}
	terms := j.termsOf(line)
	neighbours, scattered := j.neighbours(line.Sentence, terms)
	v := Verdict{Alone: len(terms) >= leastTerms && scattered < scatteredShare}
	confirms := func(other int) bool { return j.SideOf(other) != Neither && j.claims.Confirms(other, line.Sentence) }
	for _, n := range neighbours {
		similarity := j.finder.Similarity(line.Sentence, n.sentence)
		if similarity >= simfinder.Threshold && n.share >= nearShare && confirms(n.sentence) {
			v.Agree = append(v.Agree, n.sentence)
		}
		v.Alone = v.Alone && n.share < nearShare && similarity < looselySimilar
	}
	if j.shareIn(terms, v.Agree...) < toldShare {
		v.Agree = nil
	}
	for _, m := range j.matches[line.Sentence] {
		if j.SideOf(m.sentence) == side {
			continue
		}
		if v.Alone = false; m.sure && confirms(m.sentence) {
			v.Agree = append(v.Agree, m.sentence)
		}
	}
	return v
}

// Repeats reports whether a sentence is near one of some lines.
func (j *comparer) Repeats(sentence int, lines []stages.Line) bool {
	terms := j.termsOf(stages.Line{Sentence: sentence})
	return slices.ContainsFunc(lines, func(line stages.Line) bool {
		return j.shareIn(terms, line.Sentence) >= nearShare ||
			slices.ContainsFunc(j.matches[sentence], func(m match) bool { return m.sentence == line.Sentence })
	})
}

// A weighedTerm is a content word with its share of a line's weight.
type weighedTerm struct {
	term  int32
	share float64
}

// termsOf weighs by inverse sentence frequency, so that the names that run
// through a whole story count for little.
func (j *comparer) termsOf(line stages.Line) []weighedTerm {
	words := j.set.AppendWords(nil, line.Sentence, j.set.SpansOf(line))
	for i, word := range words {
		words[i] = j.set.Terms.IDs[word]
	}
	slices.Sort(words)
	var terms []weighedTerm
	total := 0.0
	for _, term := range slices.Compact(words) {
		if !j.set.Terms.Stop[term] {
			weight := math.Log1p(float64(len(j.set.Sentences)) / float64(len(j.postings[term])))
			terms, total = append(terms, weighedTerm{term, weight}), total+weight
		}
	}
	for i := range terms {
		terms[i].share /= total
	}
	return terms
}

// shareIn returns the share of terms that some sentences have between them.
func (j *comparer) shareIn(terms []weighedTerm, sentences ...int) (share float64) {
	for _, t := range terms {
		if slices.ContainsFunc(sentences, func(s int) bool { _, has := slices.BinarySearch(j.postings[t.term], int32(s)); return has }) {
			share += t.share
		}
	}
	return share
}

type neighbour struct {
	sentence int
	share    float64
}

// neighbours returns the sentences in a sentence's language and outside its
// side that have most of terms, and the share that they all have between them.
func (j *comparer) neighbours(sentence int, terms []weighedTerm) (best []neighbour, scattered float64) {
	language := func(s int) string { return j.set.Documents[j.set.Sentences[s].Document].Language }
	side, own := j.SideOf(sentence), language(sentence)
	var touched []int32
	for _, t := range terms {
		found := false
		for _, other := range j.postings[t.term] {
			if j.SideOf(int(other)) == side || language(int(other)) != own {
				continue
			}
			if j.shares[other] == 0 {
				touched = append(touched, other)
			}
			j.shares[other], found = j.shares[other]+t.share, true
		}
		if found {
			scattered += t.share
		}
	}
	for _, other := range touched {
		n := neighbour{int(other), j.shares[other]}
		if j.shares[other] = 0; len(best) < mostNeighbours || n.share > best[len(best)-1].share {
			at, _ := slices.BinarySearchFunc(best, n, func(a, b neighbour) int { return cmp.Or(cmp.Compare(b.share, a.share), -1) })
			best = slices.Insert(best, at, n)
			best = best[:min(len(best), mostNeighbours)]
		}
	}
	return best, scattered
}
