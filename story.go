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

// A teller summarizes the stories of a heap.
type teller struct {
	*Summarizer
	heap     *digest.Heap
	screened *screened
	// marked says that stories get a status, and by names their perspectives, if any.
	marked bool
	by     string
}

type toldStory struct {
	Story
	group *digest.Group
}

// tellStories tells the first stories that have news, up to top of them, and
// then unchanged ones if there is room. It returns the rest untold.
func (t teller) tellStories(ctx context.Context, groups []*digest.Group, top int) (told []toldStory, rest []*digest.Group, err error) {
	var unchanged []toldStory
	// Only its summary shows that a story with fresh articles has no news.
	for len(told) < top && len(groups) > 0 && (len(groups[0].Fresh) > 0 || len(told)+len(unchanged) < top) {
		batch := make([]toldStory, min(top-len(told), len(groups)))
		if err := parallel.For(ctx, len(batch), func() func(int) {
			return func(i int) { batch[i] = toldStory{t.tellStory(ctx, groups[i]), groups[i]} }
		}); err != nil {
			return nil, nil, err
		}
		for _, story := range batch {
			if story.Status == StatusUnchanged {
				unchanged = append(unchanged, story)
			} else {
				told = append(told, story)
			}
		}
		groups = groups[len(batch):]
	}
	digest.ByThread(told, func(story toldStory) string { return story.Thread })
	room := min(top-len(told), len(unchanged))
	for _, story := range unchanged[room:] {
		rest = append(rest, story.group)
	}
	return append(told, unchanged[:room]...), append(rest, groups...), nil
}

// tellStory summarizes the fresh articles of a story, and lists the others after them.
func (t teller) tellStory(ctx context.Context, g *digest.Group) Story {
	heap := t.heap
	story := Story{From: g.From, To: g.To, Coverage: coverageOf(heap, g), Articles: len(g.Articles), Thread: g.Thread}
	story.Follows, story.Earlier = (*Headline)(g.Follows), convert(g.Earlier, func(h digest.Headline) Headline { return Headline(h) })
	set := stages.Set{Request: heap.Request(g), Layers: stages.Layers{Documents: heap.AppendDocuments(nil, g.Fresh...)}}
	var err error
	if len(g.Fresh) > 0 {
		err = t.summarizeStory(ctx, set, g.Fresh, &story)
	}
	if story.Result == nil {
		story.Result = newResult(&set, nil)
	}
	// The other layers of thousands of stories would take most of the memory.
	story.Set.Layers = story.Set.Only([]stages.Layer{stages.LayerDocuments, stages.LayerSentences, stages.LayerSummary, stages.LayerReasons})
	story.Set.Documents = heap.AppendDocuments(slices.Clip(story.Set.Documents), g.Stale...)
	story.Documents = withoutText(story.Set.Documents)

	switch {
	case !t.marked:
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
	story.HeadlineDocument = positionOf(story.Documents, heap.Name(article))
	story.Memory = Memory(heap.Remember(g, headline, story.AsKnown(), err == nil || blank))
	return story
}

func (t teller) summarizeStory(ctx context.Context, set stages.Set, articles []int, story *Story) (err error) {
	defer panics.Catch(&err)
	run := func(p stages.Pipeline) (stages.Set, error) { return t.screened.run(ctx, p, set, articles) }
	if story.Result, err = t.route(ctx, set.Documents, nil, run); err != nil {
		return err
	}
	if len(story.Sentences) == 0 || t.by == "" {
		return story.whyEmpty()
	}
	// Many stories have one side, or lack the field. They keep their ordinary summary.
	divided, err := t.Perspectives(ctx, story.Result, t.by)
	if _, unsplit := errors.AsType[*SplitError](err); unsplit {
		return nil
	}
	if err == nil && tellsBothSides(divided) {
		divided.Notes, story.Result = story.Notes, divided
	}
	return err
}

// tellsBothSides is false for perspectives that quote one side alone, which is less than an ordinary summary tells.
func tellsBothSides(r *Result) bool {
	told := slices.DeleteFunc(slices.Clone(r.Perspectives), func(p Perspective) bool { return len(p.Sentences) == 0 })
	return len(told) > 1 || len(told) == 1 && told[0].Partition == stages.Both
}
