package topic

import (
	"slices"

	"msum.example/msum/stages"
)

// related is the least similarity to its article of a passage that other
// articles have too. Higher loses shared paragraphs, and lower lets in boilerplate.
const related = 0.1

// mostPassages bounds the passages that are told apart in one article. Any
// further ones count as its own.
const mostPassages = 32

// repeats knows which articles have each sentence word for word. Copies of an
// article share passages, and so do strangers from one outlet; only the first
// kind may count.
type repeats struct {
	set *stages.Set
	// carriers holds the articles that have each eligible sentence.
	carriers []*carriers
}

// carriers stands for a set of articles.
type carriers struct {
	count, last int32
	digest      uint64
}

func findRepeats(set *stages.Set) *repeats {
	r := &repeats{set, make([]*carriers, len(set.Sentences))}
	all, byHash := make([]carriers, 0, len(set.Sentences)), make(map[uint64]int32, len(set.Sentences))
	for i, sentence := range set.Sentences {
		if !set.IsEligible(i) {
			continue
		}
		var hash uint64
		for _, term := range set.Terms.Of(i) {
			hash = mix(hash, term)
		}
		at, ok := byHash[hash]
		if !ok {
			at, all = int32(len(all)), append(all, carriers{})
			byHash[hash] = at
		}
		c, d := &all[at], int32(sentence.Document)
		if r.carriers[i] = c; c.count == 0 || c.last != d {
			*c = carriers{c.count + 1, d, mix(c.digest, d)}
		}
	}
	return r
}

// mix adds a number to a hash, with the multiplier of Fibonacci hashing.
func mix(hash uint64, number int32) uint64 {
	hash = (hash + uint64(number) + 1) * 0x9E3779B97F4A7C15
	return hash ^ hash>>32
}

// A passage is the sentences of an article that the same articles have.
type passage struct {
	carriers
	sentences []int
	words     int
	counts    Vector
}

// report returns those of an article's sentences that are eligible and not boilerplate.
func (r *repeats) report(c *counter, headline []int32, from, to int) []int {
	passages := r.passages(from, to)
	switch len(passages) {
	case 0:
		return nil
	case 1:
		return passages[0].sentences
	}
	for i := range passages {
		for _, sentence := range passages[i].sentences {
			c.add(r.set.Terms.Of(sentence), 1)
		}
		passages[i].counts = c.take().weigh(c.terms.Rarity)
	}
	c.add(headline, 1)
	title := c.take().weigh(c.terms.Rarity)
	core := coreOf(passages, title)
	var report []int
	for _, p := range passages {
		if p.count == 1 || max(p.counts.Dot(core), p.counts.Dot(title)) >= related {
			report = append(report, p.sentences...)
		}
	}
	slices.Sort(report)
	return report
}

func (r *repeats) passages(from, to int) []passage {
	var passages []passage
	for i := from; i < to; i++ {
		if r.carriers[i] == nil {
			continue
		}
		carried := *r.carriers[i]
		if len(passages) >= mostPassages {
			carried = carriers{count: 1}
		}
		at := slices.IndexFunc(passages, func(p passage) bool { return p.carriers == carried })
		if at < 0 {
			at, passages = len(passages), append(passages, passage{carriers: carried})
		}
		passages[at].sentences = append(passages[at].sentences, i)
		passages[at].words += len(r.set.Terms.Of(i))
	}
	return passages
}

// coreOf returns the counts of the passage that surely is the report: the one
// nearest to the headline, or else the first that is most of the article, or
// that the fewest articles have.
func coreOf(passages []passage, title Vector) Vector {
	var core Vector
	nearest, words, fewest := float32(related), 0, passages[0].count
	for _, p := range passages {
		if similarity := p.counts.Dot(title); similarity >= nearest {
			core, nearest = p.counts, similarity
		}
		words, fewest = words+p.words, min(fewest, p.count)
	}
	if core != nil {
		return core
	}
	return passages[slices.IndexFunc(passages, func(p passage) bool { return p.count == fewest || 2*p.words > words })].counts
}
