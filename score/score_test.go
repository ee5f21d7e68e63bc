package score

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func near(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance }

// The values are calculated by hand.
func TestRouge(t *testing.T) {
	for name, c := range map[string]struct {
		metric            Metric
		options           Options
		summary           string
		references        []string
		recall, precision float64
	}{
		"counts are clipped":     {Rouge1, Options{}, "ice ice ice", []string{"ice on ice road"}, 2. / 4, 2. / 3},
		"references are summed":  {Rouge2, Options{}, "a b c", []string{"a b", "b c d e"}, 2. / 4, 2. / 4},
		"grams cross lines":      {Rouge3, Options{}, "a b\nc", []string{"a b c d"}, 1. / 2, 1},
		"unknown words differ":   {Rouge2, Options{}, "a x", []string{"a b"}, 0, 0},
		"four words between":     {RougeSU4, Options{}, "a f", []string{"a b c d e f"}, 2. / 20, 1},
		"five words between":     {RougeSU4, Options{}, "a g", []string{"a b c d e f g"}, 1. / 26, 1. / 2},
		"union of subsequences":  {RougeL, Options{}, "a b x y z\na c y w e", []string{"a b c d e"}, 4. / 5, 4. / 10},
		"a word hits once":       {RougeL, Options{}, "a b", []string{"a b\na b"}, 2. / 4, 1},
		"words are cut at space": {Rouge1, Options{Words: 2}, "a-b c d", []string{"a d b"}, 1. / 2, 1. / 3},
		"a break is no byte":     {Rouge1, Options{Bytes: 4}, "ab\r\ncd ef", []string{"cd e"}, 1. / 2, 1. / 2},
		"a cut splits no letter": {Rouge1, Options{Bytes: 3}, "éé", []string{"é"}, 1, 1},
		"a cut binds in Chinese": {Rouge1, Options{Words: 1}, "大桥倒塌", []string{"大桥通车"}, 1, 1},
		"accents count":          {Rouge1, Options{}, "côte", []string{"côté"}, 0, 0},
		"ascii drops accents":    {Rouge1, Options{ASCII: true}, "côte", []string{"côté"}, 1. / 2, 1. / 2},
		"irregular forms":        {Rouge1, Options{Stem: true}, "geese flew", []string{"fly home"}, 1. / 2, 1. / 2},
		"no references":          {RougeL, Options{}, "a", nil, 0, 0},
	} {
		got := NewReferences(c.references, c.options).Score(c.summary, c.metric)[0]
		if !near(got.Recall, c.recall, 5e-6) || !near(got.Precision, c.precision, 5e-6) {
			t.Errorf("%s: got %+v, want recall %v and precision %v", name, got, c.recall, c.precision)
		}
	}
}

func TestTokens(t *testing.T) {
	for text, want := range map[string]string{
		"U.S.-led, 3.5%":          "u s led 3 5",
		"CAFE\u0301 re\u00adopen": "café reopen",
		"ΣΕΙΣΜΟΣ σεισμος":         "σεισμοσ σεισμοσ",
		"बारिश हुई।":              "बारिश हुई",
		"G20峰会。":                  "g20 峰 会",
		"新しいビール":                  "新 しい いビ ビー ール",
		"น้ำท่วมเมือง":            "น้ำท่ ท่ว วม มเมื เมือ อง",
	} {
		var words []string
		tokenize(text, Options{}, func(word []byte) int32 { words = append(words, string(word)); return 0 })
		if got := strings.Join(words, " "); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

// The stems follow from the rules of Porter (1980) and ROUGE's changes to them.
func TestStems(t *testing.T) {
	for word, want := range map[string]string{
		"caresses": "caress", "ponies": "poni", "motoring": "motor", "sized": "size", "filing": "file",
		"falling": "fall", "blogged": "blog", "happy": "happi", "generalizations": "gener", "oscillators": "oscil",
		"possibly": "possibl", "ecology": "ecolog", "adoption": "adopt", "cease": "ceas", "rate": "rate",
		"environmental": "environ", "has": "has", "1990s": "1990", "children": "child", "forêts": "forêts",
	} {
		if got := string(appendStem(nil, []byte(word))); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}

func TestEveryScript(t *testing.T) {
	for language, texts := range map[string][2]string{
		"Chinese": {"暴雨导致河水上涨，村民连夜转移到学校。", "央行宣布降低利率，股市随后小幅回落。"},
		"Hindi":   {"भारी बारिश से नदी का पानी गाँव तक पहुँच गया।", "केंद्रीय बैंक ने ब्याज दर घटाई और बाज़ार चढ़ा।"},
		"Thai":    {"ฝนตกหนักทำให้น้ำท่วมหมู่บ้านริมแม่น้ำหลายแห่ง", "ธนาคารกลางประกาศลดอัตราดอกเบี้ยและตลาดหุ้นปรับตัวขึ้น"},
		"Arabic":  {"غمرت السيول قرى عدة قرب النهر بعد أمطار غزيرة.", "خفض البنك المركزي سعر الفائدة فارتفعت الأسهم."},
	} {
		metrics := slices.DeleteFunc(Metrics(), func(m Metric) bool { return m == NPowER })
		references := NewReferences(texts[:1], Options{Stem: true, Words: 100})
		same, other := references.Score(texts[0], metrics...), references.Score(texts[1], metrics...)
		for i, metric := range metrics {
			if same[i] != single(1) || other[i].Recall > 0.06 || other[i].Precision > 0.06 {
				t.Errorf("%s, %s: the same text has %v and an unrelated one %v", language, metric, same[i], other[i])
			}
		}
	}
}

func TestEmptySummaryScoresZero(t *testing.T) {
	for i, got := range NewReferences([]string{"a b c"}, Options{}).Score(" \n", Metrics()...) {
		if got != (Score{}) {
			t.Errorf("%s: got %v", Metrics()[i], got)
		}
	}
}

func TestParseMetric(t *testing.T) {
	for name, want := range map[string]Metric{"ROUGE-SU4": RougeSU4, "su4": RougeSU4, "R2": Rouge2, "rougeL": RougeL, "MeMoG": MeMoG, "rouge-9": ""} {
		if got, err := ParseMetric(name); got != want || (err == nil) != (want != "") {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

// plainLCS is the textbook table, with ROUGE-1.5.5's choice among equals.
func plainLCS(a, b []int32) []bool {
	table := make([][]int, len(a)+1)
	for i := range table {
		table[i] = make([]int, len(b)+1)
		for j := 1; i > 0 && j <= len(b); j++ {
			if table[i][j] = max(table[i-1][j], table[i][j-1]); a[i-1] == b[j-1] {
				table[i][j] = table[i-1][j-1] + 1
			}
		}
	}
	marks := make([]bool, len(a))
	for i, j := len(a), len(b); i > 0 && j > 0; {
		switch {
		case a[i-1] == b[j-1]:
			i, j = i-1, j-1
			marks[i] = true
		case table[i-1][j] >= table[i][j-1]:
			i--
		default:
			j--
		}
	}
	return marks
}

func TestSubsequencesMatchThePlainTable(t *testing.T) {
	const kinds = 12
	random := rand.New(rand.NewPCG(1, 2))
	sentence := func() []int32 {
		words := make([]int32, 1+random.IntN(200))
		for i := range words {
			words[i] = 1 + random.Int32N(kinds)
		}
		return words
	}
	finder := lcsFinder{rowOf: make([]int32, kinds+1)}
	for range 400 {
		a, others := sentence(), [][]int32{sentence(), sentence()[:1], sentence()}
		marks := finder.union(a, newConcordance(tokens{slices.Concat(others...), others}, kinds+1))
		first, second, third, length := plainLCS(a, others[0]), plainLCS(a, others[1]), plainLCS(a, others[2]), 0
		for i := range a {
			if isMarked(marks, i) != (first[i] || second[i] || third[i]) {
				t.Fatalf("the marks differ for %v and %v", a, others)
			} else if first[i] {
				length++
			}
		}
		if got := finder.length(a, others[0]); got != length {
			t.Fatalf("got the length %d, want %d, for %v and %v", got, length, a, others[0])
		}
	}
}

func TestOracleMatchesEverySubset(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	text := func(words int) (text string) {
		for range words {
			text += string('a'+random.Int32N(20)) + " "
		}
		return text
	}
	for range 30 {
		const count, room = 9, 14
		references := NewReferences([]string{text(15), text(15)}, Options{})
		sentences, lengths := make([]string, count), make([]int, count)
		for i := range sentences {
			lengths[i] = 2 + random.IntN(6)
			sentences[i] = text(lengths[i])
		}
		recall := func(holds func(int) bool) float64 {
			summary, length := "", 0
			for i := range sentences {
				if holds(i) {
					summary, length = summary+sentences[i], length+lengths[i]
				}
			}
			if length > room {
				return -1
			}
			return references.Score(summary, Rouge1)[0].Recall
		}
		best := 0.0
		for subset := range 1 << count {
			best = max(best, recall(func(i int) bool { return subset>>i&1 == 1 }))
		}
		chosen, proved := references.Oracle(Rouge1, sentences, lengths, room)
		if got := recall(func(i int) bool { return slices.Contains(chosen, i) }); got != best || !proved {
			t.Fatalf("the oracle reaches %v (proved: %v), and the best subset %v", got, proved, best)
		}
	}
}

// By hand, counting an edge once for both directions. "ababab" has aba-bab
// with weight 4, and the loops aba-aba and bab-bab, which count half: size 2.
// "abab" has aba-bab with weight 1: size 1. "abcd" has abc-bcd: size 1.
func TestGraphs(t *testing.T) {
	for _, c := range []struct {
		summary      string
		references   []string
		mean, merged float64
	}{
		{"abab", []string{"ababab"}, 0.25 / 2, 0.25 / 2},
		{"abab", []string{"ababab", "abab"}, (0.125 + 1) / 2, 1 / 2.5 / 2},
		{"abab", []string{"abcd", "abab"}, 0.5, 0.5},
		{"abab", []string{"ABAB"}, 0, 0},
	} {
		got := NewReferences(c.references, Options{}).Score(c.summary, AutoSummENG, MeMoG, NPowER)
		if !near(got[0].F, c.mean, 1e-9) || !near(got[1].F, c.merged, 1e-9) || !near(got[2].F, npowerOf(c.mean, c.merged), 1e-9) {
			t.Errorf("%v: got %v", c, got)
		}
	}
}

// Thomas et al. (2015), Table 3.
func TestNPowERGivesExBsColumn(t *testing.T) {
	for _, row := range [][3]float64{
		{0.135, 0.164, 1.717}, {0.118, 0.141, 1.654}, {0.188, 0.2, 1.874}, {0.167, 0.191, 1.817}, {0.2, 0.195, 1.892},
		{0.147, 0.17, 1.75}, {0.115, 0.147, 1.655}, {0.123, 0.139, 1.662}, {0.168, 0.183, 1.809}, {0.193, 0.202, 1.886},
	} {
		if got := npowerOf(row[0], row[1]); !near(got, row[2], 0.002) {
			t.Errorf("%v: got %v", row, got)
		}
	}
}

// By hand: an average reference has 2.5 units, which weigh at most 2+1+0.5.
func TestPyramid(t *testing.T) {
	pyramid := Pyramid{2, map[string]int{"a": 2, "b": 1, "c": 1, "d": 1}}
	if got, err := pyramid.Score([]string{"b", "c", "b"}, 1); err != nil || !near(got.Recall, 2/3.5, 1e-12) || got.Precision != 0.5 {
		t.Errorf("got %v, %v", got, err)
	}
	if got, _ := pyramid.Score([]string{"a", "b", "c", "d"}, 0); got != single(1) {
		t.Errorf("all units score %v", got)
	}
	if _, err := pyramid.Score([]string{"e"}, 0); err == nil {
		t.Error("an unknown unit passed")
	}
	if _, err := (Pyramid{1, pyramid.Weights}).Score(nil, 0); err == nil {
		t.Error("a weight above the number of references passed")
	}
}
