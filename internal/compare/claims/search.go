package claims

import (
	"cmp"
	"slices"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/meaning"
)

const (
	// leastShared is the share of a claim's weight under which a sentence seldom states it.
	leastShared = 0.3
	// mostPostings bounds the sentences that one search visits. It starts with the rarest words.
	mostPostings = 4096
	// mostEmbedded bounds the sentences that are searched by meaning: the first of each document.
	mostEmbedded = 4096
	// A sentence in another language shares about its cosine less this with a claim.
	chanceCosine = 0.1
)

// A search finds sentences by their terms, and those in other languages by their meaning.
type search struct {
	// The sentences with a term are postings[first[term]:first[term+1]].
	first, postings []int32
	// byStem leads from the words of another set to the terms of this one.
	byStem    map[string]int32
	languages []*language
	// shares has an entry for each sentence, and is 0 between calls.
	shares []float32
}

// A language holds the sentences in it that are searched by meaning. Their vectors are made when first needed.
type language struct {
	code string
	// count is of all its sentences.
	count     int
	sentences []int
	vectors   []float32
}

// A candidate is a sentence and the share of a claim that it has.
type candidate struct {
	sentence int
	share    float32
}

// newSearch leaves out headings.
func (x *Index) newSearch() *search {
	set := x.set
	s := &search{first: make([]int32, len(set.Terms.Stems)+2), shares: make([]float32, len(set.Sentences))}
	var listed []int
	depth, place := max(mostEmbedded/max(len(set.Documents), 1), 1), 0
	for i, sentence := range set.Sentences {
		if place++; set.OpensDocument(i) {
			place = 0
		}
		if sentence.Heading {
			continue
		}
		e := s.language(set.Documents[sentence.Document].Language)
		if listed, e.count = append(listed, i), e.count+1; place < depth || len(set.Sentences) <= mostEmbedded {
			e.sentences = append(e.sentences, i)
		}
	}
	// A counting sort, which leaves first as it should be by starting it one place on.
	// Stop words are never looked up, but to skip them costs more than to list them.
	for _, i := range listed {
		for _, term := range set.Terms.Of(i) {
			s.first[term+2]++
		}
	}
	for term := 2; term < len(s.first); term++ {
		s.first[term] += s.first[term-1]
	}
	s.postings = make([]int32, s.first[len(s.first)-1])
	for _, i := range listed {
		for _, term := range set.Terms.Of(i) {
			s.postings[s.first[term+1]] = int32(i)
			s.first[term+1]++
		}
	}
	return s
}

func (x *Index) searcher() *search {
	if x.search == nil {
		x.search = x.newSearch()
	}
	return x.search
}

// fewSentences pads a small set, where no word can be called common or rare.
const fewSentences = 30

// size runs from 0 to 1 with the number of its sentences.
func (l *language) size() float32 { return float32(l.count) / float32(l.count+fewSentences) }

// spread is the root of the share of the other sentences that have a term. A
// word that runs through the whole set tells little.
func (x *Index) spread(term int32, in *language) float32 {
	others := x.search.first[term+1] - x.search.first[term] - 2 // Besides the two that are compared.
	return min(1, num.Root(float32(others)/float32(in.count+fewSentences)))
}

func (s *search) language(code string) *language {
	for _, e := range s.languages {
		if e.code == code {
			return e
		}
	}
	s.languages = append(s.languages, &language{code: code})
	return s.languages[len(s.languages)-1]
}

// A filter says which sentences a search wants.
type filter func(sentence int) bool

func anySentence(int) bool { return true }

// candidates returns the wanted sentences of other documents that have at least some share of a claim, the best first.
func (x *Index) candidates(a *Claim, least float32, wanted filter) []candidate {
	found := x.byTerms(a, least, wanted)
	for _, e := range x.search.languages {
		if e.code != a.report.Language {
			found = x.appendByMeaning(found, e, a, least, wanted)
		}
	}
	slices.SortFunc(found, byShare)
	return found
}

// inLanguage returns the candidates in a claim's own language. The claim may be of another set.
func (x *Index) inLanguage(a *Claim, least float32, wanted filter) []candidate {
	found := x.byTerms(a, least, wanted)
	slices.SortFunc(found, byShare)
	return found
}

func byShare(p, q candidate) int { return cmp.Or(cmp.Compare(q.share, p.share), p.sentence-q.sentence) }

func (x *Index) byTerms(a *Claim, least float32, wanted filter) (found []candidate) {
	type list struct {
		term      int32
		sentences []int32
		weight    float32
	}
	s, lists, total := x.searcher(), make([]list, 0, mostWords), float32(0)
	for i := range a.words {
		w := &a.words[i]
		term, ok := x.termOf(a, w)
		if ok && slices.ContainsFunc(lists, func(l list) bool { return l.term == term }) {
			continue
		}
		if total += w.weight; ok && w.weight > 0 {
			lists = append(lists, list{term, s.postings[s.first[term]:s.first[term+1]], w.weight})
		}
	}
	slices.SortStableFunc(lists, func(p, q list) int { return len(p.sentences) - len(q.sentences) })
	touched, left := make([]int32, 0, 256), mostPostings
	for _, l := range lists {
		visited := l.sentences[:min(len(l.sentences), left)]
		for i, sentence := range visited {
			if s.shares[sentence] == 0 {
				touched = append(touched, sentence)
			}
			if i == 0 || visited[i-1] != sentence {
				s.shares[sentence] += l.weight / total
			}
		}
		left -= len(visited)
	}
	for _, sentence := range touched {
		if share := s.shares[sentence]; share >= least {
			if r := x.reportOf(int(sentence)); r != a.report && r.Language == a.report.Language && wanted(int(sentence)) {
				found = append(found, candidate{int(sentence), share})
			}
		}
		s.shares[sentence] = 0
	}
	return found
}

// termOf returns the term that a word of any set has in this one.
func (x *Index) termOf(a *Claim, w *word) (int32, bool) {
	if a.index == x {
		return w.at.Term(), true
	}
	if x.search.byStem == nil {
		x.search.byStem = make(map[string]int32, len(x.set.Terms.Stems))
		for term, stem := range x.set.Terms.Stems {
			if !x.set.Terms.Stop[term] {
				x.search.byStem[stem] = int32(term)
			}
		}
	}
	term, ok := x.search.byStem[w.stem]
	return term, ok
}

func (x *Index) appendByMeaning(found []candidate, e *language, a *Claim, least float32, wanted filter) []candidate {
	row := func(i int) []float32 { return e.vectors[i*meaning.Dimensions:][:meaning.Dimensions] }
	if e.vectors == nil {
		e.vectors = make([]float32, len(e.sentences)*meaning.Dimensions)
		for i, sentence := range e.sentences {
			meaning.Embed(row(i), x.text(sentence))
		}
	}
	for i, sentence := range e.sentences {
		if share := meaning.Dot(a.meaning(), row(i)) - chanceCosine; share >= least && wanted(sentence) {
			found = append(found, candidate{sentence, share})
		}
	}
	return found
}
