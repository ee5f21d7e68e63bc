package evaluate

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/cmd/internal/table"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/score"
)

// Formats lists the ways to write a report.
func Formats() []string { return []string{"text", "json", "csv", "markdown", "latex", "svg"} }

// An Output says how to write a report. With no Tables named, it takes the usual ones.
type Output struct {
	Format string
	Tables []string
}

// Check reports an unknown name, or tables that the format cannot hold.
func (o Output) Check() error {
	if !slices.Contains(Formats(), o.Format) {
		return fmt.Errorf("there is no format %q; %s", o.Format, suggest.Remedy(o.Format, Formats()))
	}
	for _, name := range o.Tables {
		if !slices.Contains(TableNames(), name) {
			return fmt.Errorf("there is no table %q; %s", name, suggest.Remedy(name, TableNames()))
		}
	}
	if o.Format == "csv" && len(o.Tables) > 1 {
		return errors.New("a CSV file holds one table; name one with --table")
	}
	return nil
}

// Write writes the report. The output must have passed its Check.
func (o Output) Write(w io.Writer, r *Report) (err error) {
	switch o.Format {
	case "json":
		whole := *r
		for _, systems := range r.byCorpus() {
			whole.Pairs = append(whole.Pairs, r.pairs(systems)...)
		}
		return report.WriteJSON(w, &whole)
	case "csv":
		signature := strings.Join(append([]string{r.Signature}, r.signatures()[1:]...), "; ")
		return table.WriteCSV(w, r.flatTable(append(o.Tables, "details")[0]), signature)
	case "svg":
		_, err = io.WriteString(w, r.Plot())
	case "markdown":
		_, err = io.WriteString(w, table.Markdown(o.tablesOf(r), r.signatures()))
	case "latex":
		_, err = io.WriteString(w, table.LaTeX(o.tablesOf(r), r.signatures()))
	default:
		_, err = io.WriteString(w, table.Text(o.tablesOf(r), r.signatures()))
	}
	return err
}

func (o Output) tablesOf(r *Report) (tables []table.Table) {
	names := o.Tables
	if len(names) == 0 && o.Format == "latex" {
		names = []string{paperName}
	} else if len(names) == 0 {
		if len(r.metrics) > 1 {
			names = append(names, "scores")
		}
		names = append(names, "ranking")
		if r.isJudged() && len(r.Agreement) > 0 {
			names = append(names, "agreement")
		}
		if r.MeanRanks != nil {
			names = append(names, meanRanksName)
		}
	}
	for _, name := range names {
		tables = append(tables, r.tables(name)...)
	}
	return tables
}

// flatTable joins a table's parts, with columns for what their titles say.
func (r *Report) flatTable(name string) table.Table {
	parts := r.tables(name)
	flat := table.Table{Headings: slices.Concat([]string{"corpus"}, parts[0].Headings, []string{"ranked_by"})}
	for i, systems := range r.byCorpus()[:len(parts)] {
		corpus := systems[0].Corpus
		if name == meanRanksName || name == paperName {
			corpus = "all"
		}
		for _, row := range parts[i].Rows {
			flat.Add(slices.Concat([]any{corpus}, row, []any{r.Measure.Label(r.RankedBy)})...)
		}
	}
	return flat
}

// signatures returns that of the scores, then that of each system that ran here.
func (r *Report) signatures() []string {
	lines := []string{"signature: " + r.Signature}
	for _, s := range r.Systems {
		if line := "system " + s.Name + ": " + s.Signature; s.Signature != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func isJudged(metric score.Metric) bool { return metric == Pyramid || metric == Grade }

func (r *Report) isJudged() bool { return slices.ContainsFunc(r.metrics, isJudged) }
