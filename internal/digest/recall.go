package digest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/internal/compare/events"
	"msum.example/msum/stages"
)

// recall finds what the reader knows of each story: known documents that have
// most sentences of one of its articles, or that are of its thread. It
// returns the best link of each of today's threads.
func (h *Heap) recall(ctx context.Context) (surest map[int]link, err error) {
	known := h.set.Request.Known
	if len(known) == 0 {
		return nil, nil
	}
	h.read = map[fingerprint]int{}
	for k := range known {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		prints, err := fingerprintsOf(&known[k])
		if err != nil {
			return nil, fmt.Errorf("the memory of a known story is damaged (%w); give the digest as msum wrote it", err)
		}
		for _, f := range prints {
			h.read[f] = k
		}
	}
	if err := h.linkKnown(ctx); err != nil {
		return nil, err
	}
	for _, g := range h.groups {
		h.sift(g)
	}
	surest = h.surestLinks()
	for _, g := range h.groups {
		for _, l := range g.links {
			if g.Known = append(g.Known, l.known); l.Event >= events.Threshold {
				g.Same = append(g.Same, l.known)
			}
		}
		g.Known, g.Same = distinct(g.Known), distinct(g.Same)
	}
	return surest, nil
}

// sift divides a story's articles into fresh and stale ones, and links it to
// the known documents that they were read in.
func (h *Heap) sift(g *Group) {
	g.Fresh = nil
	for _, d := range g.Articles {
		sentences := h.articles.Reports[d]
		var readIn []int
		for _, sentence := range sentences {
			if k, ok := h.readIn(sentence); ok {
				readIn = append(readIn, k)
			}
		}
		if earlier, retitled := h.reissue(d); len(readIn) < len(sentences) || earlier != "" || retitled {
			g.Fresh = append(g.Fresh, d)
		} else {
			g.Stale = append(g.Stale, d)
		}
		if slices.Sort(readIn); 2*len(readIn) > len(sentences) {
			g.links = append(g.links, link{readIn[len(readIn)/2], events.Odds{Event: 1, Thread: 1}})
		}
	}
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
