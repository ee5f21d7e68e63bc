// Package events says whether two articles, or two groups of them, report one
// event or one running story, and groups a heap by that. Both answers come from
// logistic regressions, which cmd/learn/events refits.
package events

import (
	"context"
	"slices"
	"unicode/utf8"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/stages"
)

// A Heap holds what the models need of each article.
type Heap struct {
	profiles []Profile
	terms    []term
	// all finds among every article, and alike holds what it found for each by terms.
	all   *Finder
	alike [][]sparse.Entry
}

// Describe numbers the articles from 0: the documents of a set that has terms,
// and then some known ones. Masked sentences and an outlet's name do not count.
func Describe(ctx context.Context, set *stages.Set, known []stages.Document) (*Heap, error) {
	v, first := newVocabulary(set), set.FirstSentences()
	texts := make([]text, len(set.Documents)+len(known))
	languages, outlets := numbering{}, numbering{}
	for a := range texts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		t := &texts[a]
		if a < len(set.Documents) {
			t.document = &set.Documents[a]
			t.readSentences(v, set, first[a], first[a+1])
		} else {
			t.document = &known[a-len(set.Documents)]
			t.sentences, t.start = [][]int32{v.read(t.document.Language, t.document.Text, a)}, []string{t.document.Text}
		}
		d := t.document
		outlet := v.read(d.Language, d.Source, a)
		t.headline = slices.DeleteFunc(v.read(d.Language, d.Headline, a), func(id int32) bool { return slices.Contains(outlet, id) })
		if t.language = languages.of(d.Language); d.Outlet() != "" {
			t.outlet = outlets.of(d.Outlet())
		}
	}
	if err := v.settle(ctx, texts); err != nil {
		return nil, err
	}
	h := &Heap{profiles: make([]Profile, len(texts)), terms: v.terms}
	err := parallel.For(ctx, len(texts), func() func(int) {
		c := newCounter(v.terms)
		return func(a int) { h.profiles[a] = c.describe(a, &texts[a]) }
	})
	if err != nil {
		return nil, err
	}
	var articles []int
	for a, replaced := range append(stages.Replaced(set.Documents), make([]bool, len(known))...) {
		if !replaced {
			articles = append(articles, a)
		}
	}
	h.all = h.Finder(articles)
	return h, h.measureCrowds(ctx)
}

// A numbering gives each name a unit vector of its own.
type numbering map[string]mix

func (n numbering) of(name string) mix {
	if n[name] == nil {
		n[name] = mix{{Term: int32(len(n)), Weight: 1}}
	}
	return n[name]
}

// A text is an article as terms.
type text struct {
	document         *stages.Document
	language, outlet mix
	headline         []int32
	sentences        [][]int32
	// start is at least the body's first gistLength characters, as written.
	start []string
}

func (t *text) readSentences(v *vocabulary, set *stages.Set, from, to int) {
	read, characters := 0, 0
	t.sentences = make([][]int32, 0, min(to-from, mostWords))
	for i := from; i < to && read < mostWords; i++ {
		if !set.IsEligible(i) {
			continue
		}
		if text := set.Text(set.Sentences[i].Span); characters < gistLength {
			t.start, characters = append(t.start, text), characters+utf8.RuneCountInString(text)
		}
		ids, first := set.Terms.Of(i), set.Words.First[i]
		for at, id := range ids {
			word := first + int32(at)
			v.meet(id, t.document.Text[set.Words.Start[word]:set.Words.End[word]], set.Sentences[i].Document, placeOf(at > 0))
		}
		t.sentences, read = append(t.sentences, ids), read+len(ids)
	}
}
