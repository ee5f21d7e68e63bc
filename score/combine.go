package score

import (
	"strconv"

	"msum.example/msum/internal/base/num"
)

// An overlap counts what a summary shares with one reference, and what each has.
type overlap struct{ hits, inReference, inSummary int }

// combine makes one score of the overlaps with all references.
func (r *References) combine(overlaps []overlap) Score {
	if r.options.RougeScore {
		return best(overlaps)
	}
	return pooled(overlaps)
}

func (o overlap) score() Score {
	recall, precision := num.Ratio(float64(o.hits), float64(o.inReference)), num.Ratio(float64(o.hits), float64(o.inSummary))
	return Score{recall, precision, harmonicMean(recall, precision)}
}

// best is rouge-score's score_multi: the first reference with the highest F.
func best(overlaps []overlap) (best Score) {
	for _, o := range overlaps {
		if s := o.score(); s.F > best.F {
			best = s
		}
	}
	return best
}

// pooled sums hits and totals, as ROUGE-1.5.5 does. That computes F from the
// rounded recall and precision, so matching its fifth decimal takes the same rounding.
func pooled(overlaps []overlap) Score {
	var sum overlap
	for _, o := range overlaps {
		sum = overlap{sum.hits + o.hits, sum.inReference + o.inReference, sum.inSummary + o.inSummary}
	}
	s := sum.score()
	recall, precision := round(s.Recall), round(s.Precision)
	return Score{recall, precision, round(harmonicMean(recall, precision))}
}

// round rounds to five decimals as printf does, which scaling by 1e5 would not at a half.
func round(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'f', 5, 64), 64)
	return rounded
}
