package table

import (
	"strings"
	"testing"
)

func sample(name string) Table {
	return Table{Title: "95% sure", Headings: []string{"system", "score"}, Rows: [][]any{{name, Number("-0.5")}, {"b", 12}}}
}

func TestTextStaysText(t *testing.T) {
	var sheet strings.Builder
	if err := WriteCSV(&sheet, sample(" =1+1,\n"), "a; b"); err != nil {
		t.Fatal(err)
	}
	for got, want := range map[string]string{
		sheet.String(): "system,score,signature\n\"' =1+1, \",-0.5,a; b\nb,12,a; b\n",
		Text([]Table{sample("é\x1b[2J")}, []string{"s"}): "95% sure\nsystem  score\né [2J    -0.5\nb          12\n\ns\n",
		Markdown([]Table{sample("<b>|*")}, []string{"a_b"}): `**95% sure**

| system    | score |
| --------- | ----: |
| \<b\>\|\* |  -0.5 |
| b         |    12 |

- a\_b
`,
		LaTeX([]Table{sample(`[\a&`)}, []string{"a_b"}): `\begin{table}
\centering
\caption{95\% sure}
\begin{tabular}{lr}
\hline
system                 & score \\
\hline
{[}\textbackslash{}a\& &  -0.5 \\
b                      &    12 \\
\hline
\end{tabular}
% a_b
\end{table}
`,
	} {
		if got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestResults(t *testing.T) {
	tables := []Table{{Headings: []string{"score"}, Rows: [][]any{{Result{"1.5", true, 2}}, {Result{"1.0", false, 1}}}}}
	for got, wanted := range map[string][]string{
		Text(tables, nil):     {"\n1.5**\n", " 1.0*\n"},
		Markdown(tables, nil): {`| **1.5**\*\* |`, ` 1.0\* |`},
		LaTeX(tables, nil):    {`\textbf{1.5}\rlap{$^{**}$} \\`, ` 1.0\rlap{$^{*}$} \\`},
	} {
		for _, want := range wanted {
			if !strings.Contains(got, want) {
				t.Errorf("no %q in\n%s", want, got)
			}
		}
	}
}
