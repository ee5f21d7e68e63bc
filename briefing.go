package msum

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"msum.example/msum/internal/digest"
	"msum.example/msum/internal/perspectives"
	"msum.example/msum/stages"
)

// UnknownLanguage stands in [Coverage.Languages] for that of articles that came as machine translations.
const UnknownLanguage = digest.UnknownLanguage

// Coverage says who reports a story, and who looks out for it.
type Coverage struct {
	// Sources counts independent sources. Syndicated copies are one, and so
	// are the articles of one named outlet.
	Sources int `json:"sources,omitempty"`
	// Languages counts them by the language in which they first appeared.
	Languages map[string]int `json:"languages,omitempty"`
	// Watchlists names those of the config that the story matches.
	Watchlists []string `json:"watchlists,omitempty"`
}

func coverageOf(heap *digest.Heap, g *digest.Group) Coverage {
	return Coverage{g.Sources, heap.Languages(g), g.Watchlists}
}

// A Mention lists a story by its headline. The story itself is among those told or omitted.
type Mention struct {
	Headline string `json:"headline"`
	// Document gave the headline.
	Document stages.Document `json:"document"`
	Coverage
	// Story is its position in [Digest.Stories], if it is told.
	Story *int `json:"story,omitempty"`
}

// tellSections tells up to top stories of each watchlist, and then as many of the
// others. A story belongs to the first watchlist that it matches.
func (t teller) tellSections(ctx context.Context, groups []*digest.Group, watchlists []string, top int) (told []toldStory, rest []*digest.Group, err error) {
	sections := map[string][]*digest.Group{}
	for _, g := range groups {
		name := cmp.Or(g.Watchlists...)
		sections[name] = append(sections[name], g)
	}
	for _, name := range append(slices.Clip(watchlists), "") {
		some, others, err := t.tellStories(ctx, sections[name], top)
		if err != nil {
			return nil, nil, err
		}
		told, rest = append(told, some...), append(rest, others...)
	}
	return told, rest, nil
}

// mentionForeign lists up to top of the stories that only the foreign press has.
// Of one that is not told, only the headline is remembered: its articles stay unread.
func (d *Digest) mentionForeign(ctx context.Context, heap *digest.Heap, groups []*digest.Group, told []toldStory, top int) error {
	positions := make(map[*digest.Group]*int, len(told))
	for i, t := range told {
		positions[t.group] = new(i)
	}
	foreign, err := heap.Foreign(ctx, d.Language, groups)
	d.MoreForeign = max(0, len(foreign)-top)
	for _, g := range foreign[:len(foreign)-d.MoreForeign] {
		m := Mention{Coverage: coverageOf(heap, g), Story: positions[g]}
		if m.Story != nil {
			story := &d.Stories[*m.Story]
			m.Headline, m.Document = story.Headline, story.Documents[story.HeadlineDocument]
		} else {
			o := omissionOf(OmittedTop, heap, g)
			m.Headline, m.Document = o.Headline, o.Documents[o.HeadlineDocument]
			d.Remembered = append(d.Remembered, Memory(heap.Remember(g, m.Headline, stages.Document{Language: m.Document.Language}, false)))
		}
		m.Document.Translates = nil
		d.Foreign = append(d.Foreign, m)
	}
	return err
}

// checkSides refuses perspectives that no story could have, or notes that the heap has only one side.
func (d *Digest) checkSides(documents []stages.Document, by string) error {
	if by == "" {
		return nil
	}
	_, err := perspectives.New(documents, by)
	if errors.Is(err, ErrOneSide) {
		d.Notes = append(d.Notes, err.Error())
	} else if err != nil {
		return &SplitError{err}
	}
	return nil
}
