package claims

import (
	"context"
	"slices"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

const (
	// mostNear sentences are worth a comparison when only the best is wanted.
	mostNear = 8
	// nearShare is the least share of a claim that they have.
	nearShare = 0.15
	// Support tries the best triesPerSource of a source's sentences, and mostTries in all.
	triesPerSource, mostTries = 2, 128
	// A second try is seldom worth its time under secondShare of the claim.
	secondShare = 0.45
)

// An Index reads and searches the claims of a set. It needs text, sentences,
// words and terms, and uses sources. It does nothing until it is asked, and
// is for one goroutine.
type Index struct {
	set     *stages.Set
	words   *lexicon.Words
	lexemes []*lexeme
	claims  []*Claim
	reports []report
	// late has the reports, the latest first.
	late    []*report
	voices  []Voice
	search  *search
	numbers []int32
}

// New returns the index of a set.
func New(set *stages.Set) *Index {
	return &Index{set: set, words: lexicon.NewWords(set), lexemes: make([]*lexeme, len(set.Terms.Stems)), claims: make([]*Claim, len(set.Sentences))}
}

// OfDocuments returns the index of documents that no stage has analysed, such
// as the known ones. They need their languages.
func OfDocuments(ctx context.Context, documents []stages.Document) (*Index, error) {
	set := &stages.Set{Layers: stages.Layers{Documents: documents}}
	for d := range documents {
		set.Sentences = lang.Split(set.Sentences, &documents[d], d)
	}
	layers, err := lexicon.Analyze(ctx, set, set.Sentences, true)
	if err != nil {
		return nil, err
	}
	set.Words, set.Terms = layers.Words, layers.Terms
	return New(set), nil
}

// Set returns the set that the index is of.
func (x *Index) Set() *stages.Set { return x.set }

// Sentence returns the claim of a whole sentence, which it reads only once.
func (x *Index) Sentence(sentence int) *Claim {
	if x.claims[sentence] == nil {
		x.claims[sentence] = x.read(sentence, []stages.Span{x.set.Sentences[sentence].Span})
	}
	return x.claims[sentence]
}

// Line returns the claim of a line as it is printed.
func (x *Index) Line(line stages.Line) *Claim {
	if len(line.Spans) == 0 || len(line.Spans) == 1 && line.Spans[0] == x.set.Sentences[line.Sentence].Span {
		return x.Sentence(line.Sentence)
	}
	return x.read(line.Sentence, line.Spans)
}

// Near returns the few wanted sentences of other documents that have most in
// common with a claim, the nearest first.
func (x *Index) Near(a *Claim, wanted func(sentence int) bool) (near []int) {
	for _, c := range x.candidates(a, nearShare, wanted) {
		if len(near) < mostNear && x.asserts(c.sentence) {
			near = append(near, c.sentence)
		}
	}
	return near
}

// Support returns a sentence of each other source that states a claim, in the order of the set.
func (x *Index) Support(a *Claim) (agree []int) {
	tries, left := map[int]int{x.SourceOf(a.sentence): triesPerSource}, mostTries
	for _, c := range x.candidates(a, leastShared, anySentence) {
		source := x.SourceOf(c.sentence)
		if tries[source] >= triesPerSource || tries[source] > 0 && c.share < secondShare {
			continue
		}
		if tries[source]++; Compare(a, x.Sentence(c.sentence)).Supports() && x.asserts(c.sentence) {
			agree, tries[source] = append(agree, c.sentence), triesPerSource
		}
		if left--; left == 0 {
			break
		}
	}
	slices.Sort(agree)
	return agree
}

// SourceOf returns the document that stands for a sentence's own and its copies.
func (x *Index) SourceOf(sentence int) int {
	return x.set.SourceOf(x.set.Sentences[sentence].Document)
}
