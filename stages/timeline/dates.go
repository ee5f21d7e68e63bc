package timeline

import (
	"context"
	"time"

	"msum.example/msum/internal/text/dates"
	"msum.example/msum/stages"
)

// findDates gives the dates layer. A document without a date gets only its absolute expressions.
func findDates(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	layer, eligibleOnly := []stages.Date{}, options.Bool("eligible_only")
	var (
		document = -1
		finder   *dates.Finder
		today    time.Time
		found    []dates.Expression
	)
	for i, sentence := range set.Sentences {
		if err := ctx.Err(); err != nil {
			return stages.Layers{}, err
		}
		if eligibleOnly && !set.IsEligible(i) {
			continue
		}
		if sentence.Document != document {
			document = sentence.Document
			finder = dates.For(set.Documents[document].Language)
			today, _ = set.Documents[document].Day() // zero if it has none
		}
		found = finder.Append(found[:0], set.Text(sentence.Span), today)
		for _, e := range found {
			d := stages.Date{Sentence: i, Start: sentence.Start + e.Start, End: sentence.Start + e.End, From: e.From.Format(time.DateOnly)}
			if d.To = d.From; !e.To.Equal(e.From) {
				d.To = e.To.Format(time.DateOnly)
			}
			layer = append(layer, d)
		}
	}
	return stages.Layers{Dates: layer}, nil
}
