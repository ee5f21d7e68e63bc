package evaluate

import (
	"fmt"
	"strings"

	"msum.example/msum"
	"msum.example/msum/internal/read"
	"msum.example/msum/score"
)

// Settings shape the scores.
type Settings struct {
	Options score.Options
	// Metrics are those to compute from the references.
	Metrics []score.Metric
	// RankedBy and Measure give the number by which systems are compared.
	RankedBy score.Metric
	Measure  Measure
	Seed     uint64
	// Reading decodes references and summaries.
	Reading read.Options
}

// Signature names everything that shapes a score, in sacrebleu's manner.
func (s Settings) Signature() string {
	stem, tokens, cut := "no", "unicode", "none"
	if s.Options.Stem {
		stem = "yes"
	}
	if s.Options.ASCII {
		tokens = "ascii"
	}
	if s.Options.RougeScore {
		tokens = "ascii|as:rouge-score"
	}
	if s.Options.Words > 0 {
		cut = fmt.Sprint(s.Options.Words, "-words")
	} else if s.Options.Bytes > 0 {
		cut = fmt.Sprint(s.Options.Bytes, "-bytes")
	}
	return fmt.Sprintf("msum:%s|stem:%s|tokens:%s|cut:%s|seed:%d", msum.Version, stem, tokens, cut, s.Seed)
}

// A Measure is one of the numbers of a score.
type Measure string

// The measures. A metric that is a single number has only its value.
const (
	recall    Measure = "recall"
	precision Measure = "precision"
	fMeasure  Measure = "f"
	value     Measure = "value"
)

// ParseMeasure returns recall, precision or f.
func ParseMeasure(name string) (Measure, error) {
	switch strings.ToLower(name) {
	case "recall", "r":
		return recall, nil
	case "precision", "p":
		return precision, nil
	case "f", "f1":
		return fMeasure, nil
	}
	return "", fmt.Errorf("there is no measure %q; use recall, precision or f", name)
}

// Of returns the measure's part of a score.
func (m Measure) Of(s score.Score) float64 {
	switch m {
	case recall:
		return s.Recall
	case precision:
		return s.Precision
	}
	return s.F
}

// Label names the measure of a metric, as in "rouge-2 recall".
func (m Measure) Label(metric score.Metric) string {
	if m.within(metric) == value {
		return string(metric)
	}
	return fmt.Sprint(metric, " ", m)
}

// within returns the measure itself if the metric has it, and otherwise its value.
func (m Measure) within(metric score.Metric) Measure {
	if metric.IsRouge() || metric == Pyramid {
		return m
	}
	return value
}

func measuresOf(metric score.Metric) []Measure {
	if recall.within(metric) == value {
		return []Measure{value}
	}
	return []Measure{recall, precision, fMeasure}
}
