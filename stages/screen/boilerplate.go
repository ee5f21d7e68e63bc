package screen

import (
	"context"
	"slices"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/internal/text/wordlist"
	"msum.example/msum/stages"
)

const (
	// related is the least cosine with its article of a passage that other
	// articles have too. Higher loses shared paragraphs, and lower lets in boilerplate.
	related = 0.07
	// mostPassages bounds the passages that are told apart in one article. Any
	// further ones count as its own.
	mostPassages = 32
)

// carriers stands for the set of articles that have a sentence word for word.
type carriers struct {
	count, last int32
	hash        uint64
}

// A passage is the sentences of an article that the same articles have.
type passage struct {
	carriers
	sentences []int
	words     int
	vector    sparse.Vector
}

// dropBoilerplate masks the passages that an article shares with others and
// that have nothing to do with its report. Copies of an article share passages,
// and so do strangers from one outlet; only the second kind goes. It needs no
// knowledge of the language, and serves one event and a heap alike.
func dropBoilerplate(ctx context.Context, set *stages.Set, filter *stages.Filter) error {
	if len(set.Documents) == 1 {
		return nil
	}
	carried, first := findCarriers(set, filter.Eligible), set.FirstSentences()
	return parallel.Ranges(ctx, len(set.Documents), documentsPerShare, func(from, to int) {
		reader, b := outside.NewReader(set.Terms), &bag{all: set.Terms, has: make([]bool, len(set.Terms.Stems))}
		for d := from; d < to; d++ {
			if passages := passagesOf(set, carried, first[d], first[d+1]); len(passages) > 1 {
				dropUnrelated(filter, passages, reader.Headline(&set.Documents[d]), b)
			}
		}
	})
}

// dropUnrelated judges the passages of one article.
func dropUnrelated(filter *stages.Filter, passages []passage, headline []int32, b *bag) {
	for i := range passages {
		for _, sentence := range passages[i].sentences {
			b.add(b.all.Of(sentence))
		}
		passages[i].vector = b.empty()
	}
	b.add(headline)
	title := b.empty()
	core := coreOf(passages, title)
	for _, p := range passages {
		// What follows a shared lead may be too short to take up any of its words.
		isLead := p.sentences[0] == passages[0].sentences[0] && core.words < p.words
		if p.count > 1 && !isLead && max(p.vector.Dot(core.vector), p.vector.Dot(title)) < related {
			for _, sentence := range p.sentences {
				filter.Drop(sentence, "a notice: other pages have it too, and it is unrelated to the report")
			}
		}
	}
}

// findCarriers returns the carriers of each eligible sentence.
func findCarriers(set *stages.Set, eligible []bool) []*carriers {
	carried := make([]*carriers, len(set.Sentences))
	all, byHash := make([]carriers, 1, 1+len(set.Sentences)), wordlist.NewIndex(len(set.Sentences))
	for i, sentence := range set.Sentences {
		if !eligible[i] {
			continue
		}
		at := byHash.Add(hash(set.Terms.Of(i)), len(all))
		if at == len(all) {
			all = append(all, carriers{})
		}
		c, d := &all[at], int32(sentence.Document)
		if carried[i] = c; c.count == 0 || c.last != d {
			*c = carriers{c.count + 1, d, hash([]int32{int32(c.hash), int32(c.hash >> 32), d})}
		}
	}
	return carried
}

func passagesOf(set *stages.Set, carried []*carriers, from, to int) (passages []passage) {
	for i := from; i < to; i++ {
		if carried[i] == nil {
			continue
		}
		own := *carried[i]
		if len(passages) >= mostPassages {
			own = carriers{count: 1}
		}
		at := slices.IndexFunc(passages, func(p passage) bool { return p.carriers == own })
		if at < 0 {
			at, passages = len(passages), append(passages, passage{carriers: own})
		}
		passages[at].sentences = append(passages[at].sentences, i)
		passages[at].words += len(set.Terms.Of(i))
	}
	return passages
}

// A bag collects the distinct content terms of a text.
type bag struct {
	all   *stages.Terms
	has   []bool
	terms []int32
}

func (b *bag) add(terms []int32) {
	for _, term := range terms {
		if term != outside.Unknown && !b.has[term] && !b.all.Stop[term] && b.all.Rarity[term] > 0 {
			b.has[term], b.terms = true, append(b.terms, term)
		}
	}
}

// empty takes the terms out, weighed by their rarity.
func (b *bag) empty() sparse.Vector {
	slices.Sort(b.terms)
	v := make(sparse.Vector, len(b.terms))
	for i, term := range b.terms {
		v[i], b.has[term] = sparse.Entry{Term: term, Weight: b.all.Rarity[term]}, false
	}
	b.terms = b.terms[:0]
	v.Normalize()
	return v
}

// coreOf returns the passage that surely is the report: the one nearest to the
// headline, or else the first that is most of the article, or that the fewest
// articles have.
func coreOf(passages []passage, title sparse.Vector) *passage {
	var core *passage
	nearest, words, fewest := float32(related), 0, passages[0].count
	for i, p := range passages {
		if similarity := p.vector.Dot(title); similarity >= nearest {
			core, nearest = &passages[i], similarity
		}
		words, fewest = words+p.words, min(fewest, p.count)
	}
	if core != nil {
		return core
	}
	return &passages[slices.IndexFunc(passages, func(p passage) bool { return p.count == fewest || 2*p.words > words })]
}
