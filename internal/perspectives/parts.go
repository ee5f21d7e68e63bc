package perspectives

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/stages"
)

const (
	// mostJudged of a side's sentences, the best ranked, can enter its parts.
	mostJudged = 1000
	// mostTries bounds how often a part is chosen anew because a shortened line failed.
	mostTries = 3
	// A language gets room for at least usualWords, or else none, and a
	// remainder under fewestWords is not worth a run.
	usualWords, fewestWords = 30, 6
)

// A Part is what both sides report, or what one does.
type Part struct {
	// Side is Neither for what both report.
	Side  Side
	Lines []stages.Line
	// Found says whether any sentence belongs here, even if none fitted.
	Found bool
	// Languages lists those that the part may quote, the first preferred.
	Languages []string
	used      int
}

// A writer makes the three parts with any pipeline. It runs the steps up to
// the last that ranks once for each language, and the rest once for each part,
// with all other sentences masked.
type writer struct {
	pipeline stages.Pipeline
	cut, end int
	input    stages.Set
	judge    *comparer
	ranked   map[string]*ranking
}

// A ranking is a set as ranked for one language, and the sentences for each part.
type ranking struct {
	set     stages.Set
	members [Neither + 1][]int
}

// Write returns what both sides report, then what only the first and only the
// second do, together within the limit. Done is what the pipeline returned.
func Write(ctx context.Context, pipeline stages.Pipeline, done *stages.Set, split *Split) ([]Part, error) {
	judge := &comparer{done, split, claims.New(done)}
	w := &writer{pipeline: pipeline, judge: judge, ranked: map[string]*ranking{}}
	w.input.Request, w.input.Documents, w.input.Request.Explain = done.Request, done.Documents, false
	for _, step := range pipeline.Steps() {
		if w.end++; slices.ContainsFunc(step.Stage.Spec().Gives, func(l stages.Layer) bool { return l == stages.LayerRanks || l == stages.LayerSentences }) {
			w.cut = w.end
		}
	}
	parts := []Part{
		{Side: Neither, Languages: []string{done.OutputLanguage()}},
		{Side: First, Languages: split.Languages(done, First)},
		{Side: Second, Languages: split.Languages(done, Second)},
	}
	return parts, w.share(ctx, parts)
}

// Languages lists those of a side: the summary's first, then the commonest.
func (s *Split) Languages(set *stages.Set, side Side) []string {
	counts := map[string]int{}
	for i, replaced := range stages.Replaced(set.Documents) {
		if !replaced && s.Of[i] == side {
			counts[set.Documents[i].Language]++
		}
	}
	if output := set.OutputLanguage(); counts[output] > 0 {
		counts[output] = len(set.Documents)
	}
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

// share gives each part an equal share of the room that is left, and then
// offers each what remains, the empty ones first.
func (w *writer) share(ctx context.Context, parts []Part) error {
	limit := w.input.Request.Limit
	room := limit.Size + limit.Gap()
	offer := func(i, more int) error {
		part := parts[i]
		others := slices.Concat(parts[(i+1)%len(parts)].Lines, parts[(i+2)%len(parts)].Lines)
		err := w.fill(ctx, &part, part.used+more, others)
		if parts[i].Found = parts[i].Found || part.Found; part.used > parts[i].used {
			room, parts[i] = room-part.used+parts[i].used, part
		}
		return err
	}
	for i := range parts {
		if err := offer(i, room/(len(parts)-i)); err != nil {
			return err
		}
	}
	order := []int{0, 1, 2}
	slices.SortStableFunc(order, func(a, b int) int { return parts[a].used - parts[b].used })
	for _, i := range order {
		if parts[i].Found && room >= w.roomFor(fewestWords) {
			if err := offer(i, room); err != nil {
				return err
			}
		}
	}
	return nil
}

// roomFor returns about what some words take, in the limit's unit.
func (w *writer) roomFor(words int) int {
	limit := w.input.Request.Limit
	return words * limit.Size / limit.Words()
}

// fill writes a part anew, a language at a time. Room counts a gap for each line.
func (w *writer) fill(ctx context.Context, part *Part, room int, others []stages.Line) error {
	limit := w.input.Request.Limit
	part.Lines, part.used = nil, 0
	for i, language := range part.Languages {
		left := room - part.used
		if i > 0 && left < w.roomFor(fewestWords) {
			break
		}
		r, err := w.rank(ctx, language)
		if err != nil {
			return err
		}
		printed := slices.Concat(others, part.Lines)
		members := slices.DeleteFunc(slices.Clone(r.members[part.Side]), func(s int) bool { return w.judge.Repeats(s, printed) })
		part.Found = part.Found || len(members) > 0
		size := min(left, max(left/(len(part.Languages)-i), w.roomFor(usualWords))) - limit.Gap()
		lines, err := w.choose(ctx, r.set, part.Side, members, size)
		if err != nil {
			return err
		}
		for _, line := range lines {
			part.Lines, part.used = append(part.Lines, line), part.used+limit.Measure(r.set.Spell(line))+limit.Gap()
		}
	}
	return nil
}

// rank runs the first steps for a language, and judges its best sentences.
func (w *writer) rank(ctx context.Context, language string) (*ranking, error) {
	if r, ok := w.ranked[language]; ok {
		return r, nil
	}
	set := w.input
	set.Request.Language = language
	set, err := w.pipeline.RunRange(ctx, set, 0, w.cut)
	if err != nil {
		return nil, err
	}
	var order []int
	for i, sentence := range set.Sentences {
		if set.IsEligible(i) && set.Documents[sentence.Document].Language == language {
			order = append(order, i)
		}
	}
	if set.Ranks != nil {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(set.Ranks[b], set.Ranks[a]) })
	}
	r := &ranking{set: set}
	var judged [Neither + 1]int
	for _, sentence := range order {
		side := w.judge.SideOf(sentence)
		if judged[side]++; judged[side] > mostJudged {
			continue
		}
		if v := w.judge.Judge(stages.Line{Sentence: sentence}); len(v.Agree) > 0 {
			r.members[Neither] = append(r.members[Neither], sentence)
		} else if v.Alone {
			r.members[side] = append(r.members[side], sentence)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	w.ranked[language] = r
	return r, nil
}

// choose runs the last steps on some sentences, and keeps the lines that still
// belong to the part as they are printed.
func (w *writer) choose(ctx context.Context, set stages.Set, side Side, members []int, size int) (lines []stages.Line, err error) {
	if len(members) == 0 || size <= 0 {
		return nil, nil
	}
	set.Request.Limit.Size, set.Eligible = size, make([]bool, len(set.Sentences))
	for _, sentence := range members {
		set.Eligible[sentence] = true
	}
	for range mostTries {
		done, err := w.pipeline.RunRange(ctx, set, w.cut, w.end)
		if err != nil {
			return nil, err
		}
		lines = nil
		for _, line := range done.Summary {
			if set.Eligible[line.Sentence] && w.settle(&line, side) {
				lines = append(lines, line)
			} else {
				set.Eligible[line.Sentence] = false
			}
		}
		if len(lines) == len(done.Summary) {
			break
		}
	}
	return lines, nil
}

// settle reports whether a line belongs to a part, and makes its support say the same.
func (w *writer) settle(line *stages.Line, side Side) bool {
	v, own := w.judge.Judge(*line), w.judge.SideOf(line.Sentence)
	isOutside := func(sentence int) bool { return w.judge.SideOf(sentence) != own }
	disputed := slices.ContainsFunc(line.Agree, isOutside) || slices.ContainsFunc(line.Differ, func(f stages.Figure) bool { return isOutside(f.Sentence) })
	line.Agree = slices.Compact(slices.Sorted(slices.Values(slices.Concat(line.Agree, v.Agree))))
	if side == Neither {
		return len(v.Agree) > 0
	}
	return v.Alone && !disputed
}
