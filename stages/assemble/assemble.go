// Package assemble turns picks into a summary that keeps to the limit.
package assemble

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"msum.example/msum/stages"
)

// Stages returns the assemble stage.
func Stages() []stages.Stage {
	return []stages.Stage{stages.New(stages.Spec{
		Name:     "assemble",
		Doc:      "Takes the picks that fit the limit, the most wanted first, and puts them in order.",
		Needs:    []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerPicks},
		Uses:     []stages.Layer{stages.LayerEligible},
		Gives:    []stages.Layer{stages.LayerSummary},
		Evidence: stages.IgnoresEvidence,
		Options: []stages.Option{
			{
				Name: "order", Default: "picks", Choices: []string{"picks", "document", "groups"},
				Doc:   "as picked, by document date and then as in the text, or by group before that",
				Needs: map[string][]stages.Layer{"groups": {stages.LayerGroups}},
			},
			{Name: "truncate", Default: false, Doc: "take picks until the limit is passed, and break off the last line"},
			{Name: "repeats", Default: false, Doc: "keep a pick that repeats an earlier one word for word, as both papers do"},
		},
	}, assemble)}
}

func assemble(_ context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	limit := set.Request.Limit
	room := limit.Size + limit.Gap()
	var summary []stages.Line
	printed := map[string]bool{}
	for _, line := range set.Picks {
		text := set.Spell(line)
		if printed[text] && !options.Bool("repeats") || !set.IsEligible(line.Sentence) {
			continue
		}
		if cost := limit.Measure(text) + limit.Gap(); cost <= room {
			summary, room, printed[text] = append(summary, line), room-cost, true
		} else if options.Bool("truncate") {
			summary, room = append(summary, line), room-cost
			break
		}
	}
	last := len(summary) - 1
	overflowing := -1
	if room < 0 {
		overflowing = summary[last].Sentence
	}
	if options.String("order") != "picks" {
		arrange(set, summary)
	}
	if room >= 0 {
		return stages.Layers{Summary: summary}, nil
	}
	// The last line is broken off. If it is too short for that, the pick that passed the limit goes last.
	for _, at := range []int{last, slices.IndexFunc(summary, func(line stages.Line) bool { return line.Sentence == overflowing })} {
		if line, ok := truncate(set, summary[at], room+limit.Measure(set.Spell(summary[at]))); ok {
			return stages.Layers{Summary: append(slices.Delete(summary, at, at+1), line)}, nil
		}
	}
	return stages.Layers{Summary: slices.DeleteFunc(summary, func(line stages.Line) bool { return line.Sentence == overflowing })}, nil
}

// truncate returns the longest start of a line that fits room and ends
// between words, so that no word is printed that the source lacks.
func truncate(set *stages.Set, line stages.Line, room int) (stages.Line, bool) {
	limit := set.Request.Limit
	spans := slices.Clone(set.SpansOf(line))
	line.Truncated = true
	for ; len(spans) > 0; spans = spans[:len(spans)-1] {
		last := &spans[len(spans)-1]
		text := set.Text(*last)
		for end := limit.Prefix(text, room); ; end-- {
			if end = wordBreak(text, end); end == 0 {
				break
			}
			last.End, line.Spans = last.Start+end, spans
			if limit.Measure(set.Spell(line)) <= room {
				return line, true
			}
		}
	}
	return line, false
}

// wordBreak returns the last end of a word at or before end, or 0.
func wordBreak(text string, end int) int {
	for ; end > 0 && end < len(text); end-- {
		next, _ := utf8.DecodeRuneInString(text[end:])
		if next == ' ' || stages.Unspaced(next) {
			break
		}
	}
	return len(strings.TrimRight(text[:end], " "))
}

// arrange sorts lines by group, if there are groups, then by the date of the
// document and the place in it. Undated documents come last.
func arrange(set *stages.Set, lines []stages.Line) {
	group := func(line stages.Line) int {
		at := slices.IndexFunc(set.Groups, func(g stages.Group) bool {
			if len(g.Sentences) > 0 {
				return slices.Contains(g.Sentences, line.Sentence)
			}
			return slices.Contains(g.Documents, set.Sentences[line.Sentence].Document)
		})
		if at < 0 {
			return len(set.Groups)
		}
		return at
	}
	groups := make(map[int]int, len(lines))
	for _, line := range lines {
		groups[line.Sentence] = group(line)
	}
	slices.SortFunc(lines, func(a, b stages.Line) int {
		return cmp.Or(
			cmp.Compare(groups[a.Sentence], groups[b.Sentence]),
			set.Documents[set.Sentences[a.Sentence].Document].CompareDate(&set.Documents[set.Sentences[b.Sentence].Document]),
			cmp.Compare(a.Sentence, b.Sentence))
	})
}
