package perspectives

import (
	"slices"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/stages"
)

const (
	// A line is not one side's own if a sentence of the other has this chance of stating a part of it, or of conflicting with it.
	related = 0.25
	// A line with under leastTerms content words can be retold in wholly other ones.
	leastTerms = 6
)

// A comparer compares lines with the other side of a split. It looks at every
// sentence, whether eligible or not.
type comparer struct {
	set    *stages.Set
	split  *Split
	claims *claims.Index
}

// SideOf returns the side of a sentence.
func (j *comparer) SideOf(sentence int) Side { return j.split.Of[j.set.Sentences[sentence].Document] }

// A Verdict says how a line stands to the sentences outside its side.
type Verdict struct {
	// Agree lists the other side's sentences that state it.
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
	claim := j.claims.Line(line)
	v := Verdict{Alone: claim.Len() >= leastTerms}
	for _, other := range j.claims.Near(claim, func(sentence int) bool { return j.SideOf(sentence) != side }) {
		verdict := claims.Compare(claim, j.claims.Sentence(other))
		if verdict.Supports() && j.SideOf(other) != Neither {
			v.Agree = append(v.Agree, other)
		}
		v.Alone = v.Alone && verdict.Overlaps+verdict.Conflicts < related
	}
	return v
}

// Repeats reports whether a sentence tells the same as one of some lines.
func (j *comparer) Repeats(sentence int, lines []stages.Line) bool {
	return slices.ContainsFunc(lines, func(line stages.Line) bool {
		return claims.Repeats(j.claims.Sentence(sentence), j.claims.Sentence(line.Sentence))
	})
}
