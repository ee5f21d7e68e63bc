// Package score measures summaries against reference summaries: ROUGE, n-gram
// graphs and pyramids, with the statistics that compare systems.
//
// Prepare the references of a set once with [NewReferences], then score any
// number of summaries against them. Texts hold one sentence a line.
package score

import (
	"fmt"
	"strings"
	"sync"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/base/suggest"
)

// A Metric is a way to compare a summary with references.
type Metric string

// The ROUGE metrics (Lin 2004) and the n-gram graph metrics (Giannakopoulos
// and Karkaletsis 2011, 2013). RougeL and RougeLsum are both the summary-level
// metric, unless [Options.RougeScore] makes RougeL that of the whole texts.
const (
	Rouge1      Metric = "rouge-1"
	Rouge2      Metric = "rouge-2"
	Rouge3      Metric = "rouge-3"
	Rouge4      Metric = "rouge-4"
	RougeL      Metric = "rouge-l"
	RougeLsum   Metric = "rouge-lsum"
	RougeSU4    Metric = "rouge-su4"
	AutoSummENG Metric = "autosummeng"
	MeMoG       Metric = "memog"
	NPowER      Metric = "npower"
)

// Metrics lists every metric but RougeLsum, which usually equals RougeL.
func Metrics() []Metric {
	return []Metric{Rouge1, Rouge2, Rouge3, Rouge4, RougeL, RougeSU4, AutoSummENG, MeMoG, NPowER}
}

// ParseMetric returns the metric of a name, such as "rouge-2", "ROUGE2" or "R-2".
func ParseMetric(name string) (Metric, error) {
	bare := strings.NewReplacer("rouge", "r", "-", "", "_", "", " ", "").Replace
	wanted := bare(strings.ToLower(name))
	var names []string
	for _, metric := range append(Metrics(), RougeLsum) {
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
	// RougeScore gives the values of Google's rouge-score package, with its
	// tokens and, under Stem, NLTK's stemmer. A score is that against the
	// reference with the highest F, and is not rounded.
	RougeScore bool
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
	// cut holds the texts as they are scored.
	cut    []string
	tables [len(gramKinds)]lazy[*gramTable]
	graphs lazy[*referenceGraphs]
}

// NewReferences prepares the reference summaries of a set. Their order
// matters to MeMoG alone.
func NewReferences(texts []string, o Options) *References {
	r := &References{options: o, texts: make([]tokens, len(texts)), cut: make([]string, len(texts))}
	size := 0
	for i, text := range texts {
		r.cut[i] = o.cut(text)
		size += len(r.cut[i])
	}
	r.vocabulary = newVocabulary(o, size)
	for i, text := range r.cut {
		r.texts[i] = tokenize(text, o, r.vocabulary.add)
	}
	return r
}

// A lazy value is made when it is first asked for.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(create func() T) T {
	l.once.Do(func() { l.value = create() })
	return l.value
}

// Score returns the score of a summary on each of the metrics, in their order.
// An empty summary scores 0 on all. It panics on an unknown metric.
func (r *References) Score(summary string, metrics ...Metric) []Score {
	scores := make([]Score, len(metrics))
	if summary = r.options.cut(summary); summary == "" {
		return scores
	}
	peer := r.tokenize(summary)
	similarities := sync.OnceValues(func() (float64, float64) {
		return r.graphs.get(func() *referenceGraphs { return newReferenceGraphs(r.cut) }).compare(summary)
	})
	for i, metric := range metrics {
		switch metric {
		case Rouge1, Rouge2, Rouge3, Rouge4, RougeSU4:
			scores[i] = r.combine(r.table(metric).overlaps(peer))
		case RougeL, RougeLsum:
			scores[i] = r.combine(r.subsequences(peer, metric == RougeL && r.options.RougeScore))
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
	return tokenize(summary, r.options, r.vocabulary.find)
}

func single(value float64) Score { return Score{value, value, value} }

func harmonicMean(a, b float64) float64 { return num.Ratio(a*b, (a+b)/2) }
