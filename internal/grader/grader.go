// Package grader rates sentences as an editor would, by logistic regressions
// that are fitted to labelled lines.
package grader

import (
	"cmp"
	"context"
	"math"
	"slices"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/base/num"
	"msum.example/msum/stages"
)

const (
	// The best lines are compared pair by pair: one for every wordsPerCompared of the limit, within bounds.
	wordsPerCompared, fewestCompared, mostCompared = 3, 30, 300
	// leastRepeat is the chance below which a pair is not listed.
	leastRepeat = 0.03
	// A line with the keywords is this likely to be what the reader asks for,
	// and one without keeps unaskedLead of its grade as a lead.
	asked, unaskedLead = 0.8, 0.05
)

// Demands holds the power to which each chance is raised. At 0 it is ignored.
type Demands struct{ Key, Clear, Current, Fresh float64 }

// UsualDemands returns those of the default pipeline.
func UsualDemands() Demands { return Demands{Key: 1, Clear: 1, Current: 2.5, Fresh: 1.3} }

// Grade rates the eligible sentences of a set. It needs text, sentences, words,
// terms and concepts, and uses ranks, sources, keywords, forms and dates.
func (m *Model) Grade(ctx context.Context, set *stages.Set, demands Demands) *stages.Grades {
	var sentences []int
	for sentence := range set.Sentences {
		if set.IsEligible(sentence) {
			sentences = append(sentences, sentence)
		}
	}
	grades, e := &stages.Grades{}, gather(set, sentences)
	var lines []graded
	var v vector
	for _, sentence := range sentences {
		if ctx.Err() != nil {
			return grades
		}
		l := e.read(sentence)
		v.values = v.values[:0]
		l.describe(&v)
		g := m.grade(l, v.values, demands)
		lines, grades.Lines = append(lines, g), append(grades.Lines, g.Grade)
	}
	if len(lines) > 1 && demands.Fresh > 0 {
		grades.Repeats = m.repeats(lines, demands.Fresh)
	}
	return grades
}

type graded struct {
	*line
	stages.Grade
	// lead is its chance as one, whatever the query.
	lead float32
}

func (m *Model) grade(l *line, features []float32, demands Demands) graded {
	chance := func(weights []float32) float32 { return logistic.Chance(weights, features) }
	key, lead, alone, current := chance(m.Key), chance(m.Lead), chance(m.Clear), power(chance(m.Current), demands.Current)
	follows := max(alone, chance(m.Follows))
	g := graded{line: l, lead: lead}
	if len(l.set.Keywords) > 0 {
		answers := l.answers()
		key, lead = max(key, asked*answers), max(unaskedLead*lead, answers*max(lead, key*alone))
	}
	worth := power(key, demands.Key) * current
	g.Grade = stages.Grade{
		Sentence: l.sentence, Lead: lead * current * power(follows, demands.Clear),
		Worth: worth * power(alone, demands.Clear), Following: worth * power(follows, demands.Clear),
	}
	return g
}

// answers is the square of the share of the keywords that a line has, since "water" says little of a "water board".
func (l *line) answers() float32 {
	var share float32
	for _, term := range l.set.Keywords {
		share += num.Flag(l.find(term) != nil) / float32(len(l.set.Keywords))
	}
	return share * share
}

func (m *Model) repeats(all []graded, demand float64) (graph stages.Graph) {
	slices.SortStableFunc(all, func(a, b graded) int { return cmp.Compare(max(b.Following, b.Lead), max(a.Following, a.Lead)) })
	var lines []*line
	var leads []float32
	compared := min(max(all[0].set.Request.Limit.Words()/wordsPerCompared, fewestCompared), mostCompared)
	for _, g := range all[:min(len(all), compared)] {
		lines, leads = append(lines, g.line), append(leads, g.lead)
	}
	newCompany(lines, leads).eachPair(func(i, j int, features []float32) {
		if chance := logistic.Chance(m.Repeats, features); chance >= leastRepeat {
			a, b := int32(lines[i].sentence), int32(lines[j].sentence)
			graph.A, graph.B, graph.Weight = append(graph.A, min(a, b)), append(graph.B, max(a, b)), append(graph.Weight, 1-power(1-chance, demand))
		}
	})
	return graph
}

func power(chance float32, demand float64) float32 {
	return float32(math.Pow(float64(chance), demand))
}
