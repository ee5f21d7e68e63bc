package claims

import (
	"slices"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

const (
	// rivalShare is the least share of a claim in a sentence whose figures are compared with its own.
	rivalShare = 0.3
	// So are those of a sentence with the words on both sides of a figure.
	contextShare = 0.9
	// For one claim, mostRead sentences with figures are read, and mostWeighed pairs of figures weighed.
	mostRead, mostWeighed = 200, 32
)

// A Rival is another report's different figure for a fact.
type Rival struct {
	stages.Figure
	own, other *figure
}

// Rivals returns the rivals of a claim's figures, one for each value and the latest first.
func (x *Index) Rivals(a *Claim) []Rival {
	rivals := x.rivals(a, x.withFigures(a, anySentence))
	slices.SortStableFunc(rivals, func(p, q Rival) int { return x.documentOf(q.Sentence).CompareDate(x.documentOf(p.Sentence)) })
	return rivals
}

func (x *Index) rivals(a *Claim, others []int) (rivals []Rival) {
	weighed := 0
	for _, sentence := range others {
		b := x.Sentence(sentence)
		var p pair
		for f, g := range differing(a, b) {
			if slices.ContainsFunc(rivals, func(r Rival) bool { return r.own == f && r.other.value == g.value }) {
				continue
			}
			if weighed++; weighed > mostWeighed {
				return rivals
			}
			if p.a == nil {
				p = align(a, b)
			}
			if (p.revises(f, g) || fitted.AreRivals(p.weighFigures(f, g))) && x.asserts(sentence) {
				rival, own := b.place(g), a.place(f)
				rival.Disputes = stages.Span{Document: a.index.set.Sentences[a.sentence].Document, Start: own.Start, End: own.End}
				rivals = append(rivals, Rival{rival, f, g})
			}
		}
	}
	return rivals
}

// revises knows "the toll from the Elden crash rose to 31" and "was revised down
// to 11": b moves a toll of a to a new figure, and counts no people of its own.
func (p pair) revises(f, g *figure) bool {
	if f.toll&g.toll&growing == 0 || !p.a.report.precedes(p.b.report) {
		return false
	}
	before := p.b.words[g.word].at.Previous()
	moves := g.value > f.value && cues.Is(before, infinitive) || before.Exists() && before.IsStop() && p.b.index.has(p.b.sentence, lexicon.Revision)
	return moves && p.areTied() && p.matterClashes()&(otherName|otherEvent) == 0
}

// withFigures returns the sentences that may have a rival of a claim's
// figures: those near it, and for a toll, which is retold in new words, the
// openings of the other reports.
func (x *Index) withFigures(a *Claim, wanted filter) (sentences []int) {
	if len(a.figures) == 0 {
		return nil
	}
	hasFigure := func(sentence int) bool { return wanted(sentence) && x.has(sentence, lexicon.Numeral|lexicon.Digits) }
	near := x.candidates(a, rivalShare, hasFigure)
	var counted lexicon.Class
	for _, f := range a.figures {
		near, counted = append(near, x.inLanguage(a.context(f), contextShare, hasFigure)...), counted|f.toll
	}
	for _, c := range near {
		if len(sentences) < mostRead && !slices.Contains(sentences, c.sentence) {
			sentences = append(sentences, c.sentence)
		}
	}
	for i := len(x.set.Sentences) - 1; counted != 0 && i >= 0 && len(sentences) < 2*mostRead; i-- {
		if x.opens(i) && x.reportOf(i) != a.report && wanted(i) && x.has(i, counted) && !slices.Contains(sentences, i) {
			sentences = append(sentences, i)
		}
	}
	return sentences
}

// context returns the claim of the words on either side of a figure.
func (c *Claim) context(f figure) *Claim {
	return &Claim{index: c.index, sentence: c.sentence, report: c.report, words: slices.Concat(c.words[max(f.word-1, 0):f.word], c.words[f.word+1:min(f.word+2, len(c.words))])}
}

// has reports whether a sentence has a word of some class.
func (x *Index) has(sentence int, class lexicon.Class) bool {
	return x.words.Of(sentence)&class != 0
}

// The first lede sentences of a report tell its main event.
const lede = 2

// opens reports whether a sentence is among those.
func (x *Index) opens(sentence int) bool {
	return sentence < x.reportOf(sentence).from+lede
}

func (x *Index) documentOf(sentence int) *stages.Document {
	return &x.set.Documents[x.set.Sentences[sentence].Document]
}

// differing yields the figures of one kind that each claim has and the other
// lacks. A claim may name the figure that it corrects: "rose from 30 to 41".
func differing(a, b *Claim) func(yield func(f, g *figure) bool) {
	return func(yield func(f, g *figure) bool) {
		for i := range a.figures {
			for j := range b.figures {
				f, g := &a.figures[i], &b.figures[j]
				if a.words[f.word].aside || b.words[g.word].aside || !f.commensurate(g) || f.sameValue(g) || a.has(g) || b.has(f) && (f.toll == 0 || !g.ranged) {
					continue
				}
				if !yield(f, g) {
					return
				}
			}
		}
	}
}
