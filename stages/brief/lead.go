package brief

import (
	"cmp"
	"math/bits"
	"slices"

	"msum.example/msum/stages/internal/standalone"
)

const (
	// A lead must be this close to the best at stating the main event.
	leadShare = 0.75
	mostLeads = 8

	// A line is taken to state the main event this much better, or worse, if it
	laterLead       = 0.5  // does not open its report;
	presumingLead   = 0.65 // opens with "The strike", as if that were known;
	quotingLead     = 0.75 // quotes someone, and so tells a reaction;
	introducingLead = 1.2  // opens with "A fire", as a first report does;
	earliestReport  = 1.4  // comes from the report that broke the news.
)

// A lead is a candidate to open the summary, and how well it states the main event.
type lead struct {
	candidate int32
	score     float32
}

// presumes reports whether a line needs an earlier one.
func (c *candidate) presumes() bool { return len(c.verdict.Needs)+len(c.unnamed) > 0 }

// leads returns the best leads. If no line is fit to be one, the demands are
// lowered step by step, so that a summary is empty only when nothing fits.
func (p *pool) leads() []lead {
	asWritten := p.keepsOwnLead()
	for _, fit := range []func(*candidate) bool{
		func(c *candidate) bool { return asWritten && c.usable && p.opens(c.sentence) },
		func(c *candidate) bool { return c.usable && (p.opens(c.sentence) || !c.presumes()) },
		func(c *candidate) bool { return c.verdict.Fault == standalone.NoFault && !c.presumes() },
		func(c *candidate) bool { return c.verdict.Fault == standalone.NoFault },
		func(c *candidate) bool {
			return c.verdict.Fault == standalone.Fragment || c.verdict.Fault == standalone.Here
		},
		// These would mislead, so a longer limit is the remedy wherever it is one.
		func(c *candidate) bool { return !p.tooLong && c.verdict.Fault != standalone.Refuted },
	} {
		var leads []lead
		for i := range p.candidates {
			if c := &p.candidates[i]; fit(c) && !c.outdated {
				leads = append(leads, lead{int32(i), p.leadScore(c)})
			}
		}
		if len(leads) == 0 {
			continue
		}
		slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(b.score, a.score) })
		least := leadShare * leads[0].score
		leads = slices.DeleteFunc(leads, func(l lead) bool { return l.score < least })
		return leads[:min(len(leads), mostLeads)]
	}
	return nil
}

// keepsOwnLead reports whether the set is one report, whose writer has chosen the lead, and no keyword asks for another.
func (p *pool) keepsOwnLead() bool {
	return len(p.set.Documents) == 1 && len(p.set.Keywords) == 0
}

// leadScore is how likely and how widely reported a line's words are, for its length.
func (p *pool) leadScore(c *candidate) float32 {
	var score float32
	for _, term := range c.gist.terms {
		chance := p.set.Concepts.Terms[term]
		score += chance * chance * p.spread(term)
	}
	const usualLength = 20 // Keeps a very short line from winning.
	score *= (1 + (earliestReport-1)*p.earliness(p.set.Sentences[c.tells].Document)) / float32(usualLength+c.words)
	if !p.opens(c.tells) {
		score *= laterLead
	}
	if c.presumes() {
		score *= presumingLead
	}
	if c.verdict.Introduces {
		score *= introducingLead
	}
	if c.verdict.Quotes {
		score *= quotingLead
	}
	return score
}

// spread is the share of the reports that have a term, or of an even sample of a huge set's.
func (p *pool) spread(term int32) float32 {
	const mostReports = 32
	if p.spreads == nil {
		p.spreads = make([]float32, len(p.set.Terms.Stems))
		var firsts []int
		for i := range p.set.Sentences {
			if p.set.OpensDocument(i) {
				firsts = append(firsts, i)
			}
		}
		sampled := min(len(firsts), mostReports)
		for k := range sampled {
			for at, has := range p.vocabulary(firsts[k*len(firsts)/sampled]) {
				for ; has != 0; has &= has - 1 {
					p.spreads[64*at+bits.TrailingZeros64(has)] += 1 / float32(sampled)
				}
			}
		}
	}
	return p.spreads[term]
}

// inheritOpenings lets a line stand for a report's opening that it retells and whose figure is outdated.
func (p *pool) inheritOpenings() {
	compare := comparer{place: make([]int32, len(p.set.Terms.Stems))}
	for i := range p.candidates {
		if opening := &p.candidates[i]; opening.outdated && opening.fullest && p.opens(opening.sentence) {
			compare.against(opening)
			for j := range p.candidates {
				if c := &p.candidates[j]; c.usable && !p.opens(c.tells) && compare.overlap(c) == repeated {
					c.tells = opening.sentence
				}
			}
		}
	}
}

// earliness is the share of the set's other reports that came on later days.
func (p *pool) earliness(document int) float32 {
	if p.days == nil {
		for i := range p.set.Documents {
			p.days = append(p.days, p.set.Documents[i].DayText())
		}
		slices.Sort(p.days)
	}
	day := p.set.Documents[document].DayText()
	if day == "" {
		return 0
	}
	upTo, _ := slices.BinarySearch(p.days, day+" ")
	return float32(len(p.days)-upTo) / float32(max(1, len(p.days)-1))
}
