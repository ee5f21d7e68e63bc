package tune

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"msum.example/msum/cmd/internal/evaluate"
	"msum.example/msum/cmd/internal/table"
)

// reportVersion is the version of the JSON form of a [Report].
const reportVersion = 1

// A Report holds the results of a search.
type Report struct {
	Version int `json:"version"`
	// Signature is that of the scores, and Base that of the config as given.
	Signature string   `json:"signature"`
	Base      string   `json:"base"`
	Metric    string   `json:"metric"`
	Corpora   []string `json:"corpora"`
	Mixes     []int    `json:"mixes,omitempty"`
	Points    int      `json:"points"`
	Folds     int      `json:"folds"`
	Bands     []Band   `json:"bands"`
	Notes     []string `json:"notes,omitempty"`
}

// A Band is a range of English share, and what did best in it.
type Band struct {
	// Above is absent for the lowest band, which includes 0.
	Above *float64 `json:"english_share_above,omitempty"`
	UpTo  float64  `json:"english_share_up_to"`
	Sets  int      `json:"sets"`
	// Untuned is the mean score of the config as given, and Fitted that of the
	// best point. CrossValidated estimates what the choice is worth on new topics.
	Untuned        float64  `json:"untuned"`
	Fitted         float64  `json:"fitted"`
	CrossValidated *float64 `json:"cross_validated"`
	Settings       Point    `json:"settings"`
	// Ranking has every point, the best first.
	Ranking []Ranked `json:"ranking"`

	winner *variant
}

// Ranked is a point with its mean score in a band.
type Ranked struct {
	Settings Point   `json:"settings"`
	Score    float64 `json:"score"`
}

func (b Band) String() string {
	switch {
	case b.Above == nil && b.UpTo == 1:
		return "from 0 to 100%"
	case b.Above == nil:
		return fmt.Sprintf("up to %.4g%%", 100*b.UpTo)
	case b.UpTo == 1:
		return fmt.Sprintf("above %.4g%%", 100**b.Above)
	}
	return fmt.Sprintf("above %.4g%% up to %.4g%%", 100**b.Above, 100*b.UpTo)
}

// Text returns the scores of the bands, and at most top points of each.
func (r *Report) Text(top int) string {
	tables := []table.Table{r.scoresTable()}
	for _, band := range r.Bands {
		if band.Sets > 0 && top > 0 {
			tables = append(tables, band.rankingTable(top))
		}
	}
	return table.Text(tables, r.signatures())
}

func (r *Report) signatures() []string {
	return []string{"signature: " + r.Signature, "base config: " + r.Base}
}

func (r *Report) scoresTable() table.Table {
	t := table.Table{
		Title:    fmt.Sprintf("%s of %d points on %s", r.Metric, r.Points, strings.Join(r.Corpora, ", ")),
		Headings: []string{"English share", "sets", "untuned", "fitted", "cross-validated"},
	}
	if r.Mixes != nil {
		t.Title += fmt.Sprintf(", in mixes of %v translations", r.Mixes)
	}
	for _, band := range r.Bands {
		validated := table.Number("n/a")
		if band.CrossValidated != nil {
			validated = evaluate.Decimals(*band.CrossValidated)
		}
		if band.Sets > 0 {
			t.Add(band, band.Sets, evaluate.Decimals(band.Untuned), evaluate.Decimals(band.Fitted), validated)
		}
	}
	return t
}

func (b Band) rankingTable(top int) table.Table {
	used := Point{}
	for _, ranked := range b.Ranking {
		maps.Copy(used, ranked.Settings)
	}
	keys := slices.Sorted(maps.Keys(used))
	t := table.Table{Title: "best points where the English share is " + b.String(), Headings: []string{"score"}}
	for _, key := range keys {
		t.Headings = append(t.Headings, table.Printable(strings.TrimPrefix(key, "steps.")))
	}
	for _, ranked := range b.Ranking[:min(top, len(b.Ranking))] {
		row := []any{evaluate.Decimals(ranked.Score)}
		for _, key := range keys {
			value, ok := ranked.Settings[key]
			if !ok {
				value = "-"
			}
			row = append(row, fmt.Sprint(value))
		}
		t.Add(row...)
	}
	return t
}
