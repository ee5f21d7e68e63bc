package digest

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/compare/topic"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

const (
	// sameStory is the least similarity of a story to a known one that it
	// develops. Higher calls a turn of events new, and lower calls a like event old.
	sameStory = 0.16
	// nearRecalled is how near to the most similar known document another must
	// come, which keeps a story from taking over the past of its neighbours.
	nearRecalled = 0.7
	// mostRecalled bounds the known documents that are found by similarity.
	mostRecalled = 16
)

// recall finds what the reader knows of each story: known documents that have
// most sentences of one of its articles, or that are about the same.
func (h *Heap) recall(ctx context.Context) error {
	known := h.set.Request.Known
	if len(known) == 0 {
		return nil
	}
	h.read = map[fingerprint]int{}
	reader, vectors := outside.NewReader(h.set.Terms), make([]sparse.Vector, len(known))
	var index topic.Index
	for k := range known {
		if err := ctx.Err(); err != nil {
			return err
		}
		prints, err := fingerprintsOf(&known[k])
		if err != nil {
			return fmt.Errorf("the memory of a known story is damaged (%w); give the digest as msum wrote it", err)
		}
		for _, f := range prints {
			h.read[f] = k
		}
		vectors[k] = h.describeKnown(reader, &known[k])
		index.Add(topic.KeysOf(vectors[k]))
	}
	for _, g := range h.groups {
		if err := ctx.Err(); err != nil {
			return err
		}
		h.sift(g)
		near := index.Near(topic.KeysOf(g.centre), mostRecalled)
		least := float32(sameStory)
		for _, k := range near {
			least = max(least, nearRecalled*vectors[k].Dot(g.centre))
		}
		g.Known = append(g.Known, slices.DeleteFunc(near, func(k int) bool { return vectors[k].Dot(g.centre) < least })...)
		slices.Sort(g.Known)
		g.Known = slices.Compact(g.Known)
	}
	return nil
}

// sift divides a story's articles into fresh and stale ones, and notes the
// known documents that they were read in.
func (h *Heap) sift(g *Group) {
	g.Fresh = nil
	for _, d := range g.Articles {
		sentences := h.articles.Reports[d]
		if len(sentences) == 0 {
			sentences = h.sentences(d)
		}
		var readIn []int
		for _, sentence := range sentences {
			if k, ok := h.readIn(sentence); ok {
				readIn = append(readIn, k)
			}
		}
		if earlier, retitled := h.reissue(d); len(readIn) < len(sentences) || len(sentences) == 0 || earlier != "" || retitled {
			g.Fresh = append(g.Fresh, d)
		} else {
			g.Stale = append(g.Stale, d)
		}
		if slices.Sort(readIn); 2*len(readIn) > len(sentences) {
			g.Known = append(g.Known, readIn[len(readIn)/2])
		}
	}
}

// describeKnown returns what a known document is about. Words that the heap
// lacks are left out after scaling, so they still lower its similarity.
func (h *Heap) describeKnown(reader *outside.Reader, known *stages.Document) sparse.Vector {
	var entries []sparse.Entry
	absent := map[string]int32{}
	add := func(language, text string, weigh func(rarity float32) float32) {
		rules, terms := lang.Get(language), reader.Terms(language, text)
		for i, word := range rules.AppendWords(nil, text) {
			if term := terms[i]; term != outside.Unknown {
				if !h.set.Terms.Stop[term] {
					entries = append(entries, sparse.Entry{Term: term, Weight: weigh(h.set.Terms.Rarity[term])})
				}
			} else if stem, stop := rules.Term(text[word.Start:word.End]); !stop {
				if absent[stem] == 0 {
					absent[stem] = -int32(len(absent) + 1)
				}
				entries = append(entries, sparse.Entry{Term: absent[stem], Weight: weigh(rules.Rarity(stem))})
			}
		}
	}
	if !isMemory(known) {
		add(outside.LanguageOf(known, "en"), known.Headline+"\n"+known.Text, func(rarity float32) float32 { return rarity * rarity * rarity })
	}
	for keyword := range strings.SplitSeq(known.Fields[keywordsField], " ") {
		language, rest, _ := strings.Cut(keyword, ":")
		colon := strings.LastIndexByte(rest, ':')
		if weight, err := strconv.ParseUint(rest[colon+1:], 10, 8); err == nil && colon > 0 {
			add(language, rest[:colon], func(float32) float32 { return float32(weight * weight) })
		}
	}
	// Entries hold squares, so repeats of a word are damped as in an article.
	vector := slices.DeleteFunc(sparse.New(entries), func(entry sparse.Entry) bool { return entry.Weight == 0 })
	for i := range vector {
		vector[i].Weight = float32(math.Sqrt(float64(vector[i].Weight)))
	}
	return slices.DeleteFunc(vector.Top(centreTerms).Unit(), func(entry sparse.Entry) bool { return entry.Term < 0 })
}

// knownOf returns what the reader knows of a story: its known documents, and
// the sentences of its articles that were read before, as of when they were.
func (h *Heap) knownOf(g *Group) (known []stages.Document) {
	if len(g.Known) == 0 {
		return nil
	}
	anyRetitled := false
	for _, d := range g.Articles {
		earlier, retitled := h.reissue(d)
		anyRetitled = anyRetitled || retitled
		var read []string
		for _, sentence := range h.sentences(d) {
			if _, ok := h.readIn(sentence); ok {
				read = append(read, h.text(sentence))
			}
		}
		if retitled && len(read) > 0 { // Its opening stands for its new headline.
			read = read[1:]
		}
		if article := &h.set.Documents[d]; len(read) > 0 {
			known = append(known, stages.Document{Name: article.Name, Language: article.Language, Date: cmp.Or(earlier, article.Date), Text: strings.Join(read, "\n"), Presplit: true})
		}
	}
	for _, k := range g.Known {
		// What a memory told may be that very opening.
		if document := h.set.Request.Known[k]; !anyRetitled || !isMemory(&document) {
			document.Fields = nil
			known = append(known, document)
		}
	}
	return known
}
