package brief

import (
	"cmp"
	"context"
	"slices"

	"msum.example/msum/internal/compare/similar"
	"msum.example/msum/internal/grader"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/simfinder"
	"msum.example/msum/stages"
)

const (
	// leastShortlist is the fewest sentences kept, so that a short limit still finds one that fits.
	leastShortlist = 40
	// A set of fewer reports than this gets its share of the shortlist. Their
	// lines seldom repeat each other, and most of a digest's stories are such.
	fullReports = 3
	// topShare is that of a lone report which is taken from its top.
	topShare = 0.22
)

func shortlistStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "shortlist",
		Doc:   "Masks all but the best sentences, leaving out copies and translations of what English reports say.",
		Needs: wordsAnd(stages.LayerRanks),
		Uses:  []stages.Layer{stages.LayerEligible, stages.LayerQuery, stages.LayerKnown, stages.LayerReasons},
		Gives: []stages.Layer{stages.LayerEligible, stages.LayerReasons},
		Options: []stages.Option{
			{Name: "ratio", Default: 14, Range: []float64{1, 1e6}, Doc: "words kept for each word of the summary, up to its first 500"},
			{Name: "opening", Default: 2, Range: []float64{0, 100}, Doc: "how much the first sentences of a report are favoured"},
			{Name: "top", Default: true, Doc: "take a lone report from its top, unless there is a query or something is known"},
		},
	}, shortlist)
}

func shortlist(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	filter := stages.NewFilter(set)
	var order []int
	for i, eligible := range filter.Eligible {
		if eligible {
			order = append(order, i)
		}
	}
	places, opening := grader.Places(set), options.Float("opening")
	promise := func(i int) float64 { return set.Ranks[i] * (1 + opening/float64(1+places[i])) }
	share := min(1, float64(len(set.Documents))/fullReports)
	// A lone report has its news at the top, unless the reader asks for something else.
	if len(set.Documents) == 1 && set.Request.Query == "" && len(set.Request.Known) == 0 && options.Bool("top") {
		promise, share = func(i int) float64 { return -float64(i) }, topShare
	}
	// Of two copies of a sentence, the later report's is kept, since its neighbours are up to date.
	date := func(i int) string { return set.Documents[set.Sentences[i].Document].Date }
	slices.SortFunc(order, func(a, b int) int {
		if order := cmp.Compare(promise(b), promise(a)); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(date(b), date(a)), cmp.Compare(a, b))
	})

	judge := standalone.NewJudge(lexicon.NewWords(set))
	limit := set.Request.Limit
	wanted := float64(limit.Words())
	room := max(share*options.Float("ratio")*min(wanted, longSummary/2), 2*wanted)
	var kept, faulty []int
	copies := map[string]int{}
	fits := false
	for _, i := range order {
		text := set.Text(set.Sentences[i].Span)
		if room <= 0 && float64(len(kept)) >= share*leastShortlist && (fits || limit.Measure(text) > limit.Size) {
			filter.Drop(i, "ranked too low")
		} else if copies[text]++; copies[text] > 1 {
			filter.Drop(i, "a copy of another sentence")
		} else if fault := judge.Hopeless(i); fault != standalone.NoFault && fault != standalone.Pronoun {
			faulty = append(faulty, i)
		} else {
			kept, room, fits = append(kept, i), room-float64(len(set.Terms.Of(i))), fits || limit.Measure(text) <= limit.Size
		}
		if err := ctx.Err(); err != nil {
			return stages.Layers{}, err
		}
	}
	// Where there is little to choose from, even a fragment may have to do.
	for _, i := range faulty {
		if room <= 0 {
			filter.Drop(i, string(judge.Hopeless(i)))
		} else {
			room -= float64(len(set.Terms.Of(i)))
		}
	}
	preferEnglish(set, kept, filter)
	return filter.Layers, nil
}

// preferEnglish masks each translated sentence whose fact an English one tells.
func preferEnglish(set *stages.Set, kept []int, filter *stages.Filter) {
	translated := func(i int) bool { return set.OriginOf(i) == stages.MT }
	if !slices.ContainsFunc(kept, translated) {
		return
	}
	english := slices.DeleteFunc(slices.Clone(kept), translated)
	english = english[:min(len(english), 4*leastShortlist)]
	finder := similar.Finder(set)
	for _, i := range kept {
		if translated(i) && slices.ContainsFunc(english, func(other int) bool { return finder.Similarity(i, other) >= simfinder.Threshold }) {
			filter.Drop(i, "a machine translation of what an English report says")
		}
	}
}
