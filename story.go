package msum

import (
	"context"
	"errors"
	"slices"

	"msum.example/msum/internal/base/panics"
	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/digest"
	"msum.example/msum/stages"
)

type toldStory struct {
	Story
	group *digest.Group
}

// tellStories tells the first stories that have news, up to top of them, and
// then unchanged ones if there is room. It returns the rest untold.
func (s *Summarizer) tellStories(ctx context.Context, heap *digest.Heap, groups []*digest.Group, top int, marked bool) (told []toldStory, rest []*digest.Group, err error) {
	var unchanged []toldStory
	// Only its summary shows that a story with fresh articles has no news.
	for len(told) < top && len(groups) > 0 && (len(groups[0].Fresh) > 0 || len(told)+len(unchanged) < top) {
		batch := make([]toldStory, min(top-len(told), len(groups)))
		if err := parallel.For(ctx, len(batch), func() func(int) {
			return func(i int) { batch[i] = toldStory{s.tellStory(ctx, heap, groups[i], marked), groups[i]} }
		}); err != nil {
			return nil, nil, err
		}
		for _, t := range batch {
			if t.Status == StatusUnchanged {
				unchanged = append(unchanged, t)
			} else {
				told = append(told, t)
			}
		}
		groups = groups[len(batch):]
	}
	digest.ByThread(told, func(t toldStory) string { return t.Thread })
	room := min(top-len(told), len(unchanged))
	for _, t := range unchanged[room:] {
		rest = append(rest, t.group)
	}
	return append(told, unchanged[:room]...), append(rest, groups...), nil
}

// tellStory summarizes the fresh articles of a story, and lists the others after them.
func (s *Summarizer) tellStory(ctx context.Context, heap *digest.Heap, g *digest.Group, marked bool) Story {
	story := Story{From: g.From, To: g.To, Sources: g.Sources, Articles: len(g.Articles), Thread: g.Thread}
	story.Follows, story.Earlier = (*Headline)(g.Follows), convert(g.Earlier, func(h digest.Headline) Headline { return Headline(h) })
	set := stages.Set{Request: heap.Request(g), Layers: stages.Layers{Documents: heap.AppendDocuments(nil, g.Fresh...)}}
	var err error
	if len(g.Fresh) > 0 {
		err = s.summarizeStory(ctx, set, &story)
	}
	if story.Result == nil {
		story.Result = newResult(&set, nil)
	}
	// The other layers of thousands of stories would take most of the memory.
	story.Set.Layers = story.Set.Only([]stages.Layer{stages.LayerDocuments, stages.LayerSentences, stages.LayerSummary, stages.LayerReasons})
	story.Set.Documents = heap.AppendDocuments(slices.Clip(story.Set.Documents), g.Stale...)
	story.Documents = withoutText(story.Set.Documents)

	switch {
	case !marked:
	case len(story.Sentences) == 0 && err == nil:
		story.Status = StatusUnchanged
	case g.Follows != nil:
		story.Status = StatusDeveloping
	default:
		story.Status = StatusNew
	}
	blank := errors.Is(err, ErrNoSentences)
	if err != nil {
		story.Problem, story.Failed = err.Error(), !blank && !errors.Is(err, ErrNothingFits)
	}
	headline, article := heap.Headline(g, story.Summary)
	story.Headline = headline
	story.HeadlineDocument = slices.IndexFunc(story.Documents, func(d stages.Document) bool { return d.Name == heap.Name(article) })
	story.Memory = Memory(heap.Remember(g, headline, story.AsKnown(), err == nil || blank))
	return story
}

func (s *Summarizer) summarizeStory(ctx context.Context, set stages.Set, story *Story) (err error) {
	defer panics.Catch(&err)
	if story.Result, err = s.run(ctx, set, nil); err != nil {
		return err
	}
	return story.whyEmpty()
}
