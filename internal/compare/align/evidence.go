package align

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

//go:generate go run ../../../cmd/learn/match $MSUM_DATA weights.go

// The evidence on whether two sentences say the same.
const (
	bias = iota
	cosine
	// rival is the cosine of the next best partners, which is high where a whole article is alike.
	rival
	// sameSubject is the cosine of their passages.
	sameSubject
	// length is the mean logarithm of their words, since short sentences are more often near by chance.
	length
	// lengthGap is the square of the logarithm of the ratio of their words.
	lengthGap
	// oneQuotes is 1 if only one has a quotation, and oneIsFragment if only one ends with no mark.
	oneQuotes
	oneIsFragment
	// The figures that both have, and that only one has, up to mostCounted.
	sharedFigures
	missedFigures
	// Likewise the names, where both are in Latin letters. Elsewhere the vectors carry them.
	sharedNames
	missedNames
	// otherScript is 1 unless both are in Latin letters, where translations have higher cosines.
	otherScript
	features
)

const (
	mostCounted = 3
	// nameLetters at the start of a name outlast its inflections.
	nameLetters = 4
)

// A judge gathers the evidence on pairs, and reads each sentence once.
type judge struct {
	words    *lexicon.Words
	profiles []*profile
}

// A profile is what is compared of a sentence besides its vector.
type profile struct {
	text                    string
	logLength               float32
	latin, quotes, fragment bool
	// figures are those in digits, and amounts also those in words.
	figures, amounts []float64
	// names holds the first letters of each word that has a capital inside the sentence.
	names []string
}

func newJudge(set *stages.Set) *judge {
	return &judge{lexicon.NewWords(set), make([]*profile, len(set.Sentences))}
}

// compare reports false if each sentence has a figure that the other lacks.
func (j *judge) compare(n neighbours) (Pair, bool) {
	a, b := j.profile(n.foreign), j.profile(n.pivot)
	onlyA, onlyB := lacking(a.figures, b.amounts), lacking(b.figures, a.amounts)
	e := [features]float32{
		bias: 1, cosine: n.cosine, rival: n.rival, sameSubject: n.context,
		length: (a.logLength + b.logLength) / 2, lengthGap: (a.logLength - b.logLength) * (a.logLength - b.logLength),
		oneQuotes: num.Flag(a.quotes != b.quotes), oneIsFragment: num.Flag(a.fragment != b.fragment),
		sharedFigures: counted(max(len(a.figures)-onlyA, len(b.figures)-onlyB)), missedFigures: counted(onlyA + onlyB),
	}
	if a.latin && b.latin {
		// The fewer, since German gives every noun a capital, and English every weekday.
		lostA, lostB := a.namesNotIn(b), b.namesNotIn(a)
		e[sharedNames], e[missedNames] = counted(min(len(a.names)-lostA, len(b.names)-lostB)), counted(min(lostA, lostB))
	} else {
		e[otherScript] = 1
	}
	return Pair{Foreign: n.foreign, Pivot: n.pivot, Evidence: e}, onlyA == 0 || onlyB == 0
}

func counted(n int) float32 { return float32(min(n, mostCounted)) }

func lacking(figures, others []float64) (count int) {
	for _, figure := range figures {
		if !slices.Contains(others, figure) {
			count++
		}
	}
	return count
}

func (p *profile) namesNotIn(other *profile) (count int) {
	for _, name := range p.names {
		if !strings.Contains(other.text, name) {
			count++
		}
	}
	return count
}

func (j *judge) profile(sentence int) *profile {
	if j.profiles[sentence] != nil {
		return j.profiles[sentence]
	}
	const slack = 2 // Words, so that short sentences may differ by one or two.
	text := j.words.Set.Text(j.words.Set.Sentences[sentence].Span)
	p := &profile{text: text, logLength: float32(math.Log(float64(stages.CountWords(text) + slack)))}
	latin, first := 0, j.words.First(sentence)
	for w := first; w.Exists(); w = w.Next() {
		if letter, _ := utf8.DecodeRuneInString(w.Text()); letter < utf8.RuneSelf || unicode.Is(unicode.Latin, letter) {
			latin++
		} else {
			latin--
		}
		if w != first && w.IsCapital() {
			p.names = append(p.names, w.Text()[:min(len(w.Text()), nameLetters)])
		}
		if value, last, ok := w.Amount(); ok {
			if p.amounts = append(p.amounts, value); w.Is(lexicon.Digits) {
				p.figures = append(p.figures, value)
			}
			w = last
		}
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	p.latin, p.quotes, p.fragment = latin > 0, j.words.Of(sentence)&lexicon.Quoted != 0, !unicode.IsPunct(last)
	j.profiles[sentence] = p
	return p
}
