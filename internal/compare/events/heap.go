// Package events says whether two articles report one event, or one running
// story, and groups a heap by that. Both answers come from logistic regressions,
// which cmd/learn/events refits.
package events

import (
	"context"
	"slices"
	"strings"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/stages"
)

// A Heap holds what the models need of each article.
type Heap struct {
	profiles []profile
	terms    []term
}

// Describe numbers the articles from 0: the documents of a set that has terms,
// and then some known ones. Masked sentences and an outlet's name do not count.
func Describe(ctx context.Context, set *stages.Set, known []stages.Document) (*Heap, error) {
	v, first := newVocabulary(set), set.FirstSentences()
	texts := make([]text, len(set.Documents)+len(known))
	languages := make([]string, len(texts))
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
			t.sentences, t.start = [][]int32{v.read(t.document.Language, t.document.Text, a)}, t.document.Text
		}
		d := t.document
		outlet := v.read(d.Language, d.Source, a)
		t.headline = slices.DeleteFunc(v.read(d.Language, d.Headline, a), func(id int32) bool { return slices.Contains(outlet, id) })
		languages[a] = d.Language
	}
	v.settle(languages)
	h := &Heap{make([]profile, len(texts)), v.terms}
	return h, parallel.For(ctx, len(texts), func() func(int) {
		c := &counter{terms: v.terms, tally: make([]float32, len(v.terms))}
		return func(a int) { h.profiles[a] = c.profileOf(&texts[a]) }
	})
}

// A text is an article as terms.
type text struct {
	document  *stages.Document
	headline  []int32
	sentences [][]int32
	// start is at least the body's first gistLength characters, as written.
	start string
}

func (t *text) readSentences(v *vocabulary, set *stages.Set, from, to int) {
	var start []string
	read := 0
	for i := from; i < to && read < mostWords; i++ {
		if !set.IsEligible(i) {
			continue
		}
		if read < gistLength/2 {
			start = append(start, set.Text(set.Sentences[i].Span))
		}
		ids, first := set.Terms.Of(i), set.Words.First[i]
		for at, id := range ids {
			word := first + int32(at)
			v.meet(id, t.document.Text[set.Words.Start[word]:set.Words.End[word]], set.Sentences[i].Document, placeOf(at > 0))
		}
		t.sentences, read = append(t.sentences, ids), read+len(ids)
	}
	t.start = strings.Join(start, " ")
}
