package brief

import (
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// A form is one way to print a line.
type form struct {
	*line
	spans []stages.Span
	// fullest marks the form that has lost nothing but connectives and weekdays.
	fullest bool
	words   int
	cost    int // In the limit's unit, with the break after it.

	concepts []concept
	// own is the weight that it earns whatever other lines have, and weight what it earns alone.
	own, weight float32

	standalone.Verdict
	shortNames []shortName
	// checked holds once overtakenBy is known.
	checked     bool
	overtakenBy int
}

// A shortName is a mention that can be completed, at some cost.
type shortName struct {
	standalone.Mention
	cost int
}

// noSentence stands where no later sentence overtakes a form, and lapsed where only time does.
const noSentence, lapsed = -1, -2

// formsOf returns the forms of a line, the fullest first.
func (p *pool) formsOf(l *line) []*form {
	if l.forms == nil {
		for _, spans := range p.judge.Forms(l.Sentence) {
			// A cut may take out all that is new.
			if l.forms == nil || p.known == nil || !p.known.TellsLine(stages.Line{Sentence: l.Sentence, Spans: spans}) {
				l.forms = append(l.forms, p.newForm(l, spans))
			}
		}
		l.forms[0].fullest = true
	}
	return l.forms
}

func (p *pool) newForm(l *line, spans []stages.Span) *form {
	set, limit := p.set, p.set.Request.Limit
	f := &form{line: l, spans: spans}
	kept := set.AppendWords(make([]int32, 0, len(set.Terms.Of(l.Sentence))), l.Sentence, set.SpansOf(f.bare()))
	f.words, f.cost = len(kept), limit.Measure(set.Spell(f.bare()))+limit.Gap()
	f.concepts, f.own = p.concepts.of(kept)
	f.weight = f.own
	for _, c := range f.concepts {
		f.weight += c.weight
	}
	f.Verdict = p.judge.Judge(l.Sentence, kept)
	for _, mention := range p.judge.Mentions(l.Sentence, kept) {
		if mention.Missing != (stages.Span{}) {
			f.shortNames = append(f.shortNames, shortName{mention, limit.Measure(set.Text(mention.Missing)) + limit.Gap()})
		}
	}
	return f
}

// bare returns a form with no name completed.
func (f *form) bare() stages.Line {
	return stages.Line{Sentence: f.Sentence, Spans: f.spans, Date: f.day}
}
