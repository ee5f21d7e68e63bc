package evaluate

import (
	"fmt"
	"slices"
	"strconv"

	"msum.example/msum/cmd/internal/table"
)

// tableMakers lists the tables by name. A maker adds the rows of one corpus.
var tableMakers = []struct {
	name string
	add  func(*Report, *table.Table, []*Standing)
}{
	{"scores", (*Report).scoresTable},
	{"ranking", (*Report).rankingTable},
	{"pairs", (*Report).pairsTable},
	{"agreement", (*Report).agreementTable},
	{"details", (*Report).detailsTable},
	{"sets", (*Report).setsTable},
}

// The tables that span the corpora.
const (
	meanRanksName = "mean-ranks"
	paperName     = "paper"
)

// TableNames lists the tables of a report.
func TableNames() (names []string) {
	for _, maker := range tableMakers {
		names = append(names, maker.name)
	}
	return append(names, meanRanksName, paperName)
}

// tables returns the named table for each corpus.
func (r *Report) tables(name string) (tables []table.Table) {
	switch name {
	case meanRanksName:
		return []table.Table{r.meanRanksTable()}
	case paperName:
		return []table.Table{r.paperTable()}
	}
	maker := tableMakers[slices.Index(TableNames(), name)]
	for _, systems := range r.byCorpus() {
		var t table.Table
		maker.add(r, &t, systems)
		t.Title = fmt.Sprintf("%s, %d sets: %s", systems[0].Corpus, len(systems[0].Sets), t.Title)
		tables = append(tables, t)
	}
	return tables
}

// Decimals formats a score to the five decimals of ROUGE-1.5.5.
func Decimals(x float64) table.Number { return fixed(x, 5) }

func fixed(x float64, decimals int) table.Number {
	return table.Number(strconv.FormatFloat(x, 'f', decimals, 64))
}

const blank table.Number = ""

func (r *Report) metricHeadings(first ...string) []string {
	for _, metric := range r.metrics {
		first = append(first, string(metric))
	}
	return first
}

func withFaultHeadings(first ...string) []string {
	return append(first, "missing", "repeated", "pronoun", "cut-off")
}

func withFaults(f Faults, first ...any) []any {
	return append(first, f.Missing, f.Repeated, f.Pronoun, f.CutOff)
}

func (r *Report) scoresTable(t *table.Table, systems []*Standing) {
	t.Title, t.Headings = "mean "+string(r.Measure), r.metricHeadings("system")
	for _, s := range systems {
		row := []any{s.Name}
		for _, metric := range r.metrics {
			cell := blank
			if s.Scores[metric] != nil {
				cell = Decimals(r.estimateOf(s, metric).Mean)
			}
			row = append(row, cell)
		}
		t.Add(row...)
	}
}

func (r *Report) rankingTable(t *table.Table, systems []*Standing) {
	against := ""
	if baseline := r.baselineOn(systems[0].Corpus); baseline != "" {
		against = fmt.Sprintf(", %s against %s,", r.Test.label(), baseline)
	}
	t.Title = r.Measure.Label(r.RankedBy) + " with its 95% interval" + against + " and reading faults"
	t.Headings = withFaultHeadings("system", "mean", "low", "high", "adjusted", "p", "holm")
	for _, s := range having(systems, r.RankedBy) {
		e, p, holm := r.estimateOf(s, r.RankedBy), blank, blank
		if c, ok := r.comparisonOf(s, r.RankedBy); ok {
			p, holm = fixed(c.P, 3), fixed(c.Holm, 3)
		}
		t.Add(withFaults(s.Faults, s.Name, Decimals(e.Mean), Decimals(e.Low), Decimals(e.High), Decimals(e.Adjusted), p, holm)...)
	}
}

func (r *Report) pairsTable(t *table.Table, systems []*Standing) {
	t.Title = fmt.Sprintf("paired %ss on %s", r.Test.label(), r.Measure.Label(r.RankedBy))
	t.Headings = []string{"better", "worse", "difference", "p", "holm"}
	for _, pair := range r.pairs(systems) {
		t.Add(pair.Better, pair.Worse, Decimals(pair.Difference), fixed(pair.P, 3), fixed(pair.Holm, 3))
	}
}

func (r *Report) agreementTable(t *table.Table, systems []*Standing) {
	t.Title = "share of the pairs of systems that two metrics order alike, by " + string(r.Measure)
	t.Headings = []string{"metric", "against", "systems", "means", "adjusted", "pearson"}
	for _, a := range r.Agreement {
		// What people gave is the yardstick where there is any. It is listed last.
		if a.Corpus == systems[0].Corpus && (isJudged(a.Metrics[1]) || !r.isJudged()) {
			t.Add(a.Metrics[0], a.Metrics[1], a.Systems, fixed(a.Means, 3), fixed(a.Adjusted, 3), fixed(a.Pearson, 3))
		}
	}
}

func (r *Report) detailsTable(t *table.Table, systems []*Standing) {
	t.Title = "every measure"
	t.Headings = withFaultHeadings("system", "metric", "measure", "mean", "low", "high", "deviation", "adjusted")
	for _, s := range systems {
		for _, metric := range r.metrics {
			for _, measure := range measuresOf(metric) {
				if e, ok := s.Scores[metric][measure]; ok {
					t.Add(withFaults(s.Faults, s.Name, metric, measure,
						Decimals(e.Mean), Decimals(e.Low), Decimals(e.High), Decimals(e.Deviation), Decimals(e.Adjusted))...)
				}
			}
		}
	}
}

func (r *Report) setsTable(t *table.Table, systems []*Standing) {
	t.Title, t.Headings = string(r.Measure)+" of each summary", withFaultHeadings(r.metricHeadings("system", "set")...)
	for _, s := range systems {
		for _, set := range s.Sets {
			row := []any{s.Name, set.Name}
			for _, metric := range r.metrics {
				cell := blank
				if own, ok := set.Scores[metric][r.Measure.within(metric)]; ok {
					cell = Decimals(own)
				}
				row = append(row, cell)
			}
			t.Add(withFaults(set.Faults, row...)...)
		}
	}
}

func (r *Report) meanRanksTable() table.Table {
	t := table.Table{Title: "mean rank over the corpora, by " + string(r.Measure), Headings: r.metricHeadings("system", "corpora")}
	for _, system := range r.meanRanks() {
		row := []any{system.Name, system.Corpora}
		for _, metric := range r.metrics {
			cell := blank
			if rank, ok := system.Ranks[metric]; ok {
				cell = fixed(rank, 2)
			}
			row = append(row, cell)
		}
		t.Add(row...)
	}
	return t
}
