package align

import (
	"math"

	"msum.example/msum/stages"
)

// Sure is the chance from which two sentences count as the same report. A
// lower one finds more matches, and more false ones.
const Sure = 0.8

// The evidence on whether two sentences report the same.
const (
	bias = iota
	// shared is the root of the weight of the linked words.
	shared
	// missedWords counts the names and listed words that only one sentence
	// has. A plain word is too seldom linked for its absence to tell.
	missedWords
	missedNumbers
	// lengthGap is the absolute logarithm of the ratio of their lengths.
	lengthGap
	// otherScript is 1 unless both are in Latin letters, where cognates link more words.
	otherScript
	features
)

type evidence [features]float32

// fitted holds the weights of a logistic regression on NTREX-128, the same for
// every language. TestFit rebuilds them.
func fitted() evidence { return evidence{-4.82, 5.75, -0.65, -1.5, -5, 1.57} }

// shipped is warier than the fit across scripts, where short skeletons and
// pairs of characters link strangers more often in some languages than in the mean.
func shipped() evidence {
	const caution = 0.6
	weights := fitted()
	weights[otherScript] -= caution
	return weights
}

func (e *evidence) chance(weights evidence) float32 {
	var odds float32
	for i, x := range e {
		odds += weights[i] * x
	}
	return float32(1 / (1 + math.Exp(-float64(odds))))
}

// compare needs the foreign sentence to be the one last given to candidates.
func (m *matcher) compare(foreign, pivot int) evidence {
	e := evidence{bias: 1}
	var pivotWeight, foreignWeight float32
	m.comparison++
	for _, at := range m.wordsOf(pivot) {
		if w := &m.words[at]; w.class != ignored && m.present[w.term] != m.comparison {
			m.present[w.term] = m.comparison
			pivotWeight += m.offered[w.term] * m.weights[w.term]
			e.note(w.class, m.offered[w.term])
		}
	}
	for _, at := range m.distinct {
		w, best := &m.words[at], Link{}
		for _, link := range w.links {
			if m.present[link.Term] == m.comparison && link.Trust > best.Trust {
				best = link
			}
		}
		foreignWeight += best.Trust * m.weights[best.Term]
		e.note(w.class, best.Trust)
	}
	// A word with several readings counts once, on whichever side.
	e[shared] = float32(math.Sqrt(float64(min(pivotWeight, foreignWeight))))
	a, b := m.shapes[foreign], m.shapes[pivot]
	e[lengthGap] = max(a.logLength-b.logLength, b.logLength-a.logLength)
	if !a.latin || !b.latin {
		e[otherScript] = 1
	}
	return e
}

func (e *evidence) note(c class, trust float32) {
	switch {
	case trust > 0:
	case c == number:
		e[missedNumbers]++
	case c == name, c == listed:
		e[missedWords]++
	}
}

// A shape is what is compared of a sentence besides its words.
type shape struct {
	logLength float32
	latin     bool
}

func (a *Alignment) shapeOf(sentence int) shape {
	const slack = 2 // Words, so that short sentences may differ by one or two.
	length, latin := stages.CountWords(a.set.Text(a.set.Sentences[sentence].Span)), 0
	for _, at := range a.wordsOf(sentence) {
		if a.words[at].latin {
			latin++
		}
	}
	return shape{float32(math.Log(float64(length + slack))), 2*latin >= len(a.wordsOf(sentence))}
}
