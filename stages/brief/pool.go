package brief

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"msum.example/msum/internal/base/fresh"
	"msum.example/msum/internal/compare/figures"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/standalone"
)

// A pool holds the candidates of a set, with the concepts that they have numbered from 0.
type pool struct {
	set        *stages.Set
	candidates []candidate
	weights    []float32
	holders    [][]int32 // The candidates that have each concept.
	// choosy means that the set is large, and forms that cannot stand alone were left out.
	choosy bool
	// tooLong holds if a form that stands alone was left out for its length.
	tooLong bool
	// faults holds those of the sentences that have forms which were left out.
	faults map[int]standalone.Fault
	// These are filled when first asked for.
	vocabularies map[int][]uint64
	spreads      []float32
	days         []string
}

// plenty is how many times the limit the eligible sentences must come to, for
// those that cannot stand alone not to be worth appraising.
const plenty = 10

func newPool(ctx context.Context, set *stages.Set) *pool {
	words := 0
	for sentence := range set.Sentences {
		if set.IsEligible(sentence) {
			words += len(set.Terms.Of(sentence))
		}
	}
	if words/plenty >= set.Request.Limit.Words() {
		usable := func(c candidate) bool { return c.usable && !c.presumes() }
		if p := buildPool(ctx, set, true); slices.ContainsFunc(p.candidates, usable) {
			return p
		}
	}
	return buildPool(ctx, set, false)
}

func buildPool(ctx context.Context, set *stages.Set, choosy bool) *pool {
	b := poolBuilder{pool: &pool{set: set, choosy: choosy, faults: map[int]standalone.Fault{}, vocabularies: map[int][]uint64{}}, words: lexicon.NewWords(set), concepts: newConceptIndex(set.Concepts), lastLine: make([]int32, len(set.Terms.Stems))}
	b.judge, b.figures = standalone.NewJudge(b.words), figures.New(b.words)
	b.mixed = slices.ContainsFunc(set.Documents, func(d stages.Document) bool { return d.Origin == stages.English })
	for term, chance := range set.Concepts.Terms {
		if !set.Terms.Stop[term] {
			b.leastTopic = max(b.leastTopic, onTopic*min(chance, 1))
		}
	}
	var sentences []int
	forms := 0
	for sentence := range set.Sentences {
		if set.IsEligible(sentence) {
			if sentences, forms = append(sentences, sentence), forms+1; set.Forms != nil {
				forms += len(set.Forms[sentence])
			}
		}
	}
	b.candidates = make([]candidate, 0, forms)
	for _, sentence := range sentences {
		if ctx.Err() == nil {
			b.addSentence(sentence)
		}
	}
	b.weights = b.concepts.weights
	b.outdateRewordings()
	b.inheritOpenings()
	b.index()
	return b.pool
}

// index lists the holders of each concept. One that a single sentence has can
// never be taken from it, so it becomes part of what its forms earn anyway.
func (p *pool) index() {
	type use struct {
		count, sentence int32
		shared          bool
	}
	uses := fresh.Table[use](len(p.weights))
	total := 0
	for i := range p.candidates {
		c := &p.candidates[i]
		for _, concept := range c.concepts {
			u := &uses[concept]
			u.shared = u.shared || u.count > 0 && u.sentence != int32(c.sentence)
			u.count, u.sentence = u.count+1, int32(c.sentence)
		}
		total += len(c.concepts)
	}
	all := make(arena, total)
	p.holders = fresh.Table[[]int32](len(uses))
	for i := range p.candidates {
		c := &p.candidates[i]
		shared := c.concepts[:0]
		for _, concept := range c.concepts {
			if !uses[concept].shared {
				c.own += p.weights[concept]
				continue
			}
			if p.holders[concept] == nil {
				p.holders[concept] = all.take(int(uses[concept].count))
			}
			shared, p.holders[concept] = append(shared, concept), append(p.holders[concept], int32(i))
		}
		c.concepts = shared
	}
}

// vocabulary returns the terms of a sentence's report, as bits.
func (p *pool) vocabulary(sentence int) []uint64 {
	sentences, terms := p.set.Sentences, p.set.Terms
	document := sentences[sentence].Document
	has, ok := p.vocabularies[document]
	if !ok {
		from := sort.Search(sentence, func(i int) bool { return sentences[i].Document >= document })
		to := sort.Search(len(sentences), func(i int) bool { return sentences[i].Document > document })
		has = make([]uint64, len(terms.Stems)/64+1)
		for _, term := range terms.IDs[terms.First[from]:terms.First[to]] {
			has[term/64] |= 1 << (term % 64)
		}
		p.vocabularies[document] = has
	}
	return has
}

// opens reports whether a sentence is the first of its report, after any heading.
func (p *pool) opens(sentence int) bool {
	return p.set.OpensDocument(sentence) || p.set.Sentences[sentence-1].Heading && p.set.OpensDocument(sentence-1)
}

// inEventOrder compares candidates by the day of the event, then of the report, then by their place.
func (p *pool) inEventOrder(a, b *candidate) int {
	const undated = "9" // After every day.
	sentences, documents := p.set.Sentences, p.set.Documents
	if len(documents) == 1 { // One writer's order is the best one.
		return cmp.Compare(a.sentence, b.sentence)
	}
	if order := cmp.Compare(cmp.Or(a.day, undated), cmp.Or(b.day, undated)); order != 0 {
		return order
	}
	return cmp.Or(documents[sentences[a.sentence].Document].CompareDate(&documents[sentences[b.sentence].Document]), cmp.Compare(a.sentence, b.sentence))
}
