package evaluate

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/read"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/score"
)

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		language, summary string
		want              Faults
	}{
		{"en", "Dr. Amsel shut the mill. She said: \"It is unsafe.\"\n", Faults{}},
		{"en", "The mill was shut on\nthe orders of the mayor.", Faults{}},
		{"en", "The mill was shut.\nIts owner said that", Faults{CutOff: 1}},
		{"en", "The mill was shut...\nIts owner left.", Faults{CutOff: 1}},
		{"en", "The old mill on the river was shut today. Rain fell.\nThe old mill on the river was SHUT again today.", Faults{Repeated: 1}},
		{"en", "The mill was shut. The road was shut.", Faults{}},
		{"zh", "工厂关闭了。工厂关闭了。老板表示", Faults{Repeated: 1, CutOff: 1}},
		{"th", "โรงงานปิดแล้ว", Faults{}},
	} {
		if got := proofreaderOf(c.language).count(c.summary); got != c.want {
			t.Errorf("%q: got %+v, want %+v", c.summary, got, c.want)
		}
	}
}

func TestPronounOpenings(t *testing.T) {
	p := newProofreader(lang.Get("en"))
	p.pronouns = []string{"he", "it"}
	for summary, want := range map[string]int{"He left.": 1, `"It's over."`: 1, "IT firms grew.": 0, "Hedges grew. He left.": 0} {
		if got := p.count(summary).Pronoun; got != want {
			t.Errorf("%q: got %d, want %d", summary, got, want)
		}
	}
}

func TestGradesAsPeopleSaveThem(t *testing.T) {
	for text, problem := range map[string]string{
		"system,set,grade\nmine,a,3\nmine,a,3.5\n":                                                 "",
		"\ufeffOur grades\r\n\r\nSet;Grade ;System\r\nA;3,5;Mine\r\n;;\r\na;3;mine\r\na;;mine\r\n": "",
		"system,set,grade\rmine,a,3.25\r":                                                          "",
		"note\tsystem\tset\tgrade\n\tmine\ta\t3.25\n":                                              "",
		"system,set,grade\nmine,a,3,5\n":                                                           "line 2: it has more cells",
		"system,set,grade\nmine,a,good\n":                                                          `line 2: "good" is not a grade`,
		"system,set,grade\n,a,3\n":                                                                 "line 2: the grade has no system",
		"system,set,mark\nmine,a,3\n":                                                              "--grade-column",
	} {
		path := filepath.Join(t.TempDir(), "grades.csv")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		judge, err := ReadGrades(path, "grade", read.Options{})
		if got, _ := judge.scoreOf("news", "mine", "a"); problem == "" && got.F != 3.25 || problem != "" && (err == nil || !strings.Contains(err.Error(), problem)) {
			t.Errorf("%q: got %v, %v", text, got.F, err)
		}
	}
}

func TestPlotKeepsNamesAsText(t *testing.T) {
	const name = `<b>R&D</b> "x"`
	r := &Report{RankedBy: score.Rouge2, Measure: recall, Systems: []*Standing{
		{Name: name, Corpus: "a\x00b", Scores: map[score.Metric]Estimates{score.Rouge2: {recall: {}}}},
	}}
	var texts []string
	for decoder := xml.NewDecoder(strings.NewReader(r.Plot())); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
	if !slices.Contains(texts, name) || strings.Contains(r.Plot(), "NaN") {
		t.Errorf("the plot is\n%s", r.Plot())
	}
}

func BenchmarkAllSystemsOfDUC2006(b *testing.B) {
	all, err := ListCorpora([]string{corpora.Path(b, "news", "duc2006-query")}, read.Options{}, false)
	if err != nil {
		b.Fatal(err)
	}
	systems, err := Stored(corpora.Path(b, "systems", CorpusMark, "*"), all, read.Options{})
	if err != nil {
		b.Fatal(err)
	}
	e := Evaluation{
		Corpora: all, Systems: systems, Done: func([]Problem) {},
		Settings: Settings{Options: score.Options{Stem: true, Words: 250}, Metrics: score.Metrics(), RankedBy: score.Rouge2, Measure: recall},
	}
	for b.Loop() {
		if _, err := e.Run(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkADataSetAsRougeScore(b *testing.B) {
	all, err := ListCorpora([]string{corpora.Path(b, "raw", "roundups-train.jsonl.gz")}, read.Options{}, false)
	if err != nil {
		b.Fatal(err)
	}
	self := System{Name: "self", summarize: func(_ context.Context, set *Set, _ func(bool, string)) (string, error) {
		return set.Texts[0] + " Officials gave no further details on the matter.", nil
	}}
	e := Evaluation{Corpora: all, Systems: []System{self}, Done: func([]Problem) {}, Settings: Settings{
		Options: score.Options{Stem: true, RougeScore: true}, RankedBy: score.Rouge2, Measure: fMeasure,
		Metrics: []score.Metric{score.Rouge1, score.Rouge2, score.RougeL, score.RougeLsum},
	}}
	for b.Loop() {
		if _, err := e.Run(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}
