package brief

import (
	"cmp"
	"slices"

	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// An offer is the question to an editor. Its JSON is all that leaves the machine.
type offer struct {
	MostWords int             `json:"most_words"`
	Query     string          `json:"query,omitempty"`
	Reports   []offeredReport `json:"reports"`

	pool *pool
	// lines holds those offered, by their numbers less one.
	lines []*line
}

type offeredReport struct {
	Day      string        `json:"day,omitempty"`
	Headline string        `json:"headline,omitempty"`
	Lines    []offeredLine `json:"lines"`
}

type offeredLine struct {
	Number    int    `json:"n"`
	Words     int    `json:"words"`
	Continues bool   `json:"continues,omitempty"`
	Text      string `json:"text"`
}

// newOffer lists by report the lines that the guards could let through, each as it would be printed alone.
func newOffer(p *pool) *offer {
	o := &offer{MostWords: p.set.Request.Limit.Words(), Query: p.set.Request.Query, pool: p}
	byReport := func(a, b *line) int {
		return cmp.Or(p.report(a).CompareDate(p.report(b)), cmp.Compare(a.Sentence, b.Sentence))
	}
	for _, l := range slices.SortedFunc(slices.Values(p.lines), byReport) {
		sameReport := len(o.lines) > 0 && p.report(o.lines[len(o.lines)-1]) == p.report(l)
		continues := sameReport && o.lines[len(o.lines)-1].Sentence == l.Sentence-1
		forms, empty := p.formsOf(l), p.newDraft()
		at := slices.IndexFunc(forms, func(f *form) bool {
			return (f.Fault == standalone.NoFault || f.Fault == standalone.Pronoun && continues) && f.cost <= empty.room && !p.isOvertaken(f)
		})
		if at < 0 {
			continue
		}
		if !sameReport {
			o.Reports = append(o.Reports, offeredReport{Day: p.report(l).DayText(), Headline: p.report(l).Headline})
		}
		text, report := p.set.Spell(empty.with(forms[at], 0).picks()[0]), &o.Reports[len(o.Reports)-1]
		o.lines = append(o.lines, l)
		report.Lines = append(report.Lines, offeredLine{len(o.lines), stages.CountWords(text), continues, text})
	}
	return o
}
