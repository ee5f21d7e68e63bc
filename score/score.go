// Package score measures summaries against reference summaries: ROUGE, n-gram
// graphs and pyramids, with the statistics that compare systems.
//
// Prepare the references of a set once with [NewReferences], then score any
// number of summaries against them. Texts hold one sentence a line.
package score

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"msum.example/msum/internal/base/suggest"
)

// A Metric is a way to compare a summary with references.
type Metric string

// The ROUGE metrics (Lin 2004) and the n-gram graph metrics (Giannakopoulos
// and Karkaletsis 2011, 2013).
const (
	Rouge1      Metric = "rouge-1"
	Rouge2      Metric = "rouge-2"
	Rouge3      Metric = "rouge-3"
	Rouge4      Metric = "rouge-4"
	RougeL      Metric = "rouge-l"
	RougeSU4    Metric = "rouge-su4"
	AutoSummENG Metric = "autosummeng"
	MeMoG       Metric = "memog"
	NPowER      Metric = "npower"
)

// Metrics lists every metric.
func Metrics() []Metric {
	return []Metric{Rouge1, Rouge2, Rouge3, Rouge4, RougeL, RougeSU4, AutoSummENG, MeMoG, NPowER}
}

// ParseMetric returns the metric of a name, such as "rouge-2", "ROUGE2" or "R-2".
func ParseMetric(name string) (Metric, error) {
	bare := strings.NewReplacer("rouge", "r", "-", "", "_", "", " ", "").Replace
	wanted := bare(strings.ToLower(name))
	var names []string
	for _, metric := range Metrics() {
		if known := bare(string(metric)); wanted == known || "r"+wanted == known {
			return metric, nil
		}
		names = append(names, string(metric))
	}
	return "", fmt.Errorf("there is no metric %q; %s", name, suggest.Remedy(name, names))
}

// IsRouge reports whether the metric has a recall, a precision and an F. The
// others are a single number.
func (m Metric) IsRouge() bool { return strings.HasPrefix(string(m), "rouge-") }

// A Score is the result of one metric. A metric that is a single number gives
// it in all three fields.
type Score struct {
	Recall, Precision, F float64
}

// Options says how texts are read. The zero value reads them whole and
// unstemmed, in any script.
type Options struct {
	// Stem applies ROUGE-1.5.5's English stemming.
	Stem bool
	// ASCII applies ROUGE-1.5.5's token rule, which splits at every character
	// outside a-z and 0-9.
	ASCII bool
	// Words or Bytes, if above 0, cuts the summary and each reference to that
	// length. Line breaks count for no bytes, as in ROUGE-1.5.5.
	Words, Bytes int
}

// References holds the reference summaries of one set. Many goroutines may
// use it at once. What a metric needs is prepared when it is first asked for.
type References struct {
	options    Options
	vocabulary *vocabulary
	texts      []tokens
	grams      map[Metric]func() *gramTable
	graphs     func() *referenceGraphs
}

// NewReferences prepares the reference summaries of a set. Their order
// matters to MeMoG alone.
func NewReferences(texts []string, o Options) *References {
	texts = slices.Clone(texts)
	r := &References{options: o, vocabulary: newVocabulary(o), grams: map[Metric]func() *gramTable{}}
	for i := range texts {
		texts[i] = o.cut(texts[i])
		r.texts = append(r.texts, tokenize(texts[i], o.ASCII, r.vocabulary.add))
	}
	for metric, grams := range map[Metric]gramFunc{
		Rouge1: ngrams(1), Rouge2: ngrams(2), Rouge3: ngrams(3), Rouge4: ngrams(4), RougeSU4: skipBigrams,
	} {
		r.grams[metric] = sync.OnceValue(func() *gramTable { return newGramTable(r.texts, grams) })
	}
	r.graphs = sync.OnceValue(func() *referenceGraphs { return newReferenceGraphs(texts) })
	return r
}

// Score returns the score of a summary on each of the metrics, in their order.
// An empty summary scores 0 on all. It panics on a metric that [Metrics] does
// not list.
func (r *References) Score(summary string, metrics ...Metric) []Score {
	scores := make([]Score, len(metrics))
	if summary = r.options.cut(summary); summary == "" {
		return scores
	}
	peer := r.tokenize(summary)
	similarities := sync.OnceValues(func() (float64, float64) { return r.graphs().compare(summary) })
	for i, metric := range metrics {
		switch metric {
		case Rouge1, Rouge2, Rouge3, Rouge4, RougeSU4:
			scores[i] = r.grams[metric]().score(peer)
		case RougeL:
			scores[i] = r.rougeL(peer)
		case AutoSummENG:
			mean, _ := similarities()
			scores[i] = single(mean)
		case MeMoG:
			_, merged := similarities()
			scores[i] = single(merged)
		case NPowER:
			scores[i] = single(npowerOf(similarities()))
		default:
			panic(fmt.Sprintf("score: unknown metric %q", metric))
		}
	}
	return scores
}

func (r *References) tokenize(summary string) tokens {
	return tokenize(summary, r.options.ASCII, r.vocabulary.find)
}

func single(value float64) Score { return Score{value, value, value} }

// ratio is 0 where there is nothing to divide by.
func ratio(part, whole float64) float64 {
	if whole == 0 {
		return 0
	}
	return part / whole
}

func harmonicMean(a, b float64) float64 { return ratio(a*b, (a+b)/2) }
